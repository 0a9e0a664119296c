import { freshSeed } from '../cpu/seeds';
import type { FleetTerms } from '../formats/board/board-fleet';
import { parseChallenge } from '../modes/solo/challenge-code';
import { chosenTerms, dealingStream, fixedTerms, nextSeed } from '../session/new-game';
import type { PlacementStart } from '../session/stage';
import { startChallenge } from '../modes/solo/start';
import type { ScreenHost } from './screen';
import { ChallengeScreen } from '../modes/solo/challenge-screen';
import { RULE_SET } from './screens/new-game-options';
import { NewGameScreen } from './screens/new-game-screen';
import { PasteScreen } from './screens/paste-screen';
import { PlacementScreen } from './screens/placement-screen';

interface ChallengePlan extends FleetTerms {
  readonly seed: string;
  readonly from?: string;
}

export function chooseRules(app: ScreenHost): void {
  const { settings } = app.services;
  const screen = new NewGameScreen(app, {
    title: 'Make a challenge',
    leading: [RULE_SET],
    start({ rules }): void {
      const from = settings.current.name || undefined;
      hideFleet(app, { ...chosenTerms(rules), seed: freshSeed(), from }, { from: 'menu' });
    },
  });
  app.push(screen);
}

export function hideFleet(app: ScreenHost, plan: ChallengePlan, start: PlacementStart): void {
  const screen = new PlacementScreen(app, {
    terms: plan,
    lineUp: 'a challenge',
    isForLater: true,
    random: dealingStream(plan),
    start,
    finish(fleet): void {
      const next = { ...plan, ...fixedTerms(fleet.rules), seed: nextSeed(plan.seed) };
      const change = (): void => hideFleet(app, next, { from: 'last game', fleet });
      app.switchTo(new ChallengeScreen(app, { fleet, from: plan.from }, change));
    },
  });
  app.switchTo(screen);
}

export function askForCode(app: ScreenHost): void {
  const screen = new PasteScreen(app, {
    subject: 'a challenge',
    title: 'Take a challenge',
    request: "Paste your friend's code, or the whole line.",
    submit(text, refuse): void {
      const challenge = parseChallenge(text);
      if (challenge.ok) app.routes.play(startChallenge(challenge.value, app.services.games));
      else refuse(challenge.problem);
    },
  });
  app.push(screen);
}
