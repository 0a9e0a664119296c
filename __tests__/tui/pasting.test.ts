import { EmulatedGame } from '../support/emulated-game';

test('a challenge is found in a pasted message of several lines', async () => {
  const game = await EmulatedGame.start();
  await game.click(game.find('Friends'));
  await game.click(game.find('Take a challenge'));
  await game.send('\x1b[200~Hi!\rTry `1G8QA-T78CR-14\rN07-9NN07-WPT2F`.\r\x1b[201~');
  expect(game.text).toContain('Hi!¶Try');
  await game.press('enter');
  expect(game.text).toContain('Challenge from Ann');
});
