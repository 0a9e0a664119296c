import { textLines, type Line } from '../formats/text-lines';
import type { LineIo } from '../plain/dialogue';
import { PlainBattle } from '../plain/plain-battle';
import { playHunt } from '../plain/plain-hunt';
import { BattleSession, type HuntSession } from '../session/session';
import { sleep } from '../storage/descriptors';
import { causeOf } from '../storage/file-errors';
import type { Opening } from '../tui/full-screen';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';

const DEFAULT_DELAY_MS = 650;
const LONGEST_LINE = 1000;

export function lineIo(invocation: Invocation): LineIo {
  const { host, options } = invocation;
  const lines = textLines(host.stdin(), LONGEST_LINE);
  const nextLine = (): IteratorResult<Line, void> => {
    try {
      return lines.next();
    } catch (error) {
      throw new CommandFailed(`stdin cannot be read: ${causeOf(error)}.`);
    }
  };
  const isTyped = host.isTerminal('stdin');
  return {
    say: (...said): void => invocation.print(said),
    remark: (line): void => invocation.warn(line),
    ask: (prompt): string | undefined => {
      if (isTyped) host.stderr(prompt);
      const { done, value } = nextLine();
      if (done && isTyped) host.stderr('\n');
      return done ? undefined : value.text;
    },
    // Lines stay on the screen, so there is no pause unless one is asked for.
    pause: (): void => sleep(isTyped ? (options.delay ?? 0) : 0),
  };
}

export function playPlain(session: BattleSession | HuntSession, io: LineIo): number {
  if (session instanceof BattleSession) new PlainBattle(session, io).play();
  else playHunt(session, io);
  if (session.farewell) io.remark(session.farewell);
  return 0;
}

export async function openFullScreen(
  invocation: Invocation,
  opening: Opening,
  notice?: string,
): Promise<number> {
  // Only this path loads blessed.
  const { detectDisplay, runFullScreen } = await import('../tui/full-screen');
  const { host, options } = invocation;
  const setup = {
    tty: host.tty(),
    services: invocation,
    display: detectDisplay(host.env, options),
    theme: options.theme,
    delay: options.delay ?? DEFAULT_DELAY_MS,
  };
  const { status, farewell } = await runFullScreen(setup, opening, notice);
  if (farewell) setup.tty.output.write(`${farewell}\n`);
  return status;
}

/** Plays in whichever front end suits the terminal and the options. */
export function play(
  invocation: Invocation,
  session: BattleSession | HuntSession,
  notice?: string,
): Promise<number> | number {
  if (!invocation.isPlain) return openFullScreen(invocation, { screen: 'game', session }, notice);
  if (notice) invocation.warn(notice);
  return playPlain(session, lineIo(invocation));
}
