import type { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import { opponentOf, type Side, type Volley } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import { shortName } from '../../formats/game-text';
import type { GameFacts } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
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
    const yours = turn === cast.you ? instruction(battle) : '';
    const task = cast.you ? yours : instruction(battle) || 'Move the cursor, or type a square.';
    return { text: `${cast.does(turn, 'fire')} first. ${task}`, tone: 'text' };
  }
  const { text, tone } = turnReport(battle, cast) ?? volleyReport(volley, cast);
  if (battle.outcome) return { text, tone };
  const again = volley.side === turn;
  const forYou = again ? 'Fire again.' : `Your turn. ${instruction(battle)}`;
  if (!cast.you) {
    const next = again ? 'fire again' : 'your turn';
    return { text: `${text} ${cast.name(turn)}, ${next}. ${instruction(battle)}`, tone };
  }
  const forOther = `${cast.does(turn, 'take')} aim${again ? ' again' : ''}...`;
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
  const deeds = [
    hits.length > 1 ? `hit ${hits.length} times` : `hit ${squareName(hits[0].square)}`,
    ...(sunk ? [`sank ${sunk}`] : []),
    `missed at ${squareName(shots[shots.length - 1].square)}`,
  ];
  return {
    text: `${cast.subject(side)} ${listed(deeds)}.`,
    tone: hitTone(side, cast),
  };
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

export function volleyReport({ side, shots }: Volley, cast: Cast): Message {
  const isOwn = side === cast.you;
  const hits = shots.filter(({ hit }) => hit).length;
  const where = squareName(shots[0].square);
  const single = isOwn
    ? `${hits ? 'HIT' : 'MISS'} at ${where}.`
    : `${cast.does(side, hits ? 'hit' : 'miss')} at ${where}.`;
  const salvo = `${cast.whose(side)} salvo: ${counted(hits, 'hit')} of ${shots.length}.`;
  const sunk = sunkText({ side, shots }, cast);
  const sinking = sunk && ` ${cast.subject(side)} sank ${sunk}!`;
  return {
    text: (shots.length > 1 ? salvo : single) + sinking,
    tone: hits ? hitTone(side, cast) : 'text',
  };
}

/** Between two at one keyboard, no hit is the enemy's. */
function hitTone(side: Side, { you = side }: Cast): Message['tone'] {
  return side === you ? 'good' : 'bad';
}

function instruction({ rules, volleySize }: Battle): string {
  return rules.turns === 'salvo' ? `Mark ${counted(volleySize, 'target')}.` : '';
}
