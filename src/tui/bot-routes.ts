import { startBotBattle, type BotPlan } from '../modes/battle/bot-flow';
import { dealingStream } from '../session/new-game';
import type { PlacementStart } from '../session/stage';
import type { ScreenHost } from './screen';
import { BotWait } from './screens/bot-wait';
import { PlacementScreen } from './screens/placement-screen';

/** The fleet stays on the board while the bot gets ready, and if it fails to. */
export function placeAgainstBot(app: ScreenHost, plan: BotPlan, start: PlacementStart): void {
  // A start that was called off must still end before the bot is asked anything else.
  let lastStart: Promise<unknown> = Promise.resolve();
  const screen: PlacementScreen = new PlacementScreen(app, {
    terms: plan,
    lineUp: 'against a bot',
    random: dealingStream(plan),
    start,
    finish: (fleet): void => {
      const wait = new BotWait(app);
      app.push(wait);
      const starting = lastStart.then(() => startBotBattle(plan, fleet, app.services.games));
      lastStart = starting;
      void app.holdBriefly(starting).then((session) => {
        app.holdInput(false);
        app.whenOnTop(wait, () => {
          app.pop();
          if (session.ok) app.routes.play(session.value, plan.bot);
          else screen.say(`${session.problem}\nEnter starts it afresh.`);
        });
      });
    },
  });
  app.switchTo(screen);
}
