import { failure, type Result, success } from '../domain/result';
import { excerpt, botFaultText, LONGEST_BOT_LINE } from '../formats/bot-protocol';
import { LineSplitter } from '../formats/text-lines';
import { type ProcessTree, startProcessTree, type ProcessSetup } from './process-tree';

const STDERR_CHARACTERS_KEPT = 2000;
const STDERR_LINES_SHOWN = 3;
/** How long to wait for the pipes to close. A child process that survives could hold them open. */
const PIPE_CLOSE_WAIT_MS = 500;

/** A bot's process. It must answer each question in time with one line, and write no others. */
export class BotProcess {
  /** Whether the bot failed to give a valid answer. If so, its process has been ended. */
  hasFailed: boolean = false;
  /** Settles when the bot has no question left to answer. */
  whenIdle: Promise<unknown> = Promise.resolve();
  private readonly processTree: ProcessTree;
  private readonly whenClosed: Promise<void>;
  private readonly stdoutSplitter: LineSplitter = new LineSplitter(LONGEST_BOT_LINE);
  private resolveAnswer: ((line: Result<string>) => void) | undefined;
  private firstFailure: Result<never> | undefined;
  private recentStderr: string = '';

  constructor(command: string, setup: ProcessSetup) {
    this.processTree = startProcessTree(command, setup);
    const { root } = this.processTree;
    this.whenClosed = new Promise((resolve) => root.on('close', () => resolve()));
    root.on('error', ({ message }) => this.fail(`It could not be started: ${message}.`));
    root.on('close', (rootStatus, signal) => {
      const status = this.processTree.exitStatus ?? rootStatus;
      this.fail(
        status === null ? `It was ended by ${signal}.` : `It exited with status ${status}.`,
      );
    });
    // A failed write is ignored: a bot that no longer reads will exit or time out.
    root.stdin.on('error', () => {});
    root.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    root.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.recentStderr = (this.recentStderr + text).slice(-STDERR_CHARACTERS_KEPT);
    });
  }

  tell(line: string): void {
    if (!this.firstFailure) this.processTree.root.stdin.write(`${line}\n`);
  }

  /** Ask one question at a time. This also fails if the bot misbehaved since its last answer. */
  ask<T>(question: string, read: (line: string) => Result<T>, limitMs: number): Promise<Result<T>> {
    const answer = this.lineAfter(question, limitMs).then(async (line): Promise<Result<T>> => {
      const value = line.ok ? read(line.value) : line;
      if (value.ok) return value;
      this.hasFailed = true;
      await this.end();
      const said = line.ok ? `It answered "${question}" with "${excerpt(line.value)}". ` : '';
      // Indented lines are the frames of a stack trace, which would crowd out its message.
      const remarks = this.recentStderr.split(/\r?\n/).filter((remark) => /^\S/.test(remark));
      return failure(botFaultText(said + value.problem, remarks.slice(-STDERR_LINES_SHOWN)));
    });
    this.whenIdle = answer;
    return answer;
  }

  /** Ends the process and its children, after giving it `graceMs` to exit by itself. */
  async end(graceMs: number = 0): Promise<void> {
    const { stdin, stdio } = this.processTree.root;
    stdin.end();
    await this.waitForClose(graceMs);
    this.fail('It was stopped.');
    await this.waitForClose(PIPE_CLOSE_WAIT_MS);
    for (const stream of stdio) stream?.destroy();
  }

  private lineAfter(line: string, limitMs: number): Promise<Result<string>> {
    if (this.firstFailure) return Promise.resolve(this.firstFailure);
    return new Promise((resolve) => {
      const expire = (): void => {
        if (this.resolveAnswer !== answer) return;
        const { unfinishedLine } = this.stdoutSplitter;
        const begun = unfinishedLine && ` It wrote "${excerpt(unfinishedLine)}" with no newline.`;
        this.fail(`It did not answer "${line}" within ${limitMs} ms.${begun}`);
      };
      // If this process was suspended, as by Ctrl-Z, read any waiting answer before timing out.
      const timer = setTimeout(() => setImmediate(expire), limitMs);
      const answer = (result: Result<string>): void => {
        clearTimeout(timer);
        this.resolveAnswer = undefined;
        resolve(result);
      };
      this.resolveAnswer = answer;
      this.tell(line);
    });
  }

  private onOutput(text: string): void {
    if (this.firstFailure) return;
    const lines = this.stdoutSplitter.take(text);
    const long = lines.find(({ length }) => length > LONGEST_BOT_LINE);
    const unasked = lines.at(this.resolveAnswer ? 1 : 0);
    if (long) {
      this.fail(`It wrote a line of over ${LONGEST_BOT_LINE} characters: "${excerpt(long)}".`);
    } else if (unasked !== undefined) {
      const said = lines.slice(0, 2).map((line) => `"${excerpt(line.trim())}"`);
      this.fail(`It wrote more lines than it was asked for: ${said.join(', then ')}.`);
    } else if (lines.length > 0) {
      this.resolveAnswer?.(success(lines[0].trim()));
    }
  }

  private fail(reason: string): void {
    this.firstFailure ??= failure(reason);
    this.processTree.kill();
    this.resolveAnswer?.(this.firstFailure);
  }

  private async waitForClose(limitMs: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const limit = new Promise((resolve) => (timer = setTimeout(resolve, limitMs)));
    await Promise.race([this.whenClosed, limit]);
    clearTimeout(timer);
  }
}
