import { Encounter } from '../../domain/campaign/encounter';
import type { Run, MapStop } from '../../domain/campaign/run';
import { type Effect, effectText, effectTitle } from '../../domain/campaign/setup';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { landLines } from '../../formats/game-text';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import { capitalised, joinWithAnd, quoted } from '../../formats/words';
import { askUntilAnswered, type LineIo } from '../../plain/dialogue';
import { LineStage } from '../../plain/line-stage';
import type { Session } from '../../session/session';
import { throwIfPlayerLeft } from '../../session/stage';
import { fightInLines } from './battle-lines';
import type { CampaignView } from './campaign-session';
import { type Opponent, opponentAt } from './opponents';
import { shareableResultLines } from './standing';
import { TIERS } from './tiers';
import { HABIT_ENDS_TEXT, offerText, PRIZE_TEXT, systemTitle } from './wording';

const LANE_NAMES = ['north', 'middle', 'south'];

/**
 * Shows a run as lines of text. Before each read, a line on stdout says what is being asked for.
 */
export function plainCampaignView({ io, services }: LineStage): CampaignView {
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
      const { lanes, stage, map } = run;
      if (run.legs.length === 0) io.say('', ...runIntroLines(run), ...mapLines(run));
      if (lanes.length === 1) return Promise.resolve(0);
      const routes = lanes.map((lane) => routeText(map[stage - 1][lane], lane));
      return choose(choosing, run, `The routes to battle ${stage}:`, routes);
    },
    async choosePrize(run): Promise<number | undefined> {
      const { offers, picks, leg } = run;
      const place = leg.stop.kind === 'port' ? 'You reach a port' : 'Your prize';
      const texts = offers.map((offer) => offerText(run, offer));
      const options = [...texts.map(({ name, text }) => `${name}. ${text}`), 'Take nothing.'];
      const index = await choose(choosing, run, `${place}. You may take ${picks}:`, options);
      return index < offers.length ? index : undefined;
    },
    placeFleet(run, placing): Promise<Fleet> {
      io.say(...briefing(run));
      return new LineStage(announcing('Place your fleet.'), services).place(placing, success);
    },
    async fight(run, session, isResumed): Promise<void> {
      const { game } = session;
      if (isResumed) io.say(...briefing(run, game instanceof Encounter ? game.hull : run.hull));
      await fightInLines(session, io);
    },
    showRunEnd(run, hints): Promise<undefined> {
      io.say('', ...shareableResultLines(run, hints), '', `The campaign is ${run.phase}.`);
      return Promise.resolve(undefined);
    },
  };
}

/** Finishes a battle from a version 3 record. `run` is the migrated run without this battle. */
export async function playVersion3BattleInLines(
  { io }: LineStage,
  run: Run,
  session: Session<EncounterHeader>,
): Promise<void> {
  const opponent = opponentAt({ opponent: session.facts.players.name('second').toLowerCase() });
  io.say(
    ...battleHeadingLines(run, opponent, 'as you left it', session.game.rules),
    hullText(run),
    'This battle began under the older rules, so hits cost no hull. Losing it costs a life.',
    ...(opponent.isFlagship ? ['Winning it wins the run.'] : []),
  );
  await fightInLines(session, io);
}

async function choose(io: LineIo, run: Run, heading: string, options: string[]): Promise<number> {
  const numbers = options.map((_, at) => String(at + 1));
  const instructions = `Type a number from 1 to ${options.length}.`;
  const show = (): void =>
    io.say(
      '',
      ...fleetStatusLines(run),
      heading,
      ...options.map((text, at) => `${numbers[at]}) ${text}`),
    );
  show();
  const choice = await askUntilAnswered(io, {
    prompt: 'Your choice (a number, map or help): ',
    instructions,
    commands: {
      list: { help: 'show the choices', run: show },
      map: { help: 'show the battles ahead', run: () => io.say(...mapLines(run)) },
    },
    read(line) {
      const index = numbers.indexOf(line.trim().replace(/[.)]$/, ''));
      if (index >= 0) return success(index);
      return failure(`${quoted(line.trim())} is none of the choices. ${instructions}`);
    },
  });
  return throwIfPlayerLeft(choice);
}

function runIntroLines({ tier, battles }: Run): string[] {
  return [
    `Campaign, tier ${tier}: ${TIERS[tier - 1].name}. Beat the flagship in battle ${battles}.`,
    'Every hit that you take costs hull, and the run ends when the hull is gone.',
    ...TIERS.slice(1, tier).map(({ hardship }) => `Hardship: ${hardship}`),
  ];
}

/** A line for each battle ahead, such as `3. north: the Fisher (port), to north or middle; …`. */
function mapLines(run: Run): string[] {
  const columns = run.map.map((stops, column) => {
    const texts = stops.map((stop, lane) => {
      const who = `${opponentAt(stop).title} (${stop.kind})`;
      if (stops.length === 1) return who;
      const isLast = run.map[column + 1]?.length === 1;
      return `${LANE_NAMES[lane]}: ${who}${isLast ? '' : `, to ${nextLanesText(stop)}`}`;
    });
    return `  ${column + 1}. ${texts.join('; ')}`;
  });
  return ['The map:', ...columns.slice(run.phase === 'route' ? run.stage - 1 : run.stage)];
}

function nextLanesText({ next }: MapStop): string {
  return next.map((lane) => LANE_NAMES[lane]).join(' or ');
}

function briefing(run: Run, hull: number = run.hull): string[] {
  const { stop } = run.leg;
  const opponent = opponentAt(stop);
  const habitEnds = opponent.searchPreference ? ` ${HABIT_ENDS_TEXT}` : '';
  return [
    ...battleHeadingLines(run, opponent, stop.sea, stop.rules),
    hullText({ hull, maxHull: run.maxHull }),
    `Rumour: ${opponent.rumourText}`,
    `Habit: ${opponent.searchHabitText}${habitEnds}`,
    ...stop.effects.map((effect) => `Rule: ${effectLine(effect)}`),
    ownShipsText(run),
  ];
}

function battleHeadingLines(
  { stage, battles }: Run,
  { title }: Opponent,
  where: string,
  rules: Rules,
): string[] {
  return [
    '',
    `Battle ${stage} of ${battles}: ${capitalised(title)}, ${where}`,
    `Board: ${sizeAndShipsText(rules)}`,
    ...landLines(rules),
  ];
}

function sizeAndShipsText({ size, lengths }: Rules): string {
  return `${size.rows}x${size.columns}, ships ${lengths.join(',')}`;
}

function hullText({ hull, maxHull }: Pick<Run, 'hull' | 'maxHull'>): string {
  return `Hull: ${hull} of ${maxHull}`;
}

function ownShipsText({ ships }: Run): string {
  const texts = ships.map(({ length, system }) => `${length} with ${systemTitle(system)}`);
  return `Your ships, by length: ${joinWithAnd(texts)}.`;
}

function effectLine(effect: Effect): string {
  return `${effectTitle(effect.name)}. ${effectText(effect)}`;
}

function fleetStatusLines(run: Run): string[] {
  const refits = joinWithAnd(run.refits.map(({ name }) => effectTitle(name))) || 'none';
  return [`${hullText(run)}. Refits: ${refits}.`, ownShipsText(run)];
}

function routeText(stop: MapStop, lane: number): string {
  const { kind, sea, rules, effects } = stop;
  const who = `${capitalised(opponentAt(stop).title)}, ${sea} (${LANE_NAMES[lane]})`;
  return [
    `${who}, ${sizeAndShipsText(rules)}${kind === 'hard' ? ': a hard battle' : ''}.`,
    ...effects.map(effectLine),
    `Prize: ${PRIZE_TEXT[kind]}.`,
  ].join(' ');
}
