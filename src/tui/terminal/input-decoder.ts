/* eslint-disable no-control-regex -- escape sequences are this file's subject */
import { StringDecoder } from 'node:string_decoder';

export type WheelOrRightClick = 'right' | 'wheel-up' | 'wheel-down' | 'wheel-left' | 'wheel-right';
/** `release` means that the left or right button was released. */
type MouseButton = 'left' | 'release' | 'move' | WheelOrRightClick;

export interface MouseReport {
  readonly type: 'mouse';
  readonly button: MouseButton;
  readonly x: number;
  readonly y: number;
}

/** A key is a printable character, or a name such as `up`, `enter` or `ctrl-c`. */
export type InputEvent =
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  | MouseReport;

/** A key that arrives this soon after Esc is read as Alt plus that key. */
const ALT_KEY_WAIT_MS = 40;
/**
 * How long to wait for an arrow's sequence after Esc. It is generous, since a lone Esc can quit.
 */
const LONE_ESCAPE_WAIT_MS = 150;
/** How long to wait for the rest of an escape sequence or a paste, over a slow connection. */
const SEQUENCE_TIMEOUT_MS = 2000;
const MAX_PASTE_LENGTH = 4096;

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

// In order: an old-style mouse report, a Linux console function key, CSI, SS3, and Alt with a key.
const COMPLETE_SEQUENCE =
  /^\x1b\x1b?(?:\[M[^]{3}|\[\[[A-E]|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O\d*[@-~])|^\x1b[^\x1b[O]/u;
const UNFINISHED_SEQUENCE = /^\x1b\x1b?(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,64}[ -/]{0,8}|O\d{0,4})?$/u;
const MALFORMED_SEQUENCE = /^\x1b[[O][ -?]*/;
const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;
/** The sequence of a named key, alone or with Shift or Ctrl. With Alt, the key is ignored. */
const NAMED_KEY_SEQUENCE = /^\x1b[[O](?:1;[256])?([A-DFHMZ]|\d~)$/;

/** In application keypad mode, ESC O p is the keypad's 0: each key is its character plus 64. */
const KEYPAD_SEQUENCE = /^\x1bO([j-y])$/;
const KEYPAD_OFFSET = 64;

const KEY_BY_SEQUENCE_END: Readonly<Partial<Record<string, string>>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'delete',
  '5~': 'pageup',
  '6~': 'pagedown',
};
const CONTROL_KEYS: Readonly<Partial<Record<string, string>>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
  [ESC]: 'escape',
};
const MOUSE_BUTTON_BY_CODE: Readonly<Partial<Record<string, MouseButton>>> = {
  '0M': 'left',
  '0m': 'release',
  '2M': 'right',
  '2m': 'release',
  '32M': 'move',
  '34M': 'move',
  '35M': 'move',
  '64M': 'wheel-up',
  '65M': 'wheel-down',
  '66M': 'wheel-left',
  '67M': 'wheel-right',
};

/**
 * Turns a terminal's bytes into events, however they are divided among reads. It replaces blessed's
 * reader, which takes a split arrow for Esc, and loses a key that arrives with a mouse report.
 */
export class InputDecoder {
  private readonly utf8Decoder: StringDecoder = new StringDecoder('utf8');
  private pending: string = '';
  private unfinishedPaste: string | undefined;
  private previousToken: string = '';
  private isAltWaitOver: boolean = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly emit: (event: InputEvent) => void) {}

  feed(bytes: Buffer): void {
    const text = this.utf8Decoder.write(bytes);
    if (this.isAltWaitOver && !/^[[O]/.test(text)) this.flushPending();
    clearTimeout(this.timer);
    this.isAltWaitOver = false;
    this.pending += text;
    while (this.pending) {
      const isComplete = this.unfinishedPaste === undefined ? this.takeToken() : this.takePaste();
      if (!isComplete) break;
    }
    if (this.hasOnlyEscapes) this.timer = setTimeout(() => this.endAltWait(), ALT_KEY_WAIT_MS);
    else if (this.pending || this.unfinishedPaste !== undefined) {
      this.timer = setTimeout(() => this.flushPending(), SEQUENCE_TIMEOUT_MS);
    }
  }

  reset(): void {
    clearTimeout(this.timer);
    this.pending = '';
    this.unfinishedPaste = undefined;
    this.isAltWaitOver = false;
  }

  private get hasOnlyEscapes(): boolean {
    return this.unfinishedPaste === undefined && /^\x1b+$/.test(this.pending);
  }

  private endAltWait(): void {
    this.isAltWaitOver = true;
    this.timer = setTimeout(() => this.flushPending(), LONE_ESCAPE_WAIT_MS - ALT_KEY_WAIT_MS);
  }

  private flushPending(): void {
    const escapes = this.hasOnlyEscapes ? this.pending : '';
    this.reset();
    for (const escape of escapes) this.emitEventFor(escape);
  }

  /** Consumes one character or escape sequence. Returns false if more bytes are needed. */
  private takeToken(): boolean {
    const { pending } = this;
    let [token] = pending;
    if (token === ESC) {
      const sequence = COMPLETE_SEQUENCE.exec(pending)?.[0];
      if (!sequence && UNFINISHED_SEQUENCE.test(pending)) return false;
      token = sequence ?? MALFORMED_SEQUENCE.exec(pending)?.[0] ?? ESC;
    }
    this.pending = pending.slice(token.length);
    if (token.endsWith(PASTE_START)) this.unfinishedPaste = '';
    else this.emitEventFor(token);
    return true;
  }

  /** Consumes pasted text. Returns false if the paste's end marker has not arrived yet. */
  private takePaste(): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The last few characters may be the start of the end marker.
    const taken = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    const text = (this.unfinishedPaste + this.pending.slice(0, taken)).slice(0, MAX_PASTE_LENGTH);
    if (end < 0) {
      this.unfinishedPaste = text;
      this.pending = this.pending.slice(taken);
      return false;
    }
    this.unfinishedPaste = undefined;
    this.pending = this.pending.slice(end + PASTE_END.length);
    this.emit({ type: 'paste', text });
    return true;
  }

  private emitEventFor(token: string): void {
    const endsCrLf = token === '\n' && this.previousToken === '\r';
    this.previousToken = token;
    if (endsCrLf) return;
    const [, code = '', x, y, end] = MOUSE_REPORT.exec(token) ?? [];
    const button = MOUSE_BUTTON_BY_CODE[code + end];
    if (button) return this.emit({ type: 'mouse', button, x: Number(x) - 1, y: Number(y) - 1 });
    const onKeypad = KEYPAD_SEQUENCE.exec(token)?.[1].charCodeAt(0);
    if (onKeypad) return this.emitEventFor(String.fromCharCode(onKeypad - KEYPAD_OFFSET));
    const key = /^\P{Cc}$/u.test(token)
      ? token
      : (CONTROL_KEYS[token] ?? KEY_BY_SEQUENCE_END[NAMED_KEY_SEQUENCE.exec(token)?.[1] ?? '']);
    if (key) this.emit({ type: 'key', key });
  }
}
