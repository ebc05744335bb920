// Sizes follow from the figure's 560×420 pixels at 96 to the inch. Files are read back with other libraries.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { decode as decodePng } from "fast-png";
import jpeg from "jpeg-js";
import UTIF from "utif2";
import { describe, expect, test } from "vitest";
import { InstalledFonts } from "../../compat/figures/output/installed-fonts.ts";
import { Typesetter } from "../../compat/figures/output/typesetter.ts";
import { widthInEms } from "../../compat/figures/render/fonts.ts";
import { printing } from "../../compat/platform/node/printing.ts";
import { useScratchFolder } from "../support/scratch.ts";
import { runText } from "../support/scripts.ts";
import { elements, groups, texts } from "./picture.ts";

useScratchFolder();

const PLAIN = { size: 10, rise: 0, isBold: false, isItalic: false, color: "#000000" };
const fonts = new InstalledFonts(printing());
const hasFontFor = (character) => fonts.find(character.codePointAt(0), "Helvetica", PLAIN) !== undefined;
const RED_SQUARE = "fill([0 1 1 0], [0 0 1 1], 'r');";
const textOf = (name) => readFileSync(name, "latin1");

/** The decompressed streams of a PDF, joined. */
function streamsOf(name) {
  return [...textOf(name).matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)]
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"))
    .join("\n");
}

const pageOf = (name) => /\/MediaBox \[0 0 (\S+) (\S+)\]/.exec(textOf(name)).slice(1).map(Number);

const READERS = {
  png(file) {
    const { width, height, data, channels, resolution } = decodePng(file);
    return { width, height, data, channels, dpi: Math.round(resolution.x * 0.0254) };
  },
  jpg: (file) => ({ ...jpeg.decode(file), channels: 4, dpi: file[13] === 1 && file.readUInt16BE(14) }),
  tif(file) {
    const [image] = UTIF.decode(file);
    UTIF.decodeImage(file, image);
    return { ...image, channels: 3, dpi: image.t296[0] === 2 && image.t282[0][0] / image.t282[0][1] };
  },
};

function imageIn(name) {
  const image = READERS[name.slice(-3)](readFileSync(name));
  const { width, height, channels, data } = image;
  const at = (across, down) => channels * (Math.floor(down * height) * width + Math.floor(across * width));
  return {
    ...image,
    pixel: (across, down) => [...data.subarray(at(across, down), at(across, down) + channels)],
  };
}

describe.skipIf(!hasFontFor("0"))("with a font", () => {
  test.for([
    ["-dpng", "fig.png"],
    ["-djpeg", "fig.jpg"],
    ["-dtiff", "fig.tif"],
    ["-dtiffn", "fig.tif"],
  ])("print %s writes %s alone, with its resolution", ([device, name]) => {
    expect(runText(`${RED_SQUARE} print('fig', '${device}', '-r48')`).err).toBe("");
    const { width, height, dpi, pixel } = imageIn(name);
    expect([readdirSync("."), width, height, dpi]).toEqual([[name], 280, 210, 48]);
    expect(
      pixel(0.5, 0.5)
        .slice(0, 3)
        .map((level) => Math.round(level / 5) * 5),
    ).toEqual([255, 0, 0]);
  });

  test("a format that is not written leaves the files of the other formats alone", () => {
    for (const name of ["fig.png", "fig.svg"]) writeFileSync(name, "kept");
    const { err } = runText(
      "warning off; plot(1:3); print fig -depsc; savefig fig; saveas(gcf, 'fig', 'pcx')",
    );
    expect(readdirSync(".").sort()).toEqual([
      "fig.eps.svg",
      "fig.fig.svg",
      "fig.pcx.png",
      "fig.png",
      "fig.svg",
    ]);
    expect([textOf("fig.png"), textOf("fig.svg"), err.match(/Warning/g).length]).toEqual(["kept", "kept", 3]);
  });

  test("PaperPosition gives the printed size, and leaves the figure as it was", () => {
    const { workspace } = runText(
      "plot(1:3); set(gcf, 'PaperUnits', 'centimeters', 'PaperPosition', [0 0 8.89 6.35]); print a -dpng -r100; p = get(gcf, 'Position');",
    );
    expect(imageIn("a.png")).toMatchObject({ width: 350, height: 250 });
    expect([...workspace.p.data]).toEqual([680, 558, 560, 420]);
  });

  test("a clear figure is transparent in a PNG, and white in a JPEG", () => {
    runText("plot(1:3); set(gcf, 'Color', 'none'); print a -dpng -r24; print a -djpeg -r24");
    expect([imageIn("a.png").pixel(0, 0)[3], imageIn("a.jpg").pixel(0, 0)[0]]).toEqual([0, 255]);
  });

  test("a PDF holds paths and text in an embedded font, and no image", () => {
    runText(`${RED_SQUARE} title('Q'); saveas(gcf, 'a.pdf')`);
    expect(textOf("a.pdf")).toMatch(/^%PDF-.*\/FontFile/s);
    expect(textOf("a.pdf")).not.toContain("/Subtype /Image");
    // The square's fill, and the Q's entry in the map that lets the text be searched.
    expect(streamsOf("a.pdf")).toMatch(/1 0 0 scn\n.*? l\nh\nB/s);
    expect(streamsOf("a.pdf")).toContain("<0051>");
  });

  test.for([
    ["print a -dpdf", [612, 792]],
    ["set(gcf, 'PaperType', 'A4', 'PaperOrientation', 'landscape'); print a -dpdf -fillpage", [842, 595]],
    [
      "set(gcf, 'Units', 'inches'); p = get(gcf, 'Position'); set(gcf, 'PaperSize', p(3:4)); print a -dpdf",
      [420, 315],
    ],
    ["set(gcf, 'Position', [0 0 1200 400]); print a -dpdf", [900, 792]],
  ])("the page of %s is %j points", ([command, size]) => {
    runText(`plot(1:3); ${command}`);
    expect(pageOf("a.pdf").map(Math.round)).toEqual(size);
  });

  test.skipIf(!hasFontFor("真"))("a Chinese label embeds only its own characters", () => {
    expect(runText("plot(1:3); xlabel('真实值'); exportgraphics(gcf, 'a.pdf')").err).toBe("");
    expect(streamsOf("a.pdf")).toMatch(/<771f> <5b9e> <503c>/i);
    // A whole Chinese font takes several megabytes.
    expect(readFileSync("a.pdf").length).toBeLessThan(200_000);
  });

  test("a character that no font has is named, even under warning off", () => {
    expect(runText("warning off; title('\u{10fffd}'); exportgraphics(gcf, 'a.pdf')").err).toContain(
      "'\u{10fffd}'",
    );
  });

  test("exportgraphics can make grey, and can put one image in a PDF", () => {
    runText(`${RED_SQUARE} exportgraphics(gca, 'a.png', 'Colorspace', 'gray', 'Resolution', 24);
      exportgraphics(gca, 'a.pdf', 'ContentType', 'image', 'Resolution', 24)`);
    expect(imageIn("a.png").pixel(0.5, 0.5)).toEqual([76, 76, 76]);
    expect(textOf("a.pdf")).toContain("/Subtype /Image");
    expect(textOf("a.pdf")).not.toContain("/FontFile");
  });
});

const dejaVu = printing()
  .fontFiles()
  .filter((path) => path.endsWith("/DejaVuSans.ttf"));

test.skipIf(dejaVu.length === 0)(
  "with only DejaVu Sans, a line is narrowed to the room that Helvetica takes",
  () => {
    const typesetter = new Typesetter(new InstalledFonts({ ...printing(), fontFiles: () => dejaVu }));
    const text = "Predicted value";
    const width = 10 * widthInEms(text, "Helvetica", false);
    const [run] = typesetter.set({
      spans: [{ text, style: PLAIN }],
      family: "Helvetica",
      at: [0, 0],
      align: 1,
      width,
    });
    // Adobe's metrics of Helvetica give 6,948 thousandths of an em.
    expect(width).toBeCloseTo(69.48, 0);
    expect(run.transform[0]).toBeLessThan(0.95);
    expect(run.transform[4]).toBeCloseTo(-width, 9);
  },
);

test("without any font, text is refused rather than left out", () => {
  const typesetter = new Typesetter(new InstalledFonts({ ...printing(), fontFiles: () => [] }));
  expect(() => typesetter.set({ spans: [{ text: "1", style: PLAIN }], family: "Helvetica" })).toThrow(
    /no font/,
  );
});

test("in an SVG, a legend's text is held to a length that ends inside its box", () => {
  runText("plot(1:3); legend('A rather long name of a series'); saveas(gcf, 'a.svg')");
  const [legend] = groups("legend", textOf("a.svg"));
  const [[frame], [text]] = [elements("rect", legend), elements("text", legend)];
  expect(text.lengthAdjust).toBe("spacingAndGlyphs");
  expect(text.x + text.textLength).toBeLessThan(frame.x + frame.width);
});

test("exportgraphics of an axes writes that axes and its legend, cropped", () => {
  runText(`a = subplot(1, 2, 1); plot(1:3); title left; legend key; subplot(1, 2, 2); title right; sgtitle both;
    exportgraphics(a, 'a.svg'); exportgraphics(gcf, 'all.svg')`);
  const words = (name) => texts(textOf(name)).filter((text) => /[a-z]/.test(text));
  expect([words("a.svg"), words("all.svg")]).toEqual([
    ["left", "key"],
    ["both", "left", "right", "key"],
  ]);
  expect(Number(/width="(\d+)"/.exec(textOf("a.svg"))[1])).toBeLessThan(280);
});

test.for([
  ["saveas(gcf, 'a.xyz')", /the format must be/],
  ["print a -dpng -append", /'-append'/],
  ["print a b -dpng", /'b'/],
  ["print a -dpng -r100000", /100 million pixels/],
  ["exportgraphics(gcf, 'a.pdf', 'Colorspace', 'cmyk')", /Colorspace/],
])("%s is refused, and writes nothing", ([command, message]) => {
  expect(() => runText(`plot(1:3); ${command}`)).toThrow(message);
  expect(readdirSync(".")).toEqual([]);
});
