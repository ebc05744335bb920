/** The properties that have no effect on `sim`. */
import type { Net } from "../../../src/networks/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { ComponentName } from "./places.ts";

/** What a network has until it is given others. */
export function defaultSettings(): Struct {
  return {
    performFcn: "mse",
    performParam: { regularization: 0, normalization: "none" },
    trainFcn: "",
    trainParam: {},
    divideFcn: "",
    divideParam: {},
    divideMode: "sample",
    adaptFcn: "",
    adaptParam: {},
    initFcn: "initlay",
    derivFcn: "defaultderiv",
    plotFcns: Cell.row([]),
    plotParams: Cell.row([]),
    efficiency: { cacheDelayedInputs: true, flattenTime: true, memoryReduction: 1 },
    sampleTime: 1,
    userdata: {},
    revert: {},
  };
}

function settingsAt(cell: Value | undefined, index: number): Struct {
  const own = cell instanceof Cell ? cell.items[index] : undefined;
  return isStruct(own) ? own : {};
}

/** Components as they are built, with the settings that each has been given. */
export function withAssigned(built: Cell, assigned: Value | undefined): Cell {
  const items = built.items.map((item, i) =>
    isStruct(item) ? { ...item, ...settingsAt(assigned, i) } : item,
  );
  return new Cell(built.size, items);
}

/** Adds settings to one component, such as `learnFcn` to `layerWeights` at a 0-based linear index. */
export function withComponentSettings(
  settings: Struct | undefined,
  { layers: { length } }: Net,
  name: ComponentName,
  index: number,
  added: Struct,
): Struct {
  const count = name === "inputs" ? 1 : name === "layerWeights" ? length * length : length;
  const items = Array.from({ length: count }, (_, i) => ({
    ...settingsAt(settings?.[name], i),
    ...(i === index && added),
  }));
  return { ...settings, [name]: Cell.column(items) };
}
