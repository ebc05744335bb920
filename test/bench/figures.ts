/** Times the largest figures, from the plotting call to the SVG text: `npx tsx test/bench/figures.ts`. */
import {
  close,
  colon,
  cumsum,
  imagesc,
  peaks,
  plot,
  rand,
  randn,
  scatter,
  setFigureFolder,
  surf,
  toSvg,
} from "radbas";

setFigureFolder(null);
const count = 1e6;
const [x, noise, other] = [colon(1, count), randn(1, count), randn(1, count)];
const [walk, hills, spikes, pixels] = [cumsum(noise), peaks(300), rand(300), rand(2000)];

const figures = {
  "line, 1,000,000 points of a random walk": () => plot(x, walk),
  "line, 1,000,000 points of noise": () => plot(x, noise),
  "line, 1,000,000 points in random order": () => plot(other, noise),
  "scatter, 1,000,000 points": () => scatter(other, noise),
  "surface, 300×300, smooth": () => surf(hills),
  "surface, 300×300, noise": () => surf(spikes),
  "image, 2000×2000, noise": () => imagesc(pixels),
};

for (const [name, draw] of Object.entries(figures)) {
  const start = performance.now();
  draw();
  const { length } = toSvg();
  const seconds = (performance.now() - start) / 1000;
  console.log(`${name.padEnd(42)} ${seconds.toFixed(2)} s ${(length / 1e6).toFixed(2).padStart(6)} MB`);
  close();
}
