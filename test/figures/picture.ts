/** Reads back what a figure's SVG shows. */
import { inflateSync } from "node:zlib";
import { close, toSvg } from "radbas";
import { afterEach } from "vitest";

afterEach(() => void close("all"));

/** The contents of each group of a class. Groups of one class never nest, but others may nest in them. */
export function groups(name, svg = toSvg()) {
  return svg
    .split(`<g class="${name}">`)
    .slice(1)
    .map((rest) => {
      let depth = 1;
      for (const tag of rest.matchAll(/<g |<\/g>/g)) {
        depth += tag[0] === "</g>" ? -1 : 1;
        if (depth === 0) return rest.slice(0, tag.index);
      }
      throw new Error(`The group ${name} is not closed.`);
    });
}

/** The attributes of each element of a kind, with its text as `text`. */
export function elements(tag, svg = toSvg()) {
  return [...svg.matchAll(new RegExp(`<${tag} ([^>]*?)(?:/>|>(.*?)</${tag}>)`, "g"))].map(
    ([, attributes, content = ""]) => ({
      ...Object.fromEntries(
        [...attributes.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, key, value]) => [
          key,
          Number.isNaN(+value) ? value : +value,
        ]),
      ),
      text: content.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    }),
  );
}

export const texts = (svg = toSvg()) => elements("text", svg).map(({ text }) => text);

/** A path's pieces, each as its absolute points. */
export function pieces({ d }) {
  return d
    .split("M")
    .slice(1)
    .map((piece) =>
      piece
        .replace(/[mZ].*/, "")
        .split("L")
        .map((point) => point.split(" ").map(Number)),
    );
}

/** The plot box of flat axes, in pixels. */
export function plotBox(svg = toSvg()) {
  const corners = pieces(elements("path", svg).find((path) => path.class === "wall"))[0];
  const [xs, ys] = [0, 1].map((d) => corners.map((corner) => corner[d]));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** The pieces of the paths of the first plot of a type, in the data's units, given the limits of flat axes. */
export function drawn(type, [x0, x1, y0, y1]) {
  const { left, right, top, bottom } = plotBox();
  const tidy = (value) => Math.round(value * 100) / 100 + 0;
  const toData = ([x, y]) =>
    [x0 + ((x - left) / (right - left)) * (x1 - x0), y0 + ((bottom - y) / (bottom - top)) * (y1 - y0)].map(
      tidy,
    );
  return elements("path", groups(type)[0]).map((path) => pieces(path).map((piece) => piece.map(toData)));
}

/** Gives the colour, as `#rrggbbaa`, at fractions across and down the first embedded image. */
export function imageColors(svg = toSvg()) {
  const png = Buffer.from(elements("image", svg)[0].href.split(",")[1], "base64");
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const rows = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  return (across, down) => {
    const at = Math.floor(down * height) * (4 * width + 1) + 1 + 4 * Math.floor(across * width);
    return `#${rows.subarray(at, at + 4).toString("hex")}`;
  };
}
