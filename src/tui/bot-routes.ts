import { startBotBattle, type BotPlan } from '../session/bot-battle';
import { dealingStream } from '../session/new-game';
import type { PlacementStart } from '../session/placement-start';
import type { ScreenHost } from './screen';
import { PlacementScreen } from './screens/placement-screen';

/** The fleet stays on the board while the bot gets ready, and if it fails to. */
export function placeAgainstBot(app: ScreenHost, plan: BotPlan, start: PlacementStart): void {
  let isStarting = false;
  const screen: PlacementScreen = new PlacementScreen(app, {
    terms: plan,
    lineUp: 'against a bot',
    random: dealingStream(plan),
    start,
    finish: (fleet): void => {
      if (isStarting) return;
      isStarting = true;
      screen.say('The bot is placing its ships...', 'text');
      void app.holdBriefly(startBotBattle(plan, fleet, app.services.games)).then((session) => {
        isStarting = false;
        if (!session.ok) screen.say(`${session.problem}\nEnter starts it afresh.`);
        else if (app.isOnTop(screen)) return app.routes.play(session.value, plan.bot);
        app.holdInput(false);
      });
    },
  });
  app.switchTo(screen);
}
