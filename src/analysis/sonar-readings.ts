import type { GameObserver } from '../domain/game';
import { Grid } from '../domain/grid';
import { distanceBetween } from '../domain/ship';
import type { Shot, Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';

/** Works out which squares a hunt's sonar readings rule out, and where a ship must be. */
export class SonarReadings implements GameObserver {
  /** The unknown squares at the distance of the latest unexplained reading. One holds a ship. */
  candidateSquares: readonly Square[] = [];
  private readonly provenEmpty: Grid<boolean>;
  /** Readings whose ship is not yet found. Any hit at a reading's distance counts as finding it. */
  private unexplainedReadings: Shot[] = [];

  constructor(private readonly view: TargetView) {
    this.provenEmpty = Grid.filled(view.size, false);
    this.onVolley(view);
  }

  /** Whether the square must be empty, being nearer to a miss than that miss's sonar distance. */
  rulesOut(square: Square): boolean {
    return this.view.knowledge.at(square) === 'unknown' && this.provenEmpty.at(square);
  }

  onVolley({ shots }: Pick<Volley, 'shots'>): void {
    for (const shot of shots) this.recordShot(shot);
    const { size, knowledge } = this.view;
    const last = this.unexplainedReadings.at(-1);
    const isOpen = (square: Square): boolean =>
      knowledge.at(square) === 'unknown' && !this.provenEmpty.at(square);
    // Nearer squares are ruled out or fired at, so only those at the exact distance remain.
    this.candidateSquares = last ? size.perimeter([last.square], last.distance).filter(isOpen) : [];
  }

  private recordShot(shot: Shot): void {
    const { square, hit, distance } = shot;
    if (hit) {
      this.unexplainedReadings = this.unexplainedReadings.filter(
        (reading) => distanceBetween([reading.square], [square]) !== reading.distance,
      );
    } else if (distance) {
      this.unexplainedReadings.push(shot);
      const nearer = this.view.size.perimeter([square], distance - 1);
      for (const near of nearer) this.provenEmpty.set(near, true);
    }
  }
}
