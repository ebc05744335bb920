/** The grids of self-organising maps. Positions have a row for each dimension and a column for each neuron. */
import { type Dense, dense } from "../dense.ts";
import { GRID_TOLERANCE } from "./rules/competitive.ts";

/** The first dimension varies fastest. */
export function squareGrid(sides: readonly number[]): Dense {
  const positions = dense(
    sides.length,
    sides.reduce((count, side) => count * side, 1),
  );
  for (let neuron = 0, at = 0; neuron < positions.columns; neuron++) {
    let rest = neuron;
    for (const side of sides) {
      positions.data[at++] = rest % side;
      rest = Math.floor(rest / side);
    }
  }
  return positions;
}

/** Every second row, or plane, is shifted into the hollows of the one before, so that all neighbours are 1 apart. */
export function hexagonalGrid(sides: readonly number[]): Dense {
  const positions = squareGrid(sides);
  const { rows, data } = positions;
  // The centre of a regular simplex in the dimensions so far.
  let hollow: number[] = [];
  for (let d = 0; d < rows; d++) {
    const spacing = Math.sqrt(1 - hollow.reduce((sum, x) => sum + x * x, 0));
    for (let at = 0; at < data.length; at += rows) {
      if (data[at + d] % 2 === 1) for (let k = 0; k < d; k++) data[at + k] += hollow[k];
      data[at + d] *= spacing;
    }
    hollow = [...hollow, spacing / (d + 2)];
  }
  return positions;
}

/** For each two positions, `add` folds the magnitudes of their differences. */
function foldDifferences(
  { rows, columns, data }: Dense,
  add: (total: number, difference: number) => number,
): Dense {
  const result = dense(columns, columns);
  for (let j = 0, at = 0; j < columns; j++) {
    for (let i = 0; i < columns; i++, at++)
      for (let d = 0; d < rows; d++)
        result.data[at] = add(result.data[at], Math.abs(data[d + i * rows] - data[d + j * rows]));
  }
  return result;
}

/** The largest difference in any one dimension. */
export function boxDistances(positions: Dense): Dense {
  return foldDifferences(positions, Math.max);
}

/** The fewest links between each two positions, where a link joins those at most 1 apart. With no path it is their number. */
export function linkDistances(positions: Dense): Dense {
  const count = positions.columns;
  const squares = foldDifferences(positions, (sum, difference) => sum + difference * difference).data;
  const all = Array.from({ length: count }, (_, i) => i);
  const neighbours = all.map((j) =>
    all.filter((i) => Math.sqrt(squares[i + j * count]) <= 1 + GRID_TOLERANCE),
  );
  const result = dense(count, count);
  for (const origin of all) {
    const links = result.data.subarray(origin * count, (origin + 1) * count).fill(count);
    links[origin] = 0;
    const queue = [origin];
    for (const reached of queue) {
      for (const next of neighbours[reached]) {
        if (links[next] < count) continue;
        links[next] = links[reached] + 1;
        queue.push(next);
      }
    }
  }
  return result;
}
