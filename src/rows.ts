/** Statistics and scaling of each row, which is one variable across all samples. NaN counts as missing. */
import { type Dense, dense } from "./dense.ts";

export function rowExtremes({ rows, data }: Dense): [min: Float64Array, max: Float64Array] {
  const min = new Float64Array(rows).fill(NaN);
  const max = new Float64Array(rows).fill(NaN);
  for (let start = 0; start < data.length; start += rows) {
    for (let i = 0; i < rows; i++) {
      const x = data[start + i];
      if (x < min[i] || Number.isNaN(min[i])) min[i] = x;
      if (x > max[i] || Number.isNaN(max[i])) max[i] = x;
    }
  }
  return [min, max];
}

/** The extremes as two columns, as MATLAB's `minmax` gives them. */
export function rowRanges(samples: Dense): Dense {
  const [min, max] = rowExtremes(samples);
  const ranges = dense(samples.rows, 2);
  ranges.data.set(min);
  ranges.data.set(max, samples.rows);
  return ranges;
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
