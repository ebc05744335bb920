import { toTexts } from "../../language/values/convert.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Paint } from "../model/paint.ts";
import type { Properties } from "../model/properties.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import {
  type Box,
  boxAround,
  type Canvas,
  element,
  escapeMarkup,
  type Point,
  rectangleOf,
  round,
} from "./canvas.ts";
import { FONT_FAMILY, widthInEms } from "./fonts.ts";
import { outlineOf, paintCss } from "./palette.ts";
import { type Span, type Style, typeset } from "./tex.ts";

/** Which point of a text is placed: from 0 to 1 across it, and from 0 to 1 down it. */
export type Anchor = readonly [across: number, down: number];

interface Line {
  readonly spans: readonly Span[];
  /** Down from the top of the text. */
  readonly baseline: number;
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
        (sum, { text, style }) => sum + style.size * widthInEms(text, style.isBold),
        0,
      );
      this.#lines.push({ spans, baseline });
      this.height = baseline + Math.max(...styles.map(({ size, rise }) => 0.24 * size - rise));
      this.width = Math.max(this.width, width);
    }
  }

  /** The `String` of a text object; nothing if it is hidden. */
  static of(text: Graphic, scale: number = 1): TextBlock {
    const lines = text.isOn("Visible") ? toTexts(text.prop("String"), "String") : [];
    return new TextBlock(lines.join("\n"), text, undefined, undefined, scale);
  }

  /** The box that it takes, turned anticlockwise by `degrees` about its anchor. */
  boxAt([x, y]: Point, [across, down]: Anchor, degrees: number = 0): Box {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return boxAround(
      [0, 1, 2, 3].map((corner): Point => {
        const [dx, dy] = [((corner & 1) - across) * this.width, ((corner >> 1) - down) * this.height];
        return [x + dx * cos + dy * sin, y - dx * sin + dy * cos];
      }),
    );
  }

  #markup(spans: readonly Span[]): string {
    const base = this.#style;
    return spans
      .map(({ text, style }, k) => {
        const drop = (spans[k - 1]?.style.rise ?? 0) - style.rise;
        if (style === base && drop === 0) return escapeMarkup(text);
        const attributes = {
          dy: drop || undefined,
          "font-size": style.size === base.size ? undefined : style.size,
          "font-weight": style.isBold === base.isBold ? undefined : style.isBold ? "bold" : "normal",
          "font-style": style.isItalic === base.isItalic ? undefined : style.isItalic ? "italic" : "normal",
          fill: style.color === base.color ? undefined : style.color,
        };
        return element("tspan", attributes, escapeMarkup(text));
      })
      .join("");
  }

  draw(canvas: Canvas, at: Point, anchor: Anchor, degrees: number = 0): void {
    if (this.width === 0) return;
    const [x, y] = at;
    const { size, isBold, isItalic, color } = this.#style;
    const owner = this.#owner;
    const family = owner.prop("FontName").replace(/['"\\;]/g, "");
    const transform = degrees === 0 ? undefined : `rotate(${round(-degrees)} ${round(x)} ${round(y)})`;
    const box = this.boxAt(at, anchor);
    if (owner.type === "text" && (owner.isSet("BackgroundColor") || owner.isSet("EdgeColor"))) {
      const padded = { left: box.left - 3, top: box.top - 2, right: box.right + 3, bottom: box.bottom + 2 };
      const fill = paintCss(owner.prop("BackgroundColor"));
      canvas.add("rect", { ...rectangleOf(padded), transform, fill, ...outlineOf(owner, "EdgeColor") });
    }
    for (const { spans, baseline } of this.#lines) {
      const attributes = {
        x,
        y: box.top + baseline,
        transform,
        "text-anchor": anchor[0] === 0 ? undefined : anchor[0] === 1 ? "end" : "middle",
        "font-family": family === "Helvetica" ? undefined : `'${family}', ${FONT_FAMILY}`,
        "font-size": size,
        "font-weight": isBold ? "bold" : undefined,
        "font-style": isItalic ? "italic" : undefined,
        fill: color,
        "xml:space": spans.some(({ text }) => /^ | $| {2}/.test(text)) ? "preserve" : undefined,
      };
      canvas.add("text", attributes, this.#markup(spans));
    }
    canvas.occupy(this.boxAt(at, anchor, degrees));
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
