import type { Battle } from '../../domain/battle';
import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import type { Fleet } from '../../domain/placement/placement-validator';
import { success } from '../../domain/result';
import { Tracker } from '../../domain/target-view';
import type { FinishedRecord } from '../../formats/record/game-record';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import type { PlacementRequest } from '../../session/stage';
import { Keymap } from '../../tui/keymap';
import { type Fact, factsHeight, type Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import type { CampaignSession, CampaignView } from './campaign-session';
import { ChoiceScreen } from './choice-screen';
import { EncounterScreen } from './encounter-screen';
import { MapScreen } from './map-screen';
import { showBattleEnd, showRunEnd } from './endings';
import { opponentAt } from './opponents';
import { explained, flagshipWarning, hitCostAt, refitAndHardshipNotes, stopNotes } from './panels';
import { ANCHOR_PICTURE, CHEST_PICTURE, seaPicture } from './portraits';
import { loadCampaignProgress } from './standing';
import { HABIT_ENDS_TEXT, offerText, systemTitle } from './wording';

/** The rows that the placing screen needs above the notes, at the first battle's board size. */
const PLACING_ROWS = 13;
/** During placing, a square is shaded if the opponent's preference for it (0 to 1) is higher. */
const SHADED_PREFERENCE_THRESHOLD = 0.6;
const SHADING_NOTE = ` Those squares are shaded. ${HABIT_ENDS_TEXT}`;
const OFFER_LABELS = { refit: ' (refit)', system: ' (improved system)', repair: '' };

export async function screenCampaignView(
  stage: ScreenStage,
  campaign: CampaignSession,
): Promise<CampaignView> {
  const { app } = stage;
  const { isFirstRun } = await stage.work(loadCampaignProgress(stage.services));
  return {
    chooseRoute: async (run) =>
      run.lanes.length > 1 ? stage.ask((answer) => new MapScreen(app, run, answer)) : 0,
    choosePrize: (run) => choosePrize(stage, run),
    placeFleet: (run, placing) => place(stage, run, placing),
    async fight(run, session): Promise<void> {
      const game = session.game as Encounter;
      const battle = { run, game, teaches: isFirstRun && run.stage === 1 };
      const { fleets } = await stage.playOnScreen<Battle, FinishedRecord<EncounterHeader>>(
        session,
        (...seat) => new EncounterScreen(app, ...seat, battle),
        campaign,
      );
      await showBattleEnd(stage, campaign.run, game, fleets.second);
    },
    showRunEnd: (run, hints) => showRunEnd(stage, run, hints),
  };
}

/** The usual placing screen, plus notes on the battle and shading where the enemy fires first. */
async function place(stage: ScreenStage, run: Run, placing: PlacementRequest): Promise<Fleet> {
  const { rules } = placing.terms;
  const { searchPreference } = opponentAt(run.leg.stop);
  const view = new Tracker(rules);
  const searchedFirst = rules.size
    .squares()
    .filter(
      (at) =>
        view.knowledge.at(at) !== 'land' &&
        (searchPreference?.(at, view) ?? 0) > SHADED_PREFERENCE_THRESHOLD,
    );
  const [[title, rule], , [, habit]] = stopNotes(run.leg.stop);
  const carried = run.ships.map(({ system }) => systemTitle(system));
  const forced = run.lanes.length > 1 ? '' : 'The only way on led here. ';
  const notes: Fact[] = [
    ['Habit', habit + (searchedFirst.length > 0 ? SHADING_NOTE : '')],
    [title, explained(rule)],
    run.stage === 1
      ? ['Ships', 'Each carries a system, which is lost for the battle if it sinks.']
      : ['Stakes', `${forced}Hits cost ${hitCostAt(run.leg.stop)} of your ${run.hull} hull.`],
  ];
  // The first battle also lists the tier's hardships, as no prize screen has shown them yet.
  const all = run.stage === 1 ? [...notes, ...refitAndHardshipNotes(run)] : notes;
  stage.footer = {
    keymap: new Keymap('campaign', {}),
    keyLine: (own): typeof own => own,
    press: (): boolean => false,
    draw(surface): Surface {
      const fits = factsHeight(all, surface.width - 2) + PLACING_ROWS <= surface.height;
      const shown = fits ? all : notes;
      const rows = factsHeight(shown, surface.width - 2) + 1;
      surface
        .part(0, surface.height - rows + 1)
        .padded()
        .drawLabelledValues(shown);
      return surface.withoutBottomRows(rows);
    },
  };
  const fleet = await stage.place({ ...placing, searchedFirst, carried }, success);
  stage.footer = undefined;
  return fleet;
}

/** Returns an index into the run's offers, or undefined if the player declines them all. */
async function choosePrize(stage: ScreenStage, run: Run): Promise<number | undefined> {
  const { offers, picks } = run;
  const isPort = run.leg.stop.kind === 'port';
  const prize = `Take ${picks > 1 ? picks : 'one'}, for the whole run. A refit works by itself; a system costs energy.`;
  const choosing = {
    choices: [
      ...offers.map((offer) => {
        const { name, text } = offerText(run, offer);
        return {
          name: name + OFFER_LABELS[offer.kind],
          text: explained(text),
          picture: offer.kind === 'repair' ? ANCHOR_PICTURE : CHEST_PICTURE,
        };
      }),
      { name: 'Nothing', text: 'Sail on as you are.', picture: seaPicture(run.leg.stop.rules) },
    ],
    request: isPort ? `The port has time for one job. ${flagshipWarning(run)}` : prize,
    badge: isPort ? 'PORT' : 'PRIZE',
    run,
  };
  const index = await stage.ask<number>((answer) => new ChoiceScreen(stage.app, choosing, answer));
  return index < offers.length ? index : undefined;
}
