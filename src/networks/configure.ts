/** Fits a network's processing, and so its sizes, to data. */
import { type Dense, indicesBelow } from "../dense.ts";
import { rowExtremes, rowMoments, rowRanges } from "../rows.ts";
import { type Net, type Port, withLayer } from "./net.ts";
import { applyStep, type Gains, type ProcessStep, processedSize } from "./processing.ts";
import { withFittingWeights } from "./resize.ts";

/** A processing function with its parameters. A fitted step is one too, so it can be fitted again. */
export type ProcessFunction =
  | { readonly name: "mapminmax"; readonly ymin: number; readonly ymax: number }
  | { readonly name: "mapstd"; readonly ymean: number; readonly ystd: number }
  | { readonly name: "removeconstantrows"; readonly max_range: number }
  | { readonly name: "fixunknowns" };

export type ProcessName = ProcessFunction["name"];

/** Each function with MATLAB's default parameters. */
export const PROCESS_FUNCTIONS: { readonly [Name in ProcessName]: ProcessFunction & { name: Name } } = {
  mapminmax: { name: "mapminmax", ymin: -1, ymax: 1 },
  mapstd: { name: "mapstd", ymean: 0, ystd: 1 },
  removeconstantrows: { name: "removeconstantrows", max_range: 0 },
  fixunknowns: { name: "fixunknowns" },
};

/** Takes each row's origin and width to the new ones. A row without a usable width passes through. */
export function gainsOf(
  origins: Float64Array,
  widths: Float64Array,
  newOrigin: number,
  newWidth: number,
): Gains {
  const isUsable = (i: number): boolean => widths[i] > 0 && widths[i] < Infinity;
  return {
    gain: widths.map((width, i) => (isUsable(i) ? newWidth / width : 1)),
    xoffset: origins.map((origin, i) => (isUsable(i) ? origin : newOrigin)),
  };
}

function rowsWithNaN({ rows, data }: Dense): number[] {
  const found = new Set<number>();
  for (let at = 0; at < data.length; at++) if (Number.isNaN(data[at])) found.add(at % rows);
  return [...found].sort((a, b) => a - b);
}

export function fitStep<Name extends ProcessName>(
  process: ProcessFunction & { name: Name },
  samples: Dense,
): ProcessStep & { name: Name };
export function fitStep(process: ProcessFunction, samples: Dense): ProcessStep {
  switch (process.name) {
    case "mapminmax": {
      const [xmin, xmax] = rowExtremes(samples);
      const widths = xmax.map((max, i) => max - xmin[i]);
      const { name, ymin, ymax } = process;
      const { gain, xoffset } = gainsOf(xmin, widths, ymin, ymax - ymin);
      return { name, ymin, ymax, xmin, xmax, gain, xoffset };
    }
    case "mapstd": {
      const [xmean, xstd] = rowMoments(samples);
      const { name, ymean, ystd } = process;
      const { gain, xoffset } = gainsOf(xmean, xstd, ymean, ystd);
      return { name, ymean, ystd, xmean, xstd, gain, xoffset };
    }
    case "removeconstantrows": {
      const [min, max] = rowExtremes(samples);
      const keep = [...indicesBelow(samples.rows)].filter((i) => !(max[i] - min[i] <= process.max_range));
      return { ...process, keep, constants: min.map((low, i) => (low + max[i]) / 2) };
    }
    case "fixunknowns": {
      const xmeans = rowMoments(samples)[0].map((mean) => (Number.isNaN(mean) ? 0 : mean));
      return { ...process, unknown: rowsWithNaN(samples), xmeans };
    }
  }
}

/** The port for these samples, each function fitted to what the one before it gives. `dense(0, 0)` gives an unconfigured one. */
export function fitPort(functions: readonly ProcessFunction[], samples: Dense): Port {
  let processed = samples;
  const steps = functions.map((process, i) => {
    const step = fitStep(process, processed);
    if (i + 1 < functions.length) processed = applyStep(processed, step);
    return step;
  });
  return { size: samples.rows, range: rowRanges(samples), steps };
}

/** The range of each value after processing, as two columns. A flag of `fixunknowns` runs from 0 to 1. */
export function processedRange({ size, range, steps }: Port): Dense {
  const unbounded = new Float64Array(2 * size).fill(Infinity).fill(-Infinity, 0, size);
  return steps.reduce<Dense>((before, step) => {
    const after = applyStep(before, step);
    if (step.name === "fixunknowns") for (const [k, i] of step.unknown.entries()) after.data[i + k + 1] = 0;
    return after;
  }, range ?? { rows: size, columns: 2, data: unbounded });
}

/** The net with another input. Weights whose shape that changes become zeros. */
export function withInput(net: Net, input: Port): Net {
  return withFittingWeights({ ...net, input });
}

/** The net with another output, and a neuron in its last layer for each processed value. */
export function withOutput(net: Net, output: Port): Net {
  const resized = withLayer(net, net.layers.length - 1, { size: processedSize(output) });
  return withFittingWeights({ ...resized, output });
}
