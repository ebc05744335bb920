/** An input or output with processing: what `net.inputs{1}` shows, and what assigning to it does. */
import { type Dense, dense } from "../../../src/dense.ts";
import {
  fitPort,
  type Net,
  ownCopy,
  PROCESS_FUNCTIONS,
  type ProcessFunction,
  type ProcessName,
  type ProcessStep,
  processedRange,
  withInput,
  withOutput,
} from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toNumber, toTexts } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { type Port, plainPort } from "./components.ts";
import { matrixCopy } from "./parts.ts";
import { processSettings } from "./process-settings.ts";
import type { Edit } from "./rules.ts";

function parametersOf(step: ProcessStep): Struct {
  const isParameter = ([field]: [string, unknown]): boolean =>
    field !== "name" && field in PROCESS_FUNCTIONS[step.name];
  return Object.fromEntries(Object.entries(step).filter(isParameter));
}

export function processedPort(net: Net, side: "input" | "output"): Port {
  const { steps } = net[side];
  const range = matrixCopy(processedRange(net[side]));
  return {
    ...plainPort(side === "input" ? "Input" : "Output", net[side]),
    processFcns: Cell.row(steps.map(({ name }): string => name)),
    processParams: Cell.row(steps.map(parametersOf)),
    processSettings: Cell.row(steps.map(processSettings)),
    processedSize: range.rows,
    processedRange: range,
  };
}

/** The processing functions that a cell array names, with their default parameters. */
export function toProcessFunctions(value: Value, subject: string): ProcessFunction[] {
  const known = Object.keys(PROCESS_FUNCTIONS) as ProcessName[];
  const names = countOf(value) === 0 ? [] : toTexts(value, subject);
  return names.map((name) => PROCESS_FUNCTIONS[toChoice(name, `Each of ${subject}`, known)]);
}

function withParameters(steps: readonly ProcessStep[], { value, subject }: Edit): ProcessFunction[] {
  if (!(value instanceof Cell && value.count === steps.length && value.items.every(isStruct)))
    throw mismatch(
      subject,
      `a cell array of ${steps.length} structs, one for each processing function`,
      value,
    );
  return value.items.map((given, i) => {
    const numbers = Object.entries(given).map(([field, number]) => {
      if (field in parametersOf(steps[i])) return [field, toNumber(number, `${subject}{${i + 1}}.${field}`)];
      throw new MatlabError(`${subject}{${i + 1}}: ${steps[i].name} has no parameter '${field}'.`);
    });
    return { ...steps[i], ...Object.fromEntries(numbers) };
  });
}

function toRange({ value, subject }: Edit): Dense {
  const range = toNumericMatrix(value, subject);
  const { rows, columns, data } = range;
  if (columns === 2 && data.subarray(0, rows).every((low, i) => low <= data[rows + i])) return ownCopy(range);
  throw mismatch(subject, "two columns, the least and the greatest of each value", value);
}

function unbounded(size: number): Dense {
  return processedRange({ size, steps: [] });
}

/** The net after a change to a port, or nothing if the property is not one that shapes it. */
export function editPort(net: Net, edit: Edit): Net | undefined {
  const { name, property, value, subject } = edit;
  const { size, range = unbounded(size), steps } = name === "inputs" ? net.input : net.output;
  // The data are no longer at hand, so the steps are fitted to their range.
  const refit = (functions: readonly ProcessFunction[], extremes: Dense): Net =>
    (name === "inputs" ? withInput : withOutput)(
      net,
      fitPort(functions, extremes.rows ? extremes : dense(0, 0)),
    );
  if (property === "processFcns") return refit(toProcessFunctions(value, subject), range);
  if (property === "processParams") return refit(withParameters(steps, edit), range);
  if (property === "range") return refit(steps, toRange(edit));
  return property === "size" ? refit(steps, unbounded(toInteger(value, subject, 0))) : undefined;
}
