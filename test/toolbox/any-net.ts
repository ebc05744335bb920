// Random networks of every structure, for tests of what must hold for all of them.
import { fitPort, INPUT, PROCESS_FUNCTIONS, processedSize, TRANSFERS } from "../../src/networks/index.ts";
import { uniform } from "../engine/plain.ts";

const WEIGHT_FUNCTIONS = ["dotprod", "dotprod", "normprod", "dist", "negdist"];

/** A net with three inputs, two outputs and random layers, connections and processing. */
export function anyNet(seed) {
  const draw = uniform(seed);
  const pick = (list) => list[Math.floor(draw() * list.length)];
  const matrix = (rows, columns) => ({
    rows,
    columns,
    data: new Float64Array(rows * columns).map(() => 2 * draw() - 1),
  });
  const port = (rows) => {
    const data = matrix(rows, 6);
    // One row is constant, and another has an unknown value.
    for (let j = 0; j < 6; j++) data.data[j * rows] = 4;
    data.data[1] = Number.NaN;
    const { fixunknowns, removeconstantrows, mapminmax, mapstd } = PROCESS_FUNCTIONS;
    return fitPort(
      [fixunknowns, removeconstantrows, pick([mapminmax, mapstd])].filter(() => draw() < 0.6),
      data,
    );
  };
  const [input, output] = [port(3), port(2)];
  const sizes = [processedSize(input), ...pick([[], [3], [4, 2]]), processedSize(output)];
  const layers = sizes.slice(1).map((size, i) => {
    const sources = Array.from({ length: i + 1 }, (_, k) => INPUT + k).filter(
      (source) => source === i - 1 || draw() < 0.5,
    );
    const link = (source) => ({
      source,
      weightFunction: pick(WEIGHT_FUNCTIONS),
      weights: matrix(size, sizes[source + 1]),
    });
    const feedback = {
      source: i,
      delays: [1, 2],
      weightFunction: "dotprod",
      weights: matrix(size, 2 * size),
    };
    const netInput = pick(["netsum", "netsum", "netprod"]);
    return {
      size,
      connections: [...sources.map(link), ...(netInput === "netsum" && draw() < 0.2 ? [feedback] : [])],
      bias: draw() < 0.8 ? matrix(size, 1) : undefined,
      netInput,
      transfer: Object.keys(TRANSFERS)[(seed + 5 * i) % Object.keys(TRANSFERS).length],
    };
  });
  return { input, layers, output };
}
