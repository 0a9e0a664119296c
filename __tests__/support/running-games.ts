/** Kept apart from the emulated game, so that a test that starts none does not load the game. */
export const runningGames = new Set();

export async function closeRunningGames() {
  for (const game of [...runningGames]) {
    game.input.end();
    await game.ended;
  }
}
