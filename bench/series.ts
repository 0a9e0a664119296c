import { Rules } from '../src/domain/rules';
import { Duel } from '../src/modes/arena/duel';
import { LevelContestant, type Entrant } from '../src/session/contestant';
import type { Aim, Attacker } from '../src/session/seats/seat';
import { success, type Result } from '../src/domain/result';
import { AdaptiveBot } from './adaptive-bot';
import { report } from './report';

const GAMES = 400;

/** Counts the processor time of its moves, and of its study between games. */
class TimedAdmiral extends LevelContestant {
  moves: number = 0;
  milliseconds: number = 0;

  constructor() {
    super('admiral');
  }

  override async enter(rules: Rules, seed: string): Promise<Result<Entrant>> {
    const entrant = await this.timed(() => super.enter(rules, seed));
    if (!entrant.ok) return entrant;
    const attacker: Attacker = {
      aim: (...turn): Aim => {
        this.moves++;
        return this.timed(() => entrant.value.attacker.aim(...turn));
      },
    };
    return success({ ...entrant.value, attacker });
  }

  private async timed<T>(work: () => Promise<T>): Promise<T> {
    const before = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(before);
    this.milliseconds += (user + system) / 1000;
    return result;
  }
}

export async function series(): Promise<void> {
  for (const name of ['classic', 'standard'] as const) {
    const admiral = new TimedAdmiral();
    const duel = new Duel([admiral, new AdaptiveBot()], new Rules(name), 'report');
    while (duel.games < GAMES) await duel.play();
    const { score, standardError } = duel.figures;
    const detail = `± ${(100 * standardError).toFixed(1)} in ${GAMES} games`;
    report(`Games lost to an adaptive bot, ${name}`, 100 * (1 - score), 40, '%', detail);
    report(`Mean move in that series, ${name}`, admiral.milliseconds / admiral.moves, 3, ' ms');
  }
}
