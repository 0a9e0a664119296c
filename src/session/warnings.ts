/** Troubles that do not stop play. Each topic is reported once, however often it recurs. */
export class Warnings {
  private readonly topics: Set<string> = new Set();

  /** A front end that owns the screen replaces `listener` with its own. */
  constructor(public listener: (message: string) => void) {}

  report(topic: string, message: string): void {
    if (this.topics.has(topic)) return;
    this.topics.add(topic);
    this.listener(message);
  }
}
