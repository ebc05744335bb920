import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import { Graphic } from "./graphic.ts";
import { AXES, RULER } from "./kinds.ts";
import type { Legend } from "./legend.ts";
import { RULER_ALIASES } from "./names.ts";
import { colorAt } from "./paint.ts";
import { gridSlot, type Slot } from "./slot.ts";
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

  override reset(): void {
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

  /** The ruler and its property that a name such as `XLim` or `YTickMode` stands for. */
  #delegate(name: string): [ruler: Graphic, name: string] | undefined {
    const [, axis, rest, mode] = /^([xyz])(.+?)(mode|)$/.exec(name.toLowerCase()) ?? [];
    const alias = axis && Object.entries(RULER_ALIASES).find(([short]) => short.toLowerCase() === rest);
    return alias ? [this.rulers["xyz".indexOf(axis)], alias[1] + mode] : undefined;
  }

  override getField(name: string): Value {
    const key = name.toLowerCase();
    if (key === "yaxis" && this.sides.length > 1) return new InstanceArray([2, 1], [...this.sides]);
    if (/^[xyz]axis$/.test(key)) return this.rulers["xyz".indexOf(key[0])];
    if (key === "legend" || key === "colorbar") return this[key] ?? new Matrix(0, 0);
    const target = this.#delegate(name);
    if (target?.[1] === "Limits") return Matrix.row(rulerLimits(target[0]));
    return target ? target[0].getField(target[1]) : super.getField(name);
  }

  override setField(name: string, value: Value): void {
    const target = this.#delegate(name);
    if (target) target[0].setField(target[1], value);
    else super.setField(name, value);
  }
}
