import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { copy } from "../../language/values/copy.ts";
import { describe } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { withAccessors } from "./accessors.ts";
import type { Axes } from "./axes.ts";
import { FALLBACKS, HEADING, type Kind, LABEL, TITLE } from "./kinds.ts";
import { findProperty } from "./names.ts";
import { type Properties, type PropertyName, READERS, type Settings } from "./properties.ts";
import { fromUnits, toUnits } from "./units.ts";

type Part = "title" | "subtitle" | "label";

function isPart(key: string): key is Part {
  return key === "title" || key === "subtitle" || key === "label";
}

/** A graphics handle: a figure, an axes, a line, a label. Its properties have MATLAB's names. */
export class Graphic extends withAccessors(Instance) {
  readonly kind: Kind;
  readonly parent: Graphic | undefined;
  /** In the order in which they are drawn. */
  children: Graphic[] = [];
  /** Counts the changes to this object and to all that it holds. */
  revision: number = 0;
  #deleted: boolean = false;
  #own: Partial<Properties> = {};
  /** Properties that have no effect on the picture, by their names in lower case. */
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
    return this.className.replace(/.*\./, "").toLowerCase();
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

  /** The text object that is this object's title, subtitle or label. */
  part(name: Part): Graphic {
    const titleKind = this.type === "figure" || this.type === "tiledchartlayout" ? HEADING : TITLE;
    const existing = this.#parts[name];
    if (existing && !existing.#deleted) return existing;
    this.#parts[name] = new Graphic(name === "title" ? titleKind : LABEL, this).applyDefaults();
    return this.#parts[name];
  }

  add<Child extends Graphic>(child: Child): Child {
    this.children.push(child);
    this.touch();
    return child.applyDefaults();
  }

  /** Takes what `set(0, 'DefaultLineLineWidth', 2)` and the like have asked for. */
  protected applyDefaults(): this {
    const prefix = `default${this.type}`;
    for (const holder of [this.figure.owner, this.figure]) {
      for (const [key, value] of holder.#undrawn ?? []) {
        if (key.startsWith(prefix) && value !== "remove" && value !== "factory") {
          this.setField(key.slice(prefix.length), value);
        }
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

  #find(name: string): PropertyName | undefined {
    const found = findProperty(name, () => this.fieldNames());
    return found && (found in this.kind.defaults || found in FALLBACKS) ? found : undefined;
  }

  hasProperty(name: string): boolean {
    const key = name.toLowerCase();
    return (
      key === "type" || key === "parent" || this.#find(name) !== undefined || this.#undrawn?.has(key) === true
    );
  }

  /** The property whose mode `key` names, as `limitsmode` does. */
  #governedBy(key: string): PropertyName | undefined {
    return key.endsWith("mode") ? this.#find(key.slice(0, -4)) : undefined;
  }

  getField(name: string): Value {
    const key = name.toLowerCase();
    if (key === "type") return this.type;
    if (key === "parent") return this.parent ?? new Matrix(0, 0);
    if (key === "children") {
      const listed = this.children.filter((child) => child.isOn("HandleVisibility")).reverse();
      return listed.length === 1 ? listed[0] : new InstanceArray([listed.length, 1], listed);
    }
    if (isPart(key)) return this.part(key);
    const property = this.#find(name);
    if (property === "Position" || property === "ScreenSize") return toUnits(this, this.prop(property));
    if (property) return this.prop(property);
    const governed = this.#governedBy(key);
    if (governed) return this.isSet(governed) ? "manual" : "auto";
    return this.#undrawn?.get(key) ?? new Matrix(0, 0);
  }

  setField(name: string, value: Value): void {
    const key = name.toLowerCase();
    const property = this.#find(key === "outerposition" && this.type === "figure" ? "Position" : name);
    const governed = this.#governedBy(key);
    if (isPart(key)) {
      if (!(value instanceof Graphic)) this.part(key).put({ String: value });
    } else if (property === "Position") {
      this.put({ Position: fromUnits(this, READERS.Position(value, `The ${this.type}'s Position`)) });
    } else if (property) {
      this.put({ [property]: value });
    } else if (governed) {
      const isAuto = toChoice(value, name, ["auto", "manual"]) === "auto";
      this.put({ [governed]: isAuto ? undefined : this.prop(governed) });
    } else {
      this.#undrawn ??= new Map();
      this.#undrawn.set(key, copy(value));
    }
  }

  copy(): this {
    return this;
  }

  override toString(): string {
    const name = this.className.replace(/.*\./, "");
    if (this.isDeleted) return `  handle to deleted ${name}`;
    const rows = this.fieldNames().map((field) => {
      const value = this.getField(field);
      const isShort = value instanceof Matrix && value.count <= 4;
      const text = typeof value === "string" ? `'${value}'` : isShort ? String(value) : describe(value);
      return `${field.padStart(22)}: ${text.replace(/^a (.*)/, "[$1]")}`;
    });
    return `  ${name} with properties:\n\n${rows.join("\n")}`;
  }
}
