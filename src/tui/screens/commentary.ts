import type { Battle } from '../../domain/battle';
import { opponentOf, type Volley } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import type { GameFacts } from '../../formats/record/game-facts';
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
    const task = turn === cast.you ? instruction(battle) : '';
    return { text: `${cast.does(turn, 'fire')} first. ${task}`, tone: 'text' };
  }
  const { text, tone } = volleyReport(volley, cast);
  if (battle.outcome) return { text, tone };
  const again = volley.side === turn;
  const forYou = again ? 'Fire again.' : `Your turn. ${instruction(battle)}`;
  const forOther = `${cast.does(turn, 'take')} aim${again ? ' again' : ''}...`;
  return { text: `${text} ${turn === cast.you ? forYou : forOther}`, tone };
}

export function volleyReport({ side, shots }: Volley, cast: Cast): Message {
  const isOwn = side === cast.you;
  const hits = shots.filter(({ hit }) => hit).length;
  const where = squareName(shots[0].square);
  const single = isOwn
    ? `${hits ? 'HIT' : 'MISS'} at ${where}.`
    : `${cast.does(side, hits ? 'hit' : 'miss')} at ${where}.`;
  const salvo = `${cast.whose(side)} salvo: ${counted(hits, 'hit')} of ${shots.length}.`;
  const names = shots.flatMap((shot) => shot.sunk?.name ?? []);
  const canName = names.length <= MOST_SHIPS_NAMED && new Set(names).size === names.length;
  const owner = cast.you ? (isOwn ? 'their' : 'your') : cast.whose(opponentOf(side));
  const sunk = canName ? `${owner} ${listed(names)}` : `${names.length} of ${owner} ships`;
  const sinking = names.length > 0 ? ` ${cast.subject(side)} sank ${sunk}!` : '';
  const hitTone = side === cast.home ? 'good' : 'bad';
  return { text: (shots.length > 1 ? salvo : single) + sinking, tone: hits ? hitTone : 'text' };
}

function instruction({ rules, volleySize }: Battle): string {
  return rules.turns === 'salvo' ? `Mark ${counted(volleySize, 'target')}.` : '';
}
