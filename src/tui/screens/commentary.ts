import type { Battle } from '../../domain/battle';
import type { Volley } from '../../domain/shot';
import type { BattleRecord, Public } from '../../formats/record/game-record';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted, listed } from '../../formats/words';
import type { Message } from '../widgets/chrome';

const MOST_SHIPS_NAMED = 2;

/** For the title bar. */
export function battleDetails({ game, level, learned }: Public<BattleRecord>): string[] {
  const cpu = learned ? `${level} (learning)` : level;
  return [rulesHeading(game.rules), `CPU: ${cpu}`, `round ${game.round}`];
}

/** What has just happened, and what happens next. */
export function commentary(battle: Battle): Message {
  const volley = battle.volleys.at(-1);
  if (!volley) return { text: `You fire first. ${instruction(battle)}`, tone: 'text' };
  if (battle.winner) return volleyReport(volley);
  const again = volley.side === battle.turn;
  const forPlayer = again ? 'Fire again.' : `Your turn. ${instruction(battle)}`;
  const next =
    battle.turn === 'player' ? forPlayer : `The CPU takes aim${again ? ' again' : ''}...`;
  const { text, tone } = volleyReport(volley);
  return { text: `${text} ${next}`, tone };
}

export function volleyReport({ side, shots }: Volley): Message {
  const isOwn = side === 'player';
  const hits = shots.filter(({ hit }) => hit).length;
  const where = squareName(shots[0].square);
  const single = isOwn
    ? `${hits ? 'HIT' : 'MISS'} at ${where}.`
    : `The CPU ${hits ? 'hits' : 'misses'} at ${where}.`;
  const salvo = `${isOwn ? 'Your' : "The CPU's"} salvo: ${counted(hits, 'hit')} of ${shots.length}.`;
  const names = shots.flatMap((shot) => shot.sunk?.name ?? []);
  const canName = names.length <= MOST_SHIPS_NAMED && new Set(names).size === names.length;
  const owner = isOwn ? 'their' : 'your';
  const sunk = canName ? `${owner} ${listed(names)}` : `${names.length} of ${owner} ships`;
  const sinking = names.length > 0 ? ` ${isOwn ? 'You' : 'It'} sank ${sunk}!` : '';
  const hitTone = isOwn ? 'good' : 'bad';
  return { text: (shots.length > 1 ? salvo : single) + sinking, tone: hits ? hitTone : 'text' };
}

function instruction({ rules, volleySize }: Battle): string {
  return rules.turns === 'salvo' ? `Mark ${counted(volleySize, 'target')}.` : '';
}
