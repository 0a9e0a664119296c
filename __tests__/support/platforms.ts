export const isWindows = process.platform === 'win32';

/** For a test that needs what Windows lacks. There, it says so and counts as skipped. */
export function testExceptOnWindows(need, name, body) {
  if (!isWindows) return test(name, body);
  console.warn(`Skipped, as it needs ${need}: ${name}`);
  test.skip(name, body);
}
