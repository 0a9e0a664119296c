import { freshSeed } from '../../cpu/seeds';
import { success } from '../../domain/result';
import { dealingStream, fixedTerms } from '../../session/new-game';
import type { Placing } from '../../session/stage';
import { unfinishedGame } from '../../session/stored-games';
import type { CommandSpec, Resume, Stages } from '../../shell/mode';
import { numberOption, saveOption, seedOption } from '../../shell/options';
import { perform } from '../../shell/perform';
import type { ScreenStage } from '../../tui/screen-stage';
import { OPPONENTS } from './opponents';
import { type Run, TIERS } from './run';
import { Voyage } from './voyage';

export function newRun(stage: Stages, tier: number, seed: string = freshSeed()): Promise<void> {
  return playRun(stage, Voyage.begin(seed, tier, stage.services.games));
}

/** Route, battle and spoils, until the last battle is won or the last life lost. */
async function playRun(stage: Stages, voyage: Voyage): Promise<void> {
  stage.engage(voyage);
  const teller =
    'io' in stage
      ? (await import('./lines')).lineTeller(stage)
      : (await import('./screens')).screenTeller(stage, voyage);
  while (!voyage.run.isOver) {
    const { run, battle } = voyage;
    if (run.phase === 'route') voyage.choose(await teller.chooseRoute(run));
    else if (run.phase === 'tool') voyage.choose(await teller.pickTool(run));
    else if (battle) await teller.fight(run, battle, true);
    else await teller.fight(run, voyage.launch(await teller.place(run, placingFor(run))), false);
  }
  // The record of a resumed run may lack only its last line.
  voyage.close();
  const tier = await teller.ending(voyage.run, voyage.hints);
  if (tier) await newRun(stage, tier);
}

function placingFor(run: Run): Placing {
  const encounter = run.encounter();
  return {
    terms: fixedTerms(encounter.rules),
    lineUp: `against ${OPPONENTS[run.leg.route.opponent].title}`,
    random: dealingStream(encounter),
    start: { from: 'nothing' },
  };
}

export const resume: Resume<'campaign'> = (save) => {
  const voyage = Voyage.resume(save);
  return voyage.ok ? success((stage) => playRun(stage, voyage.value)) : voyage;
};

/** For the campaign's own menu. */
export async function resumeRun(stage: ScreenStage, file: string): Promise<void> {
  const save = unfinishedGame(file, stage.services.games);
  if (!save.ok) return stage.app.notify(save.problem);
  const { record } = save.value;
  if (record.kind !== 'campaign') return stage.app.notify('That game is no campaign.');
  const voyage = Voyage.resume({ ...save.value, record });
  return voyage.ok ? playRun(stage, voyage.value) : stage.app.notify(voyage.problem);
}

export const campaign: CommandSpec = {
  options: () => [
    numberOption(
      '--tier <n>',
      `how hard it is, up to ${TIERS.length}; 1 unless given`,
      1,
      TIERS.length,
    ),
    seedOption(),
    saveOption(),
  ],
  run(invocation) {
    const { tier = 1, seed } = invocation.options;
    return perform(invocation, (stage) => newRun(stage, tier, seed));
  },
};
