import { streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import { success } from '../../domain/result';
import { type BySide, type Side, swapped } from '../../domain/shot';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import { DEFAULT_NAMES, parseTwoPlayerNames } from '../../formats/player-names';
import type { HotseatHeader } from '../../formats/record/kinds/hotseat';
import { type RematchScore, versusText } from '../../formats/record/shots';
import { fixedTerms, now } from '../../session/new-game';
import { rematchSetup, Session, startSession } from '../../session/session';
import { nextPlacementStart, type PlacementStart, type Stage } from '../../session/stage';
import { defineCommand, type Resume } from '../../shell/mode';
import { FLEET, RULES_OPTIONS, SAVE, SEED_OPTION, seedOf, termsFrom } from '../../shell/options';
import { placementStartFromOptions } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';

/** The choices for a two-player game at one keyboard that are made before ships are placed. */
interface HotseatPlan extends FleetConstraints {
  readonly names: BySide<string>;
  readonly seed: string;
  readonly score?: RematchScore;
}

/** Plays games for two at one keyboard: placing, the battle and its ending, then any rematches. */
export async function playHotseat(
  stage: Stage,
  plan: HotseatPlan,
  start: PlacementStart,
): Promise<void> {
  return playWithRematches(stage, await setUpBattle(stage, plan, start));
}

/** Has both players place ships. No layout is remembered, or the opponent could load it. */
async function setUpBattle(
  stage: Stage,
  plan: HotseatPlan,
  firstStart: PlacementStart,
): Promise<Session<HotseatHeader>> {
  const { names, seed, score } = plan;
  const place = (side: Side, terms: FleetConstraints, start: PlacementStart): Promise<Fleet> => {
    // Each side has its own random stream, or both would be dealt the same fleet.
    const random = streamFor(seed, 'hotseat fleet', side);
    return stage.place(
      { terms, lineUp: versusText(plan), owner: names[side], random, start },
      success,
    );
  };
  const first = await place('first', plan, firstStart);
  const { rules } = first;
  const second = await place('second', fixedTerms(rules), nextPlacementStart(firstStart));
  const fleets = { first, second };
  const header = { kind: 'hotseat', started: now(), seed, rules, names, fleets, score } as const;
  return startSession<HotseatHeader>(header, stage.services.games);
}

async function playWithRematches(stage: Stage, session: Session<HotseatHeader>): Promise<void> {
  for (;;) {
    const record = await stage.playBattle(session);
    await stage.showEnding(record);
    // The two players take turns at firing first.
    const next = rematchSetup(record);
    const plan = { ...next, names: swapped(record.names), score: swapped(next.score) };
    session = await setUpBattle(stage, plan, { from: 'nothing' });
  }
}

export const resume: Resume<'hotseat'> = ({ record, saveFile }) =>
  success((stage) => playWithRematches(stage, new Session<HotseatHeader>(record, saveFile)));

export const hotseat = defineCommand({
  options: {
    names: {
      value: '<names>',
      help: 'as in Ann,Bob; the first places and fires first',
      parse: parseTwoPlayerNames,
    },
    fleet: { ...FLEET, help: 'take the first fleet from a file, or "random" to deal both' },
    seed: SEED_OPTION,
    save: SAVE,
    ...RULES_OPTIONS,
  },
  run(invocation) {
    const { options } = invocation;
    const names = options.names ?? DEFAULT_NAMES;
    const plan = { ...termsFrom(options), names, seed: seedOf(options) };
    const start = placementStartFromOptions(invocation);
    return runFlow(invocation, (stage) => playHotseat(stage, plan, start));
  },
});
