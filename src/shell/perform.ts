import type { TwoSidedHeader } from '../formats/record/game-record';
import type { LineIo } from '../plain/dialogue';
import { playHunt } from '../modes/hunt/lines';
import { isHunt, isSolo, type AnySession, type Session } from '../session/session';
import type { Opening } from '../tui/full-screen';
import type { Invocation } from './invocation';
import { StreamIo } from './stream-io';

export async function playPlain(session: Session<TwoSidedHeader>, io: StreamIo): Promise<number> {
  io.ringFor(session.game);
  await new (await import('../plain/plain-battle')).PlainBattle(session, io).play();
  return sayFarewell(session, io);
}

function sayFarewell(session: AnySession, io: LineIo): number {
  if (session.farewell) io.remark(session.farewell);
  return 0;
}

/** Without an `opening`, it opens on the menu. */
export async function openFullScreen(
  invocation: Invocation,
  opening?: Opening,
  notice?: string,
): Promise<number> {
  // Only this path loads blessed.
  const { detectDisplay, runFullScreen } = await import('../tui/full-screen');
  const { host, options } = invocation;
  const setup = {
    tty: host.tty(),
    services: invocation,
    display: detectDisplay(host.env, options, host.platform),
    theme: options.theme,
    delay: options.delay,
  };
  const { status, farewell } = await runFullScreen(setup, opening, notice);
  if (farewell) setup.tty.output.write(`${farewell}\n`);
  return status;
}

/** Plays in whichever front end suits the terminal and the options. */
export async function play(
  invocation: Invocation,
  session: AnySession,
  notice?: string,
): Promise<number> {
  if (!invocation.isPlain) {
    return openFullScreen(invocation, (routes) => routes.play(session), notice);
  }
  if (notice) invocation.warn(notice);
  const io = new StreamIo(invocation);
  if (isHunt(session)) await playHunt(session, io);
  else if (!isSolo(session)) return playPlain(session, io);
  else {
    io.ringFor(session.game);
    await (await import('../modes/solo/lines')).playSolo(session, io, invocation);
  }
  return sayFarewell(session, io);
}
