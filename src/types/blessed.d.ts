// The parts of blessed that the game uses. Its published typings cover
// neither single modules, which load much faster than the whole, nor the cell buffer.

declare module 'blessed/lib/widgets/screen' {
  /** Packed attributes, and a character. */
  export type Cell = [number, string];
  export type Row = Cell[] & { dirty?: boolean };

  export default class Screen {
    /** The screen in use. */
    static readonly global: Screen;
    constructor(options: object);
    readonly cols: number;
    readonly rows: number;
    readonly lines: Row[];
    /** What the terminal was last sent. */
    readonly olines: Row[];
    readonly tput: { brokenACS: boolean };
    readonly program: { flush(): void };
    draw(firstRow: number, lastRow: number): void;
    enter(): void;
    leave(): void;
    realloc(): void;
    destroy(): void;
    on(event: 'resize', listener: () => void): void;
  }
}
