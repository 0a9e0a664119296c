import type { Square } from '../../domain/square';
import { readSquares } from '../../formats/square-text';
import { counted } from '../../formats/words';
import type { ScreenHost } from '../screen';
import type { GridWidget } from '../widgets/board/grid-widget';
import { Prompt } from './prompt';

/** Asks for up to `most` squares by name, and moves the cursor to the last before `then`. */
export function askForSquares(
  app: ScreenHost,
  { grid, label, most = 1 }: { grid: GridWidget; label: string; most?: number },
  then: (squares: Square[]) => void = (): void => {},
): void {
  const accept = (text: string): string | undefined => {
    const squares = readSquares(text, grid.size);
    if (!squares.ok) return squares.problem;
    if (squares.value.length > most) return `Name no more than ${counted(most, 'square')}.`;
    grid.moveTo(squares.value[squares.value.length - 1]);
    then(squares.value);
    return undefined;
  };
  app.push(new Prompt(app, `${label} (row, then column):`, accept));
}
