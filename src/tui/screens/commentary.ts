import type { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import { opponentOf, type Side, type Volley } from '../../domain/shot';
import { isStrike, type ToolUse } from '../../domain/tools';
import type { Cast } from '../../formats/cast';
import { shortName } from '../../formats/game-text';
import type { GameFacts } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import {
  mineSentence,
  targetName,
  toolSentence,
  toolsInHand,
  toolWord,
} from '../../formats/tool-text';
import { counted, listed } from '../../formats/words';
import type { Message } from '../widgets/chrome';

const MOST_SHIPS_NAMED = 2;

/** For the title bar. */
export function battleDetails(battle: Battle, { lineUp, isLearning }: GameFacts): string[] {
  const opponent = isLearning ? `${lineUp} (learning)` : lineUp;
  return [rulesHeading(battle.rules), opponent, `round ${battle.round}`];
}

/** What has just happened, and what happens next. */
export function commentary(battle: Battle, cast: Cast): Message {
  const { turn } = battle;
  const volley = battle.volleys.at(-1);
  if (!volley) {
    const offer =
      toolsInHand(battle.toolsOf(turn)).length > 0
        ? 'Take a tool by its key, or with a click.'
        : '';
    const yours = turn === cast.you ? `${instruction(battle)} ${offer}`.trim() : '';
    const task = cast.you ? yours : instruction(battle) || 'Move the cursor, or type a square.';
    return { text: `${cast.does(turn, 'fire')} first. ${task}`, tone: 'text' };
  }
  const { text, tone } = turnReport(battle, cast) ?? volleyReport(volley, cast);
  if (battle.outcome) return { text, tone };
  const again = volley.side === turn;
  const isFree = volley.tool && !isStrike(volley.tool);
  const isEarned = battle.rules.turns === 'streak' && volley.shots.some(({ hit }) => hit);
  const why = isEarned ? '' : `${cast.does(opponentOf(turn), 'lose')} a turn. `;
  const onward = isFree ? 'Now fire.' : `${why}Fire again.`;
  const forYou = again ? onward : `Your turn. ${instruction(battle)}`;
  if (!cast.you) {
    const next = again ? 'fire again' : 'your turn';
    return { text: `${text} ${cast.name(turn)}, ${next}. ${instruction(battle)}`, tone };
  }
  const forOther = `${cast.does(turn, 'take')} aim${again && !isFree ? ' again' : ''}...`;
  return { text: `${text} ${turn === cast.you ? forYou : forOther}`, tone };
}

/** The whole of another's run of shots, once it is over, so that its last miss hides no sinking. */
function turnReport({ volleys, turn }: Game, cast: Cast): Message | undefined {
  const run = volleys.slice(volleys.findLastIndex(({ side }) => side === turn) + 1);
  if (run.length < 2 || run[0].side === cast.you) return undefined;
  const { side } = run[0];
  const shots = run.flatMap((volley) => volley.shots);
  const hits = shots.filter(({ hit }) => hit);
  const sunk = sunkText({ side, shots }, cast, shortName);
  const last = shots.at(-1);
  const tools = run.flatMap(({ tool }) =>
    tool ? `${toolWord(tool.name)} ${targetName(tool)}`.trim() : [],
  );
  const deeds = [
    tools.length > 0 && `used ${tools.join(', ')}`,
    hits.length === 1 && `hit ${squareName(hits[0].square)}`,
    hits.length > 1 && `hit ${hits.length} times`,
    sunk && `sank ${sunk}`,
    last?.hit === false && `missed at ${squareName(last.square)}`,
  ].filter((deed): deed is string => !!deed);
  return {
    text: `${cast.subject(side)} ${listed(deeds)}.${mineText(run[run.length - 1], cast)}`,
    tone: hits.length > 0 ? hitTone(side, cast) : 'text',
  };
}

function mineText({ side, mine }: Volley, cast: Cast): string {
  return mine ? ` ${mineSentence(side, mine, cast)}` : '';
}

/** `your frigate`, `their carrier and frigate` or `3 of Ann's ships`. Empty if none sank. */
function sunkText(
  { side, shots }: Volley,
  cast: Cast,
  call: (name: string) => string = String,
): string {
  const names = shots.flatMap(({ sunk }) => (sunk ? call(sunk.name) : []));
  if (names.length === 0) return '';
  const canName = names.length <= MOST_SHIPS_NAMED && new Set(names).size === names.length;
  const yoursOrTheirs = side === cast.you ? 'their' : 'your';
  const owner = cast.you ? yoursOrTheirs : cast.whose(opponentOf(side));
  return canName ? `${owner} ${listed(names)}` : `${names.length} of ${owner} ships`;
}

export function volleyReport(volley: Volley, cast: Cast): Message {
  const { side, shots, tool, mine } = volley;
  const sunk = sunkText(volley, cast);
  const sinking = sunk && ` ${cast.subject(side)} sank ${sunk}!`;
  const deed = tool ? toolText(volley, tool, cast) : shotsText(volley, cast);
  const isFind = shots.some(({ hit }) => hit) || volley.sightings?.some(({ isShip }) => isShip);
  const tone = isFind ? hitTone(side, cast) : 'text';
  return {
    text: deed + sinking + mineText(volley, cast),
    tone: mine ? hitTone(opponentOf(side), cast) : tone,
  };
}

function shotsText({ side, shots }: Volley, cast: Cast): string {
  const hits = shots.filter(({ hit }) => hit).length;
  const where = squareName(shots[0].square);
  if (shots.length > 1) {
    return `${cast.whose(side)} salvo: ${counted(hits, 'hit')} of ${shots.length}.`;
  }
  return side === cast.you
    ? `${hits ? 'HIT' : 'MISS'} at ${where}.`
    : `${cast.does(side, hits ? 'hit' : 'miss')} at ${where}.`;
}

function toolText(volley: Volley, tool: ToolUse, cast: Cast): string {
  const hits = volley.shots.flatMap(({ hit, square }) => (hit ? squareName(square) : []));
  const result = hits.length > 0 ? ` HIT at ${listed(hits)}.` : ' No hit.';
  return toolSentence(volley, tool, cast) + (volley.shots.length > 0 ? result : '');
}

/** Between two at one keyboard, no hit is the enemy's. */
function hitTone(side: Side, { you = side }: Cast): Message['tone'] {
  return side === you ? 'good' : 'bad';
}

function instruction({ rules, volleySize }: Battle): string {
  return rules.turns === 'salvo' ? `Mark ${counted(volleySize, 'target')}.` : '';
}
