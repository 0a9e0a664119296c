import { PlainAssist } from '../plain/plain-assist';
import type { Assist } from '../session/assist';
import { openFullScreen } from './front-ends';
import type { Invocation } from './invocation';
import { StreamIo } from './stream-io';

/** Assists in whichever front end suits the terminal and the options. */
export async function playAssist(
  assist: Assist,
  invocation: Invocation,
  notice?: string,
): Promise<number> {
  if (!invocation.isPlain) {
    const { showAssist } = await import('../tui/assist-routes');
    return openFullScreen(invocation, (_, app) => showAssist(app, assist), notice);
  }
  if (notice) invocation.warn(notice);
  await new PlainAssist(assist, new StreamIo(invocation)).play();
  return 0;
}
