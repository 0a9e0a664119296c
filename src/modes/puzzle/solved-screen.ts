import { clockText } from '../../formats/words';
import type { Actions, Binding } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import type { ScreenStage } from '../../tui/screen-stage';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import { ALSO_PRINTED, COPY_ASKED, drawTitleBar } from '../../tui/widgets/chrome';
import { SOLVED_KEYS } from './keys';
import type { Decision } from './logic/puzzle';
import { fitsIn, placesFor, puzzleScene } from './puzzle-view';
import type { PuzzleShow } from './screen';
import { survey } from './survey';

export interface SolvedShow extends PuzzleShow {
  /** Labels and values, to follow the time and the hints. */
  readonly facts: readonly (readonly [string, string])[];
  /** A result to copy. */
  readonly share?: string;
}

/** Ends when the player asks for another puzzle. */
export function showSolved(stage: ScreenStage, show: SolvedShow): Promise<void> {
  return stage.ask((another) => new SolvedScreen(stage.app, show, another));
}

class SolvedScreen extends Screen {
  readonly keymap = SOLVED_KEYS;
  private readonly grid: GridWidget;

  protected readonly actions: Actions<typeof SOLVED_KEYS> = {
    another: () => this.onAnother(),
    copy: () => this.copy(),
  };

  constructor(
    app: ScreenHost,
    private readonly setup: SolvedShow,
    private readonly onAnother: () => void,
  ) {
    super(app);
    this.grid = new GridWidget(setup.solving.puzzle.size);
  }

  override get keyLine(): readonly Binding[] {
    return this.setup.share ? super.keyLine : [SOLVED_KEYS.keys.another];
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { solving, stopwatch, details, facts, share = '' } = this.setup;
    const { puzzle, hints, checks } = solving;
    const body = drawTitleBar(surface, details, ['SOLVED', theme.selected]);
    const { board, side, below } = placesFor(body, puzzle);
    const filled = solving.decisions.map((mark): Decision => (mark === 'ship' ? mark : 'water'));
    const scene = puzzleScene(theme, puzzle, filled, survey(puzzle, filled));
    this.grid.draw(board, { ...scene, title: 'Puzzle' });
    const panel = side.framed('Solved', true).padded();
    let y = panel.paragraph(0, 'You found the whole fleet.', theme.good) + 1;
    const all: SolvedShow['facts'] = [
      ['Time', clockText(stopwatch.seconds)],
      ['Hints', String(hints)],
      ['Checks', String(checks)],
      ...facts,
    ];
    const values = panel.part(Math.max(...all.map(([label]) => label.length)) + 2, 0);
    for (const [label, value] of all) {
      panel.write(0, y, label, theme.dim);
      y = values.paragraph(y, value);
    }
    (fitsIn(below, share) ? below : panel.part(0, y + 1)).paragraph(0, share);
  }

  private copy(): void {
    if (!this.setup.share) return;
    this.app.copy(this.setup.share);
    this.app.notify(`${COPY_ASKED} ${ALSO_PRINTED}`);
  }
}
