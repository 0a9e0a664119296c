import type { GameObserver } from '../domain/game';
import { Grid } from '../domain/grid';
import { distanceBetween } from '../domain/ship';
import type { Shot, Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';

/** Works out which squares a hunt's sonar readings rule out, and where a ship must be. */
export class SonarReadings implements GameObserver {
  /** The unknown squares at the distance of the latest unexplained reading. One holds a ship. */
  ring: readonly Square[] = [];
  private readonly empty: Grid<boolean>;
  /** Readings whose ship is not yet found. Any hit at a reading's distance counts as finding it. */
  private unanswered: Shot[] = [];

  constructor(private readonly view: TargetView) {
    this.empty = Grid.filled(view.size, false);
    this.onVolley(view);
  }

  /** Whether the square must be empty, being nearer to a miss than that miss's sonar distance. */
  rulesOut(square: Square): boolean {
    return this.view.knowledge.at(square) === 'unknown' && this.empty.at(square);
  }

  onVolley({ shots }: Pick<Volley, 'shots'>): void {
    for (const shot of shots) this.record(shot);
    const { size, knowledge } = this.view;
    const last = this.unanswered.at(-1);
    const isOpen = (square: Square): boolean =>
      knowledge.at(square) === 'unknown' && !this.empty.at(square);
    // Nearer squares are ruled out or fired at, so only those at the exact distance remain.
    this.ring = last ? size.perimeter([last.square], last.distance).filter(isOpen) : [];
  }

  private record(shot: Shot): void {
    const { square, hit, distance } = shot;
    if (hit) {
      this.unanswered = this.unanswered.filter(
        (reading) => distanceBetween([reading.square], [square]) !== reading.distance,
      );
    } else if (distance) {
      this.unanswered.push(shot);
      const nearer = this.view.size.perimeter([square], distance - 1);
      for (const near of nearer) this.empty.set(near, true);
    }
  }
}
