import { BlessedScreen, type TerminalOutput } from './blessed-screen';
import { InputDecoder, type InputEvent } from './input-decoder';

/**
 * Clicks (1000) in the SGR encoding (1006), and bracketed paste (2004). blessed's own mouse mode is
 * an old one that fails past column 223 and reports every movement.
 */
const CLICK_AND_PASTE_MODES = [1000, 1006, 2004];
/** The mode that reports every mouse movement. Turning this mode off also turns off clicks. */
const MOUSE_MOTION_MODE = 1003;

interface TerminalInput extends NodeJS.ReadableStream {
  setRawMode(raw: boolean): unknown;
}

/** The terminal's raw input and output streams, and a way to suspend the process. */
export interface Tty {
  readonly input: TerminalInput;
  readonly output: TerminalOutput;
  /** Suspends the process as Ctrl-Z does, and returns when it is continued. */
  stopJob(): void;
}

interface TerminalListener {
  onInput(event: InputEvent): void;
  onResize(): void;
  /** Called when the terminal is closed or disconnected. */
  onHangUp(): void;
}

/** Puts a terminal into full-screen mode, and restores its state on closing or suspending. */
export class Terminal {
  readonly cells: BlessedScreen;
  private readonly decoder: InputDecoder;
  private isFollowing: boolean = false;
  private readonly onData = (bytes: Buffer): void => this.decoder.feed(bytes);
  private readonly onSuspendSignal = (): void => this.suspend();
  /** Sets the terminal up again after an uncatchable SIGSTOP, as the shell changed its modes. */
  private readonly onContinueSignal = (): void => {
    this.leaveFullScreen();
    this.resume();
  };

  constructor(
    private readonly tty: Tty,
    private readonly listener: TerminalListener,
  ) {
    this.decoder = new InputDecoder((event) => listener.onInput(event));
    this.cells = new BlessedScreen(tty.output, () => listener.onResize());
    // These listeners stay after `close`, since restoring a disconnected terminal raises errors.
    const hangUp = (): void => listener.onHangUp();
    tty.input.on('end', hangUp).on('error', hangUp);
    tty.output.on('error', hangUp);
    tty.input.on('data', this.onData);
    this.enterFullScreen();
  }

  /** Discards blessed's copy of the screen, so that the next frame resends every cell. */
  forceFullRepaint(): void {
    this.cells.screen.realloc();
  }

  /** Switches reports of mouse movement on or off. Leaving them off keeps the process idle. */
  reportMouseMotion(isWanted: boolean): void {
    if (isWanted === this.isFollowing) return;
    this.isFollowing = isWanted;
    this.setModes([MOUSE_MOTION_MODE], 'l');
    this.setModes(this.wantedModes, 'h');
  }

  ringBell(): void {
    this.tty.output.write('\x07');
  }

  /** Copies text with the OSC 52 sequence, which reaches the clipboard even through SSH. */
  copyToClipboard(text: string): void {
    this.tty.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Hands the terminal back to the shell, and returns after `fg`. */
  suspend(): void {
    this.leaveFullScreen();
    this.tty.stopJob();
    this.resume();
  }

  close(): void {
    this.tty.input.off('data', this.onData).pause();
    this.leaveFullScreen();
    this.cells.screen.destroy();
  }

  private get wantedModes(): number[] {
    return this.isFollowing ? [...CLICK_AND_PASTE_MODES, MOUSE_MOTION_MODE] : CLICK_AND_PASTE_MODES;
  }

  private setModes(modes: readonly number[], setOrReset: 'h' | 'l'): void {
    this.tty.output.write(modes.map((mode) => `\x1b[?${mode}${setOrReset}`).join(''));
  }

  private resume(): void {
    this.enterFullScreen();
    this.listener.onResize();
  }

  private enterFullScreen(): void {
    process.on('SIGTSTP', this.onSuspendSignal).on('SIGCONT', this.onContinueSignal);
    this.tty.input.setRawMode(true);
    this.cells.screen.enter();
    this.setModes(this.wantedModes, 'h');
  }

  private leaveFullScreen(): void {
    // `stopJob` needs SIGTSTP's default action, which applies only when there is no listener.
    process.off('SIGTSTP', this.onSuspendSignal).off('SIGCONT', this.onContinueSignal);
    this.decoder.reset();
    this.setModes(this.wantedModes, 'l');
    this.cells.screen.leave();
    this.tty.input.setRawMode(false);
  }
}
