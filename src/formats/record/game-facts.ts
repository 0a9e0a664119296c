import { SIDES, type Side } from '../../domain/shot';
import { Cast, CPU_NAME } from '../cast';
import type { GameKind, Header } from './game-record';

/** What anyone may know about a game. No fleet is in it, nor a seed that would deal one again. */
export interface GameFacts {
  readonly kind: GameKind;
  readonly cast: Cast;
  /** The sides that people play at this keyboard. */
  readonly people: readonly Side[];
  /** Who or what is played against: `CPU: classic`, `Ann v Bob`, `a random ocean`. */
  readonly lineUp: string;
  readonly isLearning?: boolean;
  /** Why there are no hints and no odds map, in a game that has none. */
  readonly noHints?: string;
  /** What giving up costs, where that is more than the game. */
  readonly stake?: string;
}

export function factsOf(header: Header): GameFacts {
  const { kind } = header;
  const against = (second: string, lineUp: string): GameFacts => ({
    kind,
    cast: new Cast({ first: 'You', second }, 'first'),
    people: ['first'],
    lineUp,
  });
  switch (kind) {
    case 'battle':
      return { ...against(CPU_NAME, `CPU: ${header.level}`), isLearning: Boolean(header.learned) };
    case 'bot':
      return against(header.name, `Bot: ${header.name}`);
    case 'hotseat':
      return { kind, cast: new Cast(header.names), people: SIDES, lineUp: versus(header) };
    case 'network': {
      const { names, you } = header;
      return {
        kind,
        cast: new Cast(names, you),
        people: [you],
        lineUp: versus(header),
        noHints: 'There are no hints against a friend.',
      };
    }
    case 'solo': {
      const { daily, challenge } = header;
      if (daily) {
        return {
          ...against('Enemy', `Daily fleet of ${daily}`),
          noHints: 'The daily fleet has no hints.',
          stake: header.practice ? undefined : "If this is today's first try, your streak ends.",
        };
      }
      const maker = challenge && (challenge.from ?? 'a friend');
      return against('Enemy', maker ? `Challenge from ${maker}` : 'Solo');
    }
    case 'assist':
      return against('Enemy', 'a game on paper');
    case 'hunt':
      return against(
        'Enemy',
        (header.source ?? 'a random ocean') + (header.sonar ? ', with sonar' : ''),
      );
  }
}

export function versus({ names }: { readonly names: Readonly<Record<Side, string>> }): string {
  return `${names.first} v ${names.second}`;
}
