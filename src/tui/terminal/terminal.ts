import { BlessedScreen, type Output } from './blessed-screen';
import { InputDecoder, type InputEvent } from './input-decoder';

/**
 * Clicks (1000) in the SGR encoding (1006), and bracketed paste (2004). blessed's own mouse mode is
 * an old one that fails past column 223 and reports every movement.
 */
const MODES = [1000, 1006, 2004];
/** The mode that reports every mouse movement. Turning this mode off also turns off clicks. */
const MOTION = 1003;

interface Input extends NodeJS.ReadableStream {
  setRawMode(raw: boolean): unknown;
}

/** The terminal's raw input and output streams, and a way to suspend the process. */
export interface Tty {
  readonly input: Input;
  readonly output: Output;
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
  private readonly onStop = (): void => this.suspend();
  /** Sets the terminal up again after an uncatchable SIGSTOP, as the shell changed its modes. */
  private readonly onContinue = (): void => {
    this.release();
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
    this.claim();
  }

  /** Discards blessed's copy of the screen, so that the next frame resends every cell. */
  forgetFrame(): void {
    this.cells.screen.realloc();
  }

  /** Switches reports of mouse movement on or off. Leaving them off keeps the process idle. */
  followPointer(isWanted: boolean): void {
    if (isWanted === this.isFollowing) return;
    this.isFollowing = isWanted;
    this.setModes([MOTION], 'l');
    this.setModes(this.modes, 'h');
  }

  ring(): void {
    this.tty.output.write('\x07');
  }

  /** Copies text with the OSC 52 sequence, which reaches the clipboard even through SSH. */
  copy(text: string): void {
    this.tty.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Hands the terminal back to the shell, and returns after `fg`. */
  suspend(): void {
    this.release();
    this.tty.stopJob();
    this.resume();
  }

  close(): void {
    this.tty.input.off('data', this.onData).pause();
    this.release();
    this.cells.screen.destroy();
  }

  private get modes(): number[] {
    return this.isFollowing ? [...MODES, MOTION] : MODES;
  }

  private setModes(modes: readonly number[], setOrReset: 'h' | 'l'): void {
    this.tty.output.write(modes.map((mode) => `\x1b[?${mode}${setOrReset}`).join(''));
  }

  private resume(): void {
    this.claim();
    this.listener.onResize();
  }

  private claim(): void {
    process.on('SIGTSTP', this.onStop).on('SIGCONT', this.onContinue);
    this.tty.input.setRawMode(true);
    this.cells.screen.enter();
    this.setModes(this.modes, 'h');
  }

  private release(): void {
    // `stopJob` needs SIGTSTP's default action, which applies only when there is no listener.
    process.off('SIGTSTP', this.onStop).off('SIGCONT', this.onContinue);
    this.decoder.stop();
    this.setModes(this.modes, 'l');
    this.cells.screen.leave();
    this.tty.input.setRawMode(false);
  }
}
