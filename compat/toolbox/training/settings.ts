/** What follows from assigning the properties that training reads. */
import { toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf } from "../../language/values/inspect.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { NetworkParts } from "../networks/parts.ts";
import type { Edit } from "../networks/rules.ts";
import { withComponentSettings } from "../networks/settings.ts";
import { assignedTo } from "./arrays.ts";
import { defaultsFor, type Role } from "./defaults.ts";
import { gridSettings } from "./grids.ts";

/** The name of a function for a role, or `""` for none. */
export function toFunctionName(role: Role, value: Value, subject: string): string {
  return countOf(value) === 0 ? "" : toChoice(value, subject, Object.keys(defaultsFor(role)));
}

/** The two properties of a role: the function, and its default parameters with `changes`. */
export function functionSettings(role: Role, value: Value, subject: string, changes: Struct = {}): Struct {
  const name = toFunctionName(role, value, subject);
  return { [`${role}Fcn`]: name, [`${role}Param`]: copy({ ...defaultsFor(role)[name], ...changes }) };
}

/**
 * The settings after an assignment. Naming a function resets its parameters. Those are checked when they are used,
 * and as in MATLAB may have fields that the function does not read.
 */
export function withSetting(settings: Struct, name: string, value: Value): Struct {
  const [, role, part] = /^(train|divide|perform|adapt)(Fcn|Param)$/.exec(name) ?? [];
  if (part === "Fcn") return { ...settings, ...functionSettings(role as Role, value, `net.${name}`) };
  if (part === "Param" && !isStruct(value) && countOf(value) > 0)
    throw mismatch(`net.${name}`, "a struct", value);
  return { ...settings, [name]: copy(value) };
}

/** After a change to a component: a new `learnFcn` resets `learnParam`, and a map's grid follows its description. */
export function withConsequences(
  parts: NetworkParts,
  { name, index, property, subject, value }: Edit,
): NetworkParts {
  const { net, settings } = parts;
  const added =
    property === "learnFcn"
      ? functionSettings("learn", value, subject)
      : name === "layers" && /^(?:size|dimensions|topologyFcn|distanceFcn)$/.test(property)
        ? gridSettings(assignedTo(parts, name, index), net.layers[index].size, `net.layers{${index + 1}}`)
        : undefined;
  return added ? { ...parts, settings: withComponentSettings(settings, net, name, index, added) } : parts;
}
