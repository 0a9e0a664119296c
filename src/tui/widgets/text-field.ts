import { splitIntoCharacters, countFitting } from '../../formats/text-width';
import type { Surface } from '../paint/surface';

const MAX_TEXT_LENGTH = 4096;

/** One line of typed text. */
export class TextField {
  text: string = '';

  constructor(
    private readonly onChange: () => void,
    private readonly lineBreak?: string,
  ) {}

  /** Handles a key. Returns false if the key does not edit text. */
  press(key: string): boolean {
    if (key === 'backspace') this.setText(splitIntoCharacters(this.text).slice(0, -1).join(''));
    else if (key === 'ctrl-u') this.setText('');
    else if ([...key].length === 1) this.insert(key);
    else return false;
    return true;
  }

  /**
   * Adds text. Only the first line of a paste is kept, unless the field has a `lineBreak` to join
   * the lines with.
   */
  insert(text: string): void {
    const lines = text.split(/[\r\n]/);
    const taken = this.lineBreak ? lines.filter(Boolean).join(this.lineBreak) : lines[0];
    this.setText((this.text + taken).slice(0, MAX_TEXT_LENGTH));
  }

  /** If the text is too long for the line, only its end is shown. */
  draw(line: Surface, label: string): void {
    const { theme } = line;
    const start = line.write(0, 0, `${label} `, theme.accent);
    const room = Math.max(1, line.width - start - 2);
    const characters = splitIntoCharacters(this.text);
    const hidden = characters.length - countFitting(characters.toReversed(), room);
    const shown = (hidden > 0 ? '…' : '') + characters.slice(hidden).join('');
    const cursorX = line.write(start, 0, shown, theme.strong);
    line.put(cursorX, 0, ' ', theme.selected);
  }

  setText(text: string): void {
    this.text = text;
    this.onChange();
  }
}
