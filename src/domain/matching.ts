/** For each vertex on the left of a bipartite graph, its neighbours on the right. */
type BipartiteGraph = readonly (readonly number[])[];

/** The vertices that alternating paths reach from the unmatched left ones. */
interface Reach {
  readonly left: Uint8Array;
  readonly right: Uint8Array;
}

const UNMATCHED = -1;

/**
 * Finds a maximum matching and returns its reach. By Kőnig's theorem the unreached left and the
 * reached right vertices are a minimum vertex cover, and all others a maximum independent set.
 */
export function reachedAfterMaximumMatching(graph: BipartiteGraph, rightCount: number): Reach {
  const mateOfLeft = new Int32Array(graph.length).fill(UNMATCHED);
  const mateOfRight = new Int32Array(rightCount).fill(UNMATCHED);
  const rootOf = new Int32Array(graph.length);
  const cameFrom = new Int32Array(rightCount);

  const augment = (end: number): void => {
    for (let right = end; right !== UNMATCHED;) {
      const left = cameFrom[right];
      const formerMate = mateOfLeft[left];
      mateOfRight[right] = left;
      mateOfLeft[left] = right;
      right = formerMate;
    }
  };

  // Each pass grows a tree from every unmatched left vertex at once, so few passes are needed.
  for (;;) {
    const reach = { left: new Uint8Array(graph.length), right: new Uint8Array(rightCount) };
    const queue = [...graph.keys()].filter((left) => mateOfLeft[left] === UNMATCHED);
    for (const root of queue) rootOf[root] = root;
    let grew = false;
    for (const left of queue) {
      reach.left[left] = 1;
      for (const right of graph[left]) {
        if (mateOfLeft[rootOf[left]] !== UNMATCHED) break;
        if (reach.right[right]) continue;
        reach.right[right] = 1;
        cameFrom[right] = left;
        const mate = mateOfRight[right];
        if (mate === UNMATCHED) {
          augment(right);
          grew = true;
        } else {
          rootOf[mate] = rootOf[left];
          queue.push(mate);
        }
      }
    }
    if (!grew) return reach;
  }
}
