import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { copy } from "../../language/values/copy.ts";
import { Instance } from "../../language/values/instance.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { withAccessors } from "./accessors.ts";
import type { Axes } from "./axes.ts";
import type { Kind } from "./kind.ts";
import { FALLBACKS } from "./kind.ts";
import { HEADING, LABEL, LEGEND_ENTRY, TITLE } from "./kinds.ts";
import { listProperties } from "./listing.ts";
import { parseDefault, typeOf, vocabularyOf } from "./names.ts";
import { type Properties, type PropertyName, READ_ONLY, READERS, type Settings } from "./properties.ts";
import { fromUnits, hasUnits, toUnits } from "./units.ts";

type Part = "title" | "subtitle" | "label" | "annotation";

/** The properties that hold an object's parts. */
const PARTS: Readonly<Record<string, Part>> = {
  Title: "title",
  Subtitle: "subtitle",
  Label: "label",
  Annotation: "annotation",
};

/** A graphics handle: a figure, an axes, a line, a label. Its properties have MATLAB's names. */
export class Graphic extends withAccessors(Instance) {
  /** It changes only when an axes takes up a chart, or is reset. */
  kind: Kind;
  readonly parent: Graphic | undefined;
  /** In the order in which they are drawn. */
  children: Graphic[] = [];
  /** Counts the changes to this object and to all that it holds. */
  revision: number = 0;
  #deleted: boolean = false;
  #own: Partial<Properties> = {};
  /** Properties that have no effect on the picture, and defaults for the objects below this one. */
  #undrawn: Map<string, Value> | undefined;
  #parts: { [Name in Part]?: Graphic } = {};
  #cache: { revision: number; values: Map<unknown, unknown> } | undefined;

  constructor(kind: Kind, parent?: Graphic) {
    super();
    this.kind = kind;
    this.parent = parent;
  }

  get className(): string {
    return `matlab.${this.kind.className}`;
  }

  get type(): string {
    return typeOf(this.kind);
  }

  /** The parent; the root is its own. */
  get owner(): Graphic {
    return this.parent ?? this;
  }

  /** The axes that this object is, or is in. */
  get axes(): Axes {
    if (this.parent) return this.parent.axes;
    throw new MatlabError("This graphics object is not in an axes.");
  }

  get isInAxes(): boolean {
    return this.parent?.isInAxes ?? false;
  }

  /** The figure that this object is, or is in. */
  get figure(): Graphic {
    return this.parent?.parent ? this.parent.figure : this;
  }

  get isDeleted(): boolean {
    return this.#deleted || (this.parent?.isDeleted ?? false);
  }

  /** A property as it is kept: the value that was set, or else the default. */
  prop<Name extends PropertyName>(name: Name): Properties[Name] {
    const own = this.#own[name];
    if (own !== undefined) return own;
    const initial = this.kind.defaults[name] ?? FALLBACKS[name];
    if (initial === undefined) throw new MatlabError(`A ${this.type} has no property ${name}.`);
    if (typeof initial !== "function") return READERS[name](initial, name);
    return this.cached(name, () => READERS[name](initial(this), name));
  }

  /** Whether a property has been set, which is MATLAB's mode `'manual'`. */
  isSet(name: PropertyName): boolean {
    return this.#own[name] !== undefined;
  }

  isOn(name: PropertyName): boolean {
    return this.prop(name) === "on";
  }

  /** Checks and sets properties; `undefined` gives one back its default. */
  put(settings: Settings): this {
    for (const name of Object.keys(settings) as PropertyName[]) this.#store(name, settings[name]);
    this.touch();
    return this;
  }

  #store<Name extends PropertyName>(name: Name, value: Value | undefined): void {
    this.#own[name] = value === undefined ? undefined : READERS[name](value, `The ${this.type}'s ${name}`);
  }

  /** The result of `compute`, which is kept until something in the figure changes. */
  cached<Result>(key: unknown, compute: () => Result): Result {
    const { revision } = this.figure;
    if (this.#cache?.revision !== revision) this.#cache = { revision, values: new Map() };
    const { values } = this.#cache;
    if (!values.has(key)) values.set(key, compute());
    return values.get(key) as Result;
  }

  touch(): void {
    this.revision++;
    this.parent?.touch();
  }

  /** The object that is this one's title, subtitle or label, or that says whether a legend lists it. */
  part(name: Part): Graphic {
    const existing = this.#parts[name];
    if (existing && !existing.#deleted) return existing;
    const kinds = {
      title: this.isInAxes ? TITLE : HEADING,
      subtitle: LABEL,
      label: LABEL,
      annotation: LEGEND_ENTRY,
    };
    this.#parts[name] = new Graphic(kinds[name], this).applyDefaults();
    return this.#parts[name];
  }

  /** The parts that it has so far. */
  get parts(): Graphic[] {
    return Object.values(this.#parts);
  }

  add<Child extends Graphic>(child: Child): Child {
    this.children.push(child);
    this.touch();
    return child.applyDefaults();
  }

  /** Takes what `set(0, 'DefaultLineLineWidth', 2)` and the like have asked for. */
  applyDefaults(): this {
    for (const holder of new Set([this.figure.owner, this.figure, this.owner])) {
      for (const [name, value] of holder.#undrawn ?? []) {
        const [type, property = ""] = parseDefault(name) ?? [];
        if (type === this.type && value !== "remove" && value !== "factory") this.setField(property, value);
      }
    }
    return this;
  }

  /** Deletes the children for which `isDoomed` holds. */
  clear(isDoomed: (child: Graphic) => boolean = () => true): void {
    for (const child of this.children) child.#deleted = isDoomed(child);
    this.children = this.children.filter((child) => !child.#deleted);
    this.touch();
  }

  /** Deletes the children, and gives every property but those in `kept` its default. */
  reset(...kept: PropertyName[]): void {
    this.clear();
    this.#own = Object.fromEntries(kept.map((name) => [name, this.#own[name]]));
    this.#parts = {};
    this.#undrawn = new Map([...(this.#undrawn ?? [])].filter(([name]) => parseDefault(name)));
    this.applyDefaults();
  }

  delete(): void {
    if (!this.parent) throw new MatlabError("The root cannot be deleted or closed.");
    // A label, legend or colorbar is not among its parent's children.
    if (!this.parent.children.includes(this)) this.put({ Visible: "off" });
    this.#deleted = true;
    this.parent.clear((child) => child === this);
  }

  /** The number of values in the data of this object and all that it holds. */
  get weight(): number {
    const own = Object.values(this.#own).reduce<number>((n, x) => n + (x instanceof Matrix ? x.count : 1), 0);
    return this.children.reduce((sum, child) => sum + child.weight, own);
  }

  fieldNames(): PropertyName[] {
    return Object.keys(this.kind.defaults) as PropertyName[];
  }

  override hasProperty(name: string): boolean {
    return vocabularyOf(this.kind).exact(name) !== undefined;
  }

  /** A property's name as MATLAB spells it. That of a default is in lower case. */
  #resolve(name: string): string {
    const vocabulary = vocabularyOf(this.kind);
    const found = vocabulary.find(name) ?? (parseDefault(name) && name.toLowerCase());
    if (found) return found;
    throw vocabulary.unknown(this.type, name);
  }

  #isDrawn(name: string): name is PropertyName {
    return name in this.kind.defaults || name in FALLBACKS;
  }

  getField(name: string): Value {
    return this.read(this.#resolve(name));
  }

  setField(name: string, value: Value): void {
    const resolved = this.#resolve(name);
    if (READ_ONLY.includes(resolved))
      throw new MatlabError(`The ${this.type}'s ${resolved} is read-only.`, "MATLAB:class:SetProhibited");
    this.write(resolved, value);
  }

  /** `getField`, once the name has been resolved. */
  protected read(name: string): Value {
    if (name === "Type") return this.type;
    if (name === "Parent") return this.parent ?? new Matrix(0, 0);
    if (name === "LegendInformation") return this;
    if (name === "Children") {
      const listed = this.children.filter((child) => child.isOn("HandleVisibility")).reverse();
      return listed.length === 1 ? listed[0] : new InstanceArray([listed.length, 1], listed);
    }
    if (name in PARTS) return this.part(PARTS[name]);
    if (this.#isDrawn(name)) return hasUnits(name) ? toUnits(this, name) : this.prop(name);
    const governed = name.replace(/Mode$/, "");
    if (this.#isDrawn(governed)) return this.isSet(governed) ? "manual" : "auto";
    return this.#undrawn?.get(name) ?? vocabularyOf(this.kind).initial(this.type, name);
  }

  /** `setField`, once the name has been resolved. */
  protected write(name: string, value: Value): void {
    const governed = name.replace(/Mode$/, "");
    if (name in PARTS) {
      if (!(value instanceof Graphic)) this.part(PARTS[name]).put({ String: value });
    } else if (name === "Parent") {
      if (value !== this.parent) throw new MatlabError(`The ${this.type} cannot be moved to another parent.`);
    } else if (name === "Children") {
      this.#reorder(value instanceof InstanceArray ? value.items : [value]);
    } else if (this.#isDrawn(name)) {
      const before = this.#own[name];
      this.put({ [name]: hasUnits(name) ? fromUnits(this, name, value) : value });
      this.kind.onSet?.(this, name, before);
    } else if (this.#isDrawn(governed)) {
      const isAuto = toChoice(value, name, ["auto", "manual"]) === "auto";
      this.put({ [governed]: isAuto ? undefined : this.prop(governed) });
    } else if (name !== "LegendInformation") {
      this.#undrawn ??= new Map();
      this.#undrawn.set(name, copy(value));
    }
  }

  /** Puts the children that `Children` lists in a new order, from front to back. */
  #reorder(order: readonly unknown[]): void {
    const listed = this.children.filter((child) => child.isOn("HandleVisibility"));
    const wanted = new Set(order);
    if (order.length !== listed.length || !listed.every((child) => wanted.has(child)))
      throw new MatlabError(`The ${this.type}'s Children can only be put in another order.`);
    const remaining = [...order] as Graphic[];
    this.children = this.children.map((child) => (wanted.has(child) && remaining.pop()) || child);
    this.touch();
  }

  copy(): this {
    return this;
  }

  override toString(): string {
    return listProperties(this);
  }
}
