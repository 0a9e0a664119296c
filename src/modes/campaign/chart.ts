import type { Run } from '../../domain/campaign/run';
import type { Surface } from '../../tui/paint/surface';
import { drawTitleBar } from '../../tui/widgets/screen-bars';
import { drawSea } from '../../tui/widgets/title-art';
import { nameOf } from './opponents';
import { BATTLES } from './dealer';
import { TIERS } from './tiers';

const ISLAND = { hill: '▄▄███▄', beach: '▄████████▄' };

/** A battle on the chart: fought, on offer, or still unknown. */
interface Port {
  readonly stage: number;
  /** From the top, so that the safest route is the northernmost. */
  readonly lane: number;
  readonly label: string;
  /** Whether the player's course leads to it. */
  readonly isOnCourse?: boolean;
}

/** The battles from west to east. `chosen` is the route on offer that the course would take. */
export function drawChart(surface: Surface, run: Run, chosen?: number): void {
  const { theme, width, height } = surface;
  const laneHeight = Math.max(1, Math.floor((height + 1) / 3));
  const hasIslands = laneHeight >= 4 && theme.hasColour && !theme.isAscii;
  const placeOf = ({ stage, lane }: Omit<Port, 'label'>): { x: number; y: number } => ({
    x: Math.floor(((stage - 0.5) * width) / BATTLES),
    y: ((height - 1) >> 1) + (lane - 1) * laneHeight + Number(hasIslands),
  });
  const ports = portsOf(run, chosen);
  const course = ports.filter(({ isOnCourse }) => isOnCourse);
  // On a small chart the course would be lost among waves.
  if (hasIslands) drawSea(surface);
  else surface.fill(theme.style('wave', 'sea'));
  course.forEach((port, at) => {
    const [from, to] = [placeOf(course[at - 1] ?? { stage: 0.5, lane: 1 }), placeOf(port)];
    // It turns in open water, midway between two names.
    for (let x = from.x; x < to.x; x += 2) {
      const way = Math.min(1, Math.max(0, (2 * (x - from.x)) / (to.x - from.x) - (at ? 0.5 : 0)));
      surface.put(x, Math.round(from.y + (to.y - from.y) * way), '●', theme.bold('flame', 'sea'));
    }
  });
  for (const port of ports) {
    const { x, y } = placeOf(port);
    const isHere = port === course.at(-1) && !run.isOver;
    const text = isHere ? `►${port.label} ` : ` ${hasIslands ? '' : '▲'}${port.label} `;
    if (hasIslands) {
      surface.write(x - 3, y - 2, ISLAND.hill, theme.style('grass', 'sea'));
      surface.write(x - 5, y - 1, ISLAND.beach, theme.style('sand', 'sea'));
    }
    const style = isHere
      ? theme.selected
      : port.isOnCourse
        ? theme.barTitle
        : theme.style('splash', 'sea');
    surface.write(x - (text.length >> 1), y, text, style);
  }
}

function portsOf(run: Run, chosen?: number): Port[] {
  return run.map.flatMap((stops, column) =>
    stops.map(({ opponent }, lane) => ({
      stage: column + 1,
      lane: stops.length === 1 ? 1 : lane,
      label: nameOf(opponent),
      isOnCourse: lane === (run.legAt(column)?.lane ?? (column + 1 === run.stage && chosen)),
    })),
  );
}

/** The title bar, with the lives and tools in hand under it. Returns what is left below. */
export function drawHeading(surface: Surface, run: Run): Surface {
  const { theme } = surface;
  const tier = `Tier ${run.tier}: ${TIERS[run.tier - 1].name}`;
  const body = drawTitleBar(surface, ['Campaign', tier], `BATTLE ${run.stage} OF ${BATTLES}`);
  body.write(1, 0, `Hull ${run.hull} of ${run.maxHull}`, theme.good);
  return body.part(0, 1);
}
