import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, success } from '../../domain/result';
import type { Arsenal } from '../../domain/tools';
import { landLines } from '../../formats/game-text';
import { arsenalText, TOOL_TEXT, toolsInHand } from '../../formats/tool-text';
import { capitalised, counted, listed, quoted } from '../../formats/words';
import { askUntilAnswered, type LineIo } from '../../plain/dialogue';
import { LineStage } from '../../plain/line-stage';
import { unlessLeft } from '../../session/stage';
import { OPPONENTS } from './opponents';
import { BATTLES, type Route, type Run, TIERS, type ToolOffer } from './run';
import { SEAS } from './seas';
import { shareLines } from './standing';
import type { CampaignView } from './campaign-session';

/**
 * Shows a run as lines of text. Before each read, a line on stdout says what is being asked for.
 */
export function lineView({ io, services }: LineStage): CampaignView {
  const announcing = (announcement: string): LineIo => ({
    ...io,
    ask(prompt, signal): Promise<string | undefined> {
      io.say(announcement);
      return io.ask(prompt, signal);
    },
  });
  const choosing = announcing('Choose.');
  return {
    chooseRoute(run): Promise<number> {
      const { routes } = run;
      if (routes.length === 1) return Promise.resolve(0);
      const title = `Campaign, tier ${run.tier}: ${TIERS[run.tier - 1].name}. Win ${BATTLES} battles; each loss costs a life.`;
      const heading = [
        ...(run.stage === 1 ? [title] : []),
        stockText(run),
        `The routes to battle ${run.stage}:`,
      ];
      return choose(
        choosing,
        heading,
        routes.map((route) => routeText(run, route)),
      );
    },
    pickTool: (run) =>
      choose(
        choosing,
        [stockText(run), 'The spoils, of which you take one:'],
        run.offers.map(offerText),
      ),
    place(run, placing): Promise<Fleet> {
      io.say(...briefing(run));
      return new LineStage(announcing('Place your fleet.'), services).place(placing, success);
    },
    async fight(run, session, isResumed): Promise<void> {
      if (isResumed) io.say(...briefing(run, session.game.toolsOf('first')));
      await new LineStage(announcing('Your move.'), services).play(session);
    },
    ending(run, hints): Promise<undefined> {
      io.say('', ...shareLines(run, hints), '', `The campaign is ${run.phase}.`);
      return Promise.resolve(undefined);
    },
  };
}

async function choose(io: LineIo, heading: string[], options: string[]): Promise<number> {
  const numbers = options.map((_, at) => String(at + 1));
  const instructions = `Type a number from 1 to ${options.length}.`;
  const show = (): void =>
    io.say('', ...heading, ...options.map((text, at) => `${numbers[at]}) ${text}`));
  show();
  const choice = await askUntilAnswered(io, {
    prompt: 'Your choice (a number, or help): ',
    instructions,
    commands: { list: { help: 'show the choices', run: show } },
    read(line) {
      const index = numbers.indexOf(line.trim().replace(/[.)]$/, ''));
      if (index >= 0) return success(index);
      return failure(`${quoted(line.trim())} is none of the choices. ${instructions}`);
    },
  });
  return unlessLeft(choice);
}

function briefing(run: Run, tools: Arsenal = run.tools): string[] {
  const { route, losses } = run.leg;
  const { title, rumour, manner } = OPPONENTS[route.opponent];
  const rules = run.rulesOf(route);
  const { size, lengths } = rules;
  return [
    '',
    `Battle ${run.stage} of ${BATTLES}: ${title}, ${SEAS[route.sea].name}${losses > 0 ? `, try ${losses + 1}` : ''}`,
    `Board: ${size.rows}x${size.columns}, ships ${lengths.join(',')}`,
    ...landLines(rules),
    `Rumour: ${rumour}`,
    `Manner: ${manner}`,
    stockText({ lives: run.lives, tools }),
  ];
}

function stockText({ lives, tools }: Pick<Run, 'lives' | 'tools'>): string {
  return `Lives: ${lives}. Tools: ${arsenalText(tools)}.`;
}

function routeText(run: Run, route: Route): string {
  const { opponent, sea, danger, enemyTools, reward } = route;
  const { size } = run.rulesOf(route);
  const gains = [
    ...(reward.lives > 0 ? [counted(reward.lives, 'life', 'lives')] : []),
    ...(toolsInHand(reward.tools).length > 0 ? [arsenalText(reward.tools)] : []),
  ];
  const where = `${capitalised(OPPONENTS[opponent].title)}, ${SEAS[sea].name}, ${size.rows}x${size.columns}`;
  return `${where}: ${danger}. Enemy tools: ${arsenalText(enemyTools)}. Reward: ${listed(gains) || 'none'}.`;
}

function offerText({ name, charges }: ToolOffer): string {
  return `${arsenalText({ [name]: charges })}. ${TOOL_TEXT[name].summary}`;
}
