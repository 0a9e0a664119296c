import { provenOdds } from '../src/modes/assist/proven-odds';
import { type ReportedAnswer, interpretReport } from '../src/modes/assist/reports';
import { streamFor } from '../src/cpu/seeds';
import { pickAtRandom } from '../src/domain/random';
import { Rules, type RulesName } from '../src/domain/rules';
import { Solo } from '../src/domain/solo';
import { median, quantile, report } from './report';

const GAMES = 6;
const LIMIT_MS = 100;
const NAMES: readonly RulesName[] = ['classic', 'standard', 'russian', 'seabattle8', 'seabattle9'];

/** The processor's time for each answer: to check a report, and to find the odds after it. */
export function assist(): void {
  for (const name of NAMES) {
    const times = Array.from({ length: GAMES }, (_, at) => answerTimes(new Rules(name), at)).flat();
    const detail = `median ${median(times)}, p99 ${quantile(times, 0.99)}, of ${times.length}`;
    report(`assist, slowest answer: ${name}`, Math.max(...times), LIMIT_MS, ' ms', detail);
  }
}

/** Says "miss" for as long as it is believed, which leads to the hardest positions. */
function answerTimes(rules: Rules, seed: number): number[] {
  const [game, random] = [new Solo(rules), streamFor('bench', 'assist', seed)];
  const times: number[] = [];
  let odds = provenOdds(game.view);
  while (odds.best) {
    const square = seed % 2 ? odds.best.square : pickAtRandom(random, odds.chances.where(Boolean));
    const answers: ReportedAnswer[] = ['miss', 'hit', 'sunk'];
    if (seed % 3 === 0 && random.next() < 0.15) answers.unshift('hit');
    const isTaken = answers.some((answer) => {
      const before = process.cpuUsage();
      const shots = interpretReport({ square, answer }, game);
      if (shots.ok && game.play([shots.value[0]]).ok) odds = provenOdds(game.view);
      const { user, system } = process.cpuUsage(before);
      times.push(Math.round((user + system) / 1000));
      return shots.ok;
    });
    if (!isTaken) throw new Error(`assist took no answer at all under ${rules.name}.`);
  }
  if (!game.outcome) throw new Error(`assist took an impossible report under ${rules.name}.`);
  return times;
}
