/** A rectangle in pixels, with y pointing down. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Point = readonly [x: number, y: number];

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Text that stays text in SVG and HTML. Characters that XML forbids are left out. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A length to a hundredth of a pixel. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}

/** An element. `content` is markup already; the attributes are escaped here. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let start = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      start += ` ${key}="${typeof value === "number" ? round(value) : escapeMarkup(value)}"`;
  }
  return content === undefined ? `${start}/>` : `${start}>${content}</${name}>`;
}

export function rectangleOf({ left, top, right, bottom }: Box): Attributes {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The path through some points. */
export function through(...points: Point[]): string {
  return `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join("L")}`;
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [0, 1].map((d) => points.map((point) => point[d]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Collects elements, and how far those that need room reach. */
export class Canvas {
  readonly bounds: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  markup: string = "";
  readonly #occupied: Box[] = [];

  add(name: string, attributes: Attributes, content?: string): void {
    this.markup += `${element(name, attributes, content)}\n`;
  }

  occupy(box: Box): void {
    const { bounds } = this;
    this.#occupied.push(box);
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  }

  /** Adds what `draw` draws as a group with a class, unless that is nothing. */
  group(name: string, draw: (canvas: Canvas) => void): void {
    const inner = new Canvas();
    draw(inner);
    if (inner.markup !== "") this.add("g", { class: name }, `\n${inner.markup}`);
    for (const box of inner.#occupied) this.occupy(box);
  }

  /** The top of all that is occupied between two values of x. */
  topBetween(left: number, right: number): number {
    return this.#occupied.reduce(
      (top, box) => (box.right > left && box.left < right ? Math.min(top, box.top) : top),
      Infinity,
    );
  }
}
