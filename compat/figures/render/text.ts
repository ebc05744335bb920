import { toTexts } from "../../language/values/convert.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Paint } from "../model/paint.ts";
import type { Properties } from "../model/properties.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import type { Canvas } from "./canvas.ts";
import { type Box, boxAround, type Point, through, turnedAbout } from "./drawing.ts";
import { widthInEms } from "./fonts.ts";
import { outlineOf, paintCss } from "./palette.ts";
import { type Span, type Style, typeset } from "./tex.ts";

/** Which point of a text is placed: from 0 to 1 across it, and from 0 to 1 down it. */
export type Anchor = readonly [across: number, down: number];

/** The room between a text and its frame, in pixels. */
const PADDING: number = 2.5;

interface Line {
  readonly spans: readonly Span[];
  /** Down from the top of the text. */
  readonly baseline: number;
  readonly width: number;
}

/** A text that has been typeset in the font of a graphics object, and so knows its size. */
export class TextBlock {
  readonly width: number = 0;
  readonly height: number = 0;
  readonly #lines: Line[] = [];
  readonly #style: Style;
  readonly #owner: Graphic;

  constructor(
    text: string,
    owner: Graphic,
    interpreter: Properties["Interpreter"] = owner.prop("Interpreter"),
    color: Paint = owner.prop("Color"),
    scale: number = 1,
  ) {
    this.#owner = owner;
    this.#style = {
      size: scale * owner.prop("FontSize") * PIXELS_PER_POINT,
      rise: 0,
      isBold: /^(b|demi)/.test(owner.prop("FontWeight")),
      isItalic: owner.prop("FontAngle") !== "normal",
      color: paintCss(color),
    };
    for (const spans of text === "" ? [] : typeset(text, this.#style, interpreter)) {
      const styles = spans.length > 0 ? spans.map((span) => span.style) : [this.#style];
      const baseline = this.height + Math.max(...styles.map(({ size, rise }) => 0.93 * size + rise));
      const width = spans.reduce(
        (sum, { text, style }) => sum + style.size * widthInEms(text, owner.prop("FontName"), style.isBold),
        0,
      );
      this.#lines.push({ spans, baseline, width });
      this.height = baseline + Math.max(...styles.map(({ size, rise }) => 0.24 * size - rise));
      this.width = Math.max(this.width, width);
    }
  }

  /** The `String` of a text object; nothing if it is hidden. */
  static of(text: Graphic, scale: number = 1): TextBlock {
    const lines = text.isOn("Visible") ? toTexts(text.prop("String"), "String") : [];
    return new TextBlock(lines.join("\n"), text, undefined, undefined, scale);
  }

  /** Its corners in turn, with some room around it, turned anticlockwise by `degrees` about its anchor. */
  #corners(at: Point, [across, down]: Anchor, degrees: number, padding: number = 0): Point[] {
    const [left, top] = [at[0] - across * this.width - padding, at[1] - down * this.height - padding];
    const [right, bottom] = [left + this.width + 2 * padding, top + this.height + 2 * padding];
    const corners: Point[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return corners.map((corner) => turnedAbout(at, degrees, corner));
  }

  boxAt(at: Point, anchor: Anchor, degrees: number = 0): Box {
    return boxAround(this.#corners(at, anchor, degrees));
  }

  draw(canvas: Canvas, at: Point, anchor: Anchor, degrees: number = 0): void {
    const owner = this.#owner;
    const box = this.boxAt(at, anchor, degrees);
    if (owner.type === "text") canvas.placements.set(owner, { box, at });
    if (this.width === 0) return;
    if (owner.type === "text" && (owner.isSet("BackgroundColor") || owner.isSet("EdgeColor"))) {
      const ink = { fill: paintCss(owner.prop("BackgroundColor")), ...outlineOf(owner, "EdgeColor") };
      canvas.path(`${through(...this.#corners(at, anchor, degrees, PADDING))}Z`, ink);
    }
    const look = { style: this.#style, family: owner.prop("FontName"), align: anchor[0], degrees, pivot: at };
    const top = at[1] - anchor[1] * this.height;
    for (const { spans, baseline, width } of this.#lines)
      canvas.add({ kind: "text", spans, width, at: [at[0], top + baseline], ...look });
    canvas.occupy(box);
  }
}

/** A title or label, made smaller if it would be wider than `room`. */
export function fittedText(text: Graphic, room: number): TextBlock {
  const block = TextBlock.of(text);
  return block.width > room ? TextBlock.of(text, Math.max(0.5, room / block.width)) : block;
}

/** The anchor that a text object's alignments ask for. */
export function anchorOf(text: Graphic): Anchor {
  const across = { left: 0, center: 0.5, right: 1 }[text.prop("HorizontalAlignment")];
  return [
    across,
    { top: 0, cap: 0.15, middle: 0.5, baseline: 0.8, bottom: 1 }[text.prop("VerticalAlignment")],
  ];
}

/** The anchor that puts a text on the side of its point to which `direction` leads. */
export function anchorBeside([x, y]: Point): Anchor {
  const side = (step: number): number => (step > 0.2 ? 0 : step < -0.2 ? 1 : 0.5);
  return [side(x), side(y)];
}
