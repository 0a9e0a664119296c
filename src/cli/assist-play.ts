import { PlainAssist } from '../modes/assist/lines';
import type { Assist } from '../modes/assist/assist';
import { openFullScreen } from '../shell/perform';
import type { Invocation } from '../shell/invocation';
import { StreamIo } from '../shell/stream-io';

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
