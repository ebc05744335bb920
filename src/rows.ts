/** Statistics and scaling of each row, which is one variable across all samples. NaN counts as missing. */
import type { Dense } from "./dense.ts";

const BAND: number = 64;

/** The least and the greatest value of each row as two columns, as MATLAB's `minmax` gives them. */
export function rowRanges({ rows, data }: Dense): Dense {
  const ranges = new Float64Array(2 * rows);
  // A band of columns at a time, so that a row's extremes stay in registers and the band in the cache.
  for (let start = 0; start === 0 || start < data.length; start += BAND * rows || 1) {
    const end = Math.min(start + BAND * rows, data.length);
    for (let i = 0; i < rows; i++) {
      let least = start === 0 ? Infinity : ranges[i];
      let greatest = start === 0 ? -Infinity : ranges[rows + i];
      for (let at = start + i; at < end; at += rows) {
        const x = data[at];
        if (x < least) least = x;
        if (x > greatest) greatest = x;
      }
      ranges[i] = least;
      ranges[rows + i] = greatest;
    }
  }
  for (let i = 0; i < rows; i++) if (ranges[i] > ranges[rows + i]) ranges[i] = ranges[rows + i] = NaN;
  return { rows, columns: 2, data: ranges };
}

export function rowExtremes(samples: Dense): [min: Float64Array, max: Float64Array] {
  const { rows, data } = rowRanges(samples);
  return [data.slice(0, rows), data.slice(rows)];
}

/** Each row's mean, and its standard deviation with the divisor N − 1. */
export function rowMoments(samples: Dense): [mean: Float64Array, deviation: Float64Array] {
  const { rows, data } = samples;
  const [min, max] = rowExtremes(samples);
  const mean = new Float64Array(rows);
  const deviation = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    let count = 0;
    let sum = 0;
    for (let k = i; k < data.length; k += rows) {
      if (Number.isNaN(data[k])) continue;
      count++;
      sum += data[k];
    }
    // A rounded mean would give a constant row a tiny deviation, and scaling would blow that up.
    const centre = min[i] === max[i] ? min[i] : sum / count;
    let squares = 0;
    for (let k = i; k < data.length; k += rows) {
      if (!Number.isNaN(data[k])) squares += (data[k] - centre) * (data[k] - centre);
    }
    mean[i] = centre;
    deviation[i] = count === 0 ? NaN : Math.sqrt(squares / Math.max(1, count - 1));
  }
  return [mean, deviation];
}
