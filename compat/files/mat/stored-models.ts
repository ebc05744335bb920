/** Maps, systems and fitted models are stored as what they were made of, and are made again, with the same checks, when they are loaded. */

import { MatlabError } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Struct } from "../../language/values/struct.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { containers } from "../../library/containers/map.ts";
import { ss, tf } from "../../library/control/models.ts";
import { fitlm } from "../../library/statistics/models/fitlm.ts";
import { fitcdiscr, fitcknn, fitcnb } from "../../library/statistics/models/learners.ts";
import { array2table } from "../../library/tables/create.ts";

export type Stored = Partial<Struct>;

function fieldsOf(stored: Stored, ...names: string[]): Value[] {
  return names.map((name) => {
    const value = stored[name];
    if (value !== undefined) return value;
    throw new MatlabError(`it has no ${name}`);
  });
}

function system(make: (first: Value, ...rest: Value[]) => Value, stored: Stored, ...parts: string[]): Value {
  const [delay, first, ...rest] = fieldsOf(stored, "InputDelay", ...parts, "Ts");
  return make(first, ...rest, "InputDelay", delay);
}

function classifier(fit: typeof fitcknn, stored: Stored): Value {
  const [X, Y, names, options] = fieldsOf(stored, "X", "Y", "PredictorNames", "options");
  if (!isStruct(options)) throw mismatch("its options", "a struct", options);
  return fit(array2table(X, "VariableNames", names), Y, ...Object.entries(options).flat());
}

function linearModel(stored: Stored): Value {
  const [X, y, weights, terms, names] = fieldsOf(stored, "X", "y", "weights", "terms", "names");
  return fitlm(X, y, terms, "Weights", weights, "VarNames", names);
}

function map(stored: Stored): Value {
  const [keys, values, keyType, valueType] = fieldsOf(stored, "keys", "values", "KeyType", "ValueType");
  if (!(keys instanceof Cell && values instanceof Cell && keys.count === values.count))
    throw mismatch("its values", "a cell for each key", values);
  const result = containers().Map("KeyType", keyType, "ValueType", valueType);
  for (const [k, key] of keys.items.entries()) assign(result, [key], values.items[k]);
  return result;
}

export const MODEL_BUILDERS: Readonly<Record<string, (stored: Stored) => Value>> = {
  tf: (stored) => system(tf, stored, "Numerator", "Denominator"),
  ss: (stored) => system(ss, stored, "A", "B", "C", "D"),
  "containers.Map": map,
  LinearModel: linearModel,
  ClassificationKNN: (stored) => classifier(fitcknn, stored),
  ClassificationNaiveBayes: (stored) => classifier(fitcnb, stored),
  ClassificationDiscriminant: (stored) => classifier(fitcdiscr, stored),
};
