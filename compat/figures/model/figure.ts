import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "./axes.ts";
import { Graphic } from "./graphic.ts";
import { FIGURE } from "./kinds.ts";
import type { TiledLayout } from "./tiled-layout.ts";

/** A figure. Its children are axes and annotations. */
export class Figure extends Graphic {
  layout: TiledLayout | undefined;
  /** It is larger for a figure that was opened later. */
  readonly openedAt: number;
  #current: Axes | undefined;
  readonly #onClose: ((figure: Figure) => void) | undefined;

  constructor(root: Graphic, onClose?: (figure: Figure) => void) {
    super(FIGURE, root);
    this.openedAt = root.revision;
    this.#onClose = onClose;
  }

  override delete(): void {
    if (this.isDeleted) return;
    super.delete();
    this.#onClose?.(this);
  }

  get allAxes(): Axes[] {
    return this.children.filter((child) => child instanceof Axes);
  }

  get annotations(): Graphic[] {
    return this.children.filter((child) => !(child instanceof Axes));
  }

  get currentAxes(): Axes | undefined {
    return this.#current?.isDeleted === false ? this.#current : this.allAxes.at(-1);
  }

  set currentAxes(axes: Axes) {
    this.#current = axes;
  }

  /** Adds an axes and makes it the current one. */
  addAxes(): Axes {
    this.#current = this.add(new Axes(this));
    return this.#current;
  }

  /** Empties the figure, as `clf` does. */
  wipe(): void {
    this.clear();
    this.layout = undefined;
    this.part("title").reset();
  }

  protected override read(name: string): Value {
    return name === "CurrentAxes" ? (this.currentAxes ?? new Matrix(0, 0)) : super.read(name);
  }

  protected override write(name: string, value: Value): void {
    if (name === "CurrentAxes" && value instanceof Axes) this.#current = value;
    else super.write(name, value);
  }
}
