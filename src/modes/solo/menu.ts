import { freshSeed } from '../../cpu/seeds';
import { Rules } from '../../domain/rules';
import { chosenTerms } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { type Choices, newGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { pasteScreen } from '../../tui/screens/dialogs';
import { parseChallenge } from './challenge-code';
import { hideFleet } from './hide-fleet';
import { showSolo } from './show';
import { startChallenge, startRandomSolo } from './start';

export function openSolo(stage: ScreenStage): Promise<void> {
  const { games } = stage.services;
  return showSolo(stage, startRandomSolo(new Rules(), freshSeed(), games));
}

export function makeChallenge({ app }: ScreenStage): void {
  const start = ({ rules, name }: Choices): void => {
    const plan = { ...chosenTerms(rules), seed: freshSeed(), from: name };
    void ScreenStage.run(app, (stage) => hideFleet(stage, plan, { from: 'menu' }));
  };
  app.push(newGameScreen(app, { title: 'Make a challenge', leading: [RULE_SET], start }));
}

export function takeChallenge({ app }: ScreenStage): void {
  const screen = pasteScreen(app, {
    subject: 'a challenge',
    title: 'Take a challenge',
    request: "Paste your friend's code, or the whole line.",
    submit(text, refuse): void {
      const challenge = parseChallenge(text);
      if (!challenge.ok) return refuse(challenge.problem);
      const game = startChallenge(challenge.value, app.services.games);
      void ScreenStage.run(app, (stage) => showSolo(stage, game));
    },
  });
  app.push(screen);
}
