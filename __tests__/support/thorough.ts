/** Set by `npm run bench -- thorough`, which runs the same tests at their full length. */
export const isThorough = Boolean(process.env.THOROUGH_TESTS);

/** How many seeds or cases a test tries. */
export const runs = (usual, thorough) => (isThorough ? thorough : usual);
