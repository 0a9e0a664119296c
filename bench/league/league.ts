import { Rules, type RulesName } from '../../src/domain/rules';
import { success, type Result } from '../../src/domain/result';
import { Duel } from '../../src/modes/arena/duel';
import { CpuContestant, type GameParticipant } from '../../src/session/contestant';
import type { PendingMove, Attacker } from '../../src/session/seats';
import { report } from '../report';
import { LeagueBot, OPPONENTS } from './opponents';

const {
  LEAGUE_OPPONENTS = 'tuning,reporting',
  LEAGUE_RULES = 'standard,classic',
  LEAGUE_GAMES = '400',
  LEAGUE_SEED = 'report',
  LEAGUE_LEARNING = 'on',
} = process.env;

/** Counts the processor time of its moves, and of its study between games. */
class TimedAdmiral extends CpuContestant {
  moves: number = 0;
  milliseconds: number = 0;

  constructor(learns: boolean) {
    super('admiral', learns);
  }

  override async joinGame(rules: Rules, seed: string): Promise<Result<GameParticipant>> {
    const entrant = await this.timed(() => super.joinGame(rules, seed));
    if (!entrant.ok) return entrant;
    const attacker: Attacker = {
      aim: (...turn): PendingMove => {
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

export async function league(): Promise<void> {
  const games = Number(LEAGUE_GAMES);
  if (!Number.isInteger(games) || games < 2) throw new Error('LEAGUE_GAMES must be 2 or more.');
  const names = LEAGUE_OPPONENTS.split(',').flatMap(opponentsCalled);
  for (const rules of LEAGUE_RULES.split(',')) {
    const admirals: TimedAdmiral[] = [];
    for (const name of names) {
      const admiral = new TimedAdmiral(LEAGUE_LEARNING !== 'off');
      admirals.push(admiral);
      const duel = new Duel(
        [admiral, new LeagueBot(name)],
        new Rules(rules as RulesName),
        LEAGUE_SEED,
      );
      const detail = await playOut(duel, games);
      const { half, isPlain } = OPPONENTS[name];
      const lost = 100 * (1 - duel.statistics.score);
      report(`Games lost to ${name} (${half}), ${rules}`, lost, isPlain ? 50 : 30, '%', detail);
    }
    const slowest = Math.max(...admirals.map(({ milliseconds, moves }) => milliseconds / moves));
    report(`Mean move in the slowest series, ${rules}`, slowest, 3, ' ms');
  }
}

/** `word` is the name of an opponent, or of a half of the league. */
function opponentsCalled(word: string): string[] {
  const all = Object.keys(OPPONENTS);
  const names = all.filter((name) => name === word || OPPONENTS[name].half === word);
  if (names.length === 0) throw new Error(`No opponent is called ${word}. Try ${all.join(', ')}.`);
  return names;
}

/** Plays the games, and describes how they went for the first contestant. */
async function playOut(duel: Duel, games: number): Promise<string> {
  const won: number[] = [];
  // Only a winner's shots show how long a fleet takes to sink.
  const winningShots: [number[], number[]] = [[], []];
  while (duel.games < games) {
    const game = await duel.playNextGame();
    if (!game?.ok) throw new Error('A game of the league did not start.');
    const { contestantOn, battle, outcome } = game.value;
    won.push(Number(contestantOn[outcome.winner] === 0));
    winningShots[contestantOn[outcome.winner]].push(battle.viewOf(outcome.winner).shots.length);
  }
  const [early, late] = [won.slice(0, games / 2), won.slice(games / 2)].map(percentage);
  const [own, enemy] = winningShots.map((shots) => (shots.length ? mean(shots).toFixed(1) : '-'));
  return `won ${percentage(won)}, halves ${early} and ${late}; wins in ${own} shots, loses in ${enemy}`;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function percentage(won: readonly number[]): string {
  const share = mean(won);
  const error = Math.sqrt((share * (1 - share)) / won.length);
  return `${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
}
