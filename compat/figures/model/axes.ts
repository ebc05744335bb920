import { MatlabError } from "../../language/errors.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import type { RankedArray } from "../../library/arrays/ranked-array.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import { Graphic } from "./graphic.ts";
import type { Kind } from "./kind.ts";
import { AXES, POLAR_AXES, RULER } from "./kinds.ts";
import type { Legend } from "./legend.ts";
import { colorAt } from "./paint.ts";
import { toRow } from "./readers.ts";
import { parseRulerName } from "./ruler-names.ts";
import { gridSlot, type Slot, slotIn } from "./slot.ts";
import { figureSize } from "./units.ts";

/** An axes. Its children are the plots; its rulers hold the limits, ticks and labels. */
export class Axes extends Graphic {
  slot: Slot = gridSlot(1, 1, [1]);
  /** The rulers of x, y and z. After `yyaxis`, y's is that of the active side. */
  rulers: Graphic[] = this.#newRulers();
  /** The y ruler, and after `yyaxis` the one on the right as well. */
  sides: Graphic[] = [this.rulers[1]];
  legend: Legend | undefined;
  colorbar: Graphic | undefined;
  /** For x, y and z, the axes that `linkaxes` keeps at the same limits as this one. */
  readonly links: (readonly Axes[])[] = [[], [], []];
  /** For a ruler of dates, durations or categories, an array of that kind. */
  readonly scales: WeakMap<Graphic, RankedArray> = new WeakMap();
  readonly #sideOf: WeakMap<Graphic, Graphic> = new WeakMap();

  constructor(figure: Graphic) {
    super(AXES, figure);
  }

  #newRulers(): Graphic[] {
    return [0, 1, 2].map(() => new Graphic(RULER, this));
  }

  override get axes(): Axes {
    return this;
  }

  override get isInAxes(): boolean {
    return true;
  }

  get isPolar(): boolean {
    return this.kind === POLAR_AXES;
  }

  /** Whether it is seen from above, with x across and y up. */
  get isPlan(): boolean {
    return !this.isPolar && this.prop("View").data.join() === "0,90";
  }

  get isHeld(): boolean {
    return this.prop("NextPlot") === "add";
  }

  /** Whether it is seen along one of its three directions. */
  get isFlat(): boolean {
    return this.prop("View").data.every((angle) => angle % 90 === 0);
  }

  /** The width and height of its position, in pixels. */
  get pixelSize(): number[] {
    const { data } = this.prop("Position");
    return figureSize(this.figure).map((length, d) => length * data[d + 2]);
  }

  /** The three rulers against which a plot is drawn. */
  rulersOf(plot: Graphic): Graphic[] {
    return this.rulers.with(1, this.#sideOf.get(plot) ?? this.sides[0]);
  }

  /** 0, 1 or 2 for a ruler of x, y or z. */
  dimensionOf(ruler: Graphic): number {
    return this.sides.includes(ruler) ? 1 : this.rulers.indexOf(ruler);
  }

  override add<Child extends Graphic>(plot: Child): Child {
    if (this.sides.length > 1) this.#sideOf.set(plot, this.rulers[1]);
    this.legend?.notice(plot);
    return super.add(plot);
  }

  /** Makes the left (0) or right (1) y ruler the one that later calls use. */
  chooseSide(side: number): void {
    if (this.sides.length === 1) {
      this.sides.push(new Graphic(RULER, this).put({ Location: "right" }));
      for (const [k, ruler] of this.sides.entries())
        ruler.put({ Color: colorAt(this.prop("ColorOrder"), k) });
      this.put({ Box: "on" });
    }
    this.rulers[1] = this.sides[side];
  }

  /** Makes way for a new plot, unless `hold` is on. */
  prepare(): void {
    if (this.isHeld) return;
    if (this.sides.length > 1 || this.prop("NextPlot") === "replacechildren") {
      this.clear((plot) => this.rulersOf(plot)[1] === this.rulers[1]);
      this.put({ ColorOrderIndex: 1 });
    } else this.reset();
  }

  /** Empties it and makes it another kind of axes, or a chart. */
  become(kind: Kind): this {
    this.reset();
    this.kind = kind;
    return this;
  }

  override reset(): void {
    this.kind = AXES;
    this.rulers = this.#newRulers();
    this.sides = [this.rulers[1]];
    this.legend = undefined;
    this.colorbar = undefined;
    super.reset("Position", "Units");
  }

  /** The colour for a plot that names none. With two y rulers, it is the ruler's. */
  nextColor(): Value {
    if (this.sides.length > 1) return this.rulers[1].prop("Color");
    const index = Math.max(1, Math.floor(this.prop("ColorOrderIndex")));
    this.put({ ColorOrderIndex: index + 1 });
    return colorAt(this.prop("ColorOrder"), index - 1);
  }

  /** Gives the axes that are linked to this one its limits. */
  shareLimits(): void {
    for (const [d, linked] of this.links.entries()) {
      for (const other of linked)
        if (other !== this) other.rulers[d].put({ Limits: rulerLimits(this.rulers[d]) });
    }
  }

  protected override read(name: string): Value {
    if (name === "YAxis" && this.sides.length > 1) return new InstanceArray([2, 1], [...this.sides]);
    if (name === "Legend" || name === "Colorbar")
      return (name === "Legend" ? this.legend : this.colorbar) ?? new Matrix(0, 0);
    const [dimension, property] = parseRulerName(name) ?? [];
    if (dimension === undefined) return super.read(name);
    const ruler = this.rulers[dimension];
    if (property === "Limits") return Matrix.row(rulerLimits(ruler));
    return property ? ruler.getField(property) : ruler;
  }

  protected override write(name: string, value: Value): void {
    const [dimension, property] = parseRulerName(name) ?? [];
    if (name === "ThetaLim" && toRow(value, name).data.join() !== "0,360")
      throw new MatlabError("Polar axes show the whole circle, so ThetaLim can only be [0 360].");
    if (dimension === undefined) super.write(name, value);
    // An assignment to `ax.XAxis.Color` ends by putting the ruler back, which needs nothing.
    else if (property) this.rulers[dimension].setField(property, value);
    if (property?.startsWith("Limit")) this.shareLimits();
    if (name === "OuterPosition") {
      this.slot = slotIn([...this.prop("OuterPosition").data]);
      this.put({ Position: undefined, OuterPosition: undefined });
    }
  }
}
