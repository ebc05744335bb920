/** A fitted model: a net, with the way in which its outputs become predictions. */
import { allFinite, columnHasNaN, type Dense, largestRow } from "../dense.ts";
import { DataError } from "../errors.ts";
import {
  FORMAT,
  fromJSON,
  type Net,
  probabilitiesOf,
  type StoredField,
  simulate,
  toJSONMatrix,
  toStored,
  VERSION,
  weightArrays,
} from "../networks/index.ts";
import { runAs, type Sample, toArrays, toChoice, toColumns } from "./arguments.ts";

export type Label = string | number;

/** The settings that a fit has used, whether given or found. */
export interface Settings {
  readonly spread?: number;
  /** A KELM's. */
  readonly C?: number;
}

/** What `JSON.stringify` writes of a model. It is a stored network, with what the model adds in `model`. */
export interface ModelJSON {
  format: string;
  version: number;
  name: string;
  model: Settings & { predicts: Predicts; labels?: readonly Label[] };
}

type Predicts = "number" | "vector" | "label";

export interface Model<Prediction> extends Settings {
  readonly name: string;
  /** The length of a sample. */
  readonly inputs: number;
  /** The size of each hidden layer. */
  readonly neurons: readonly number[];
  /** A prediction for each sample. */
  predict(samples: readonly Sample[]): Prediction[];
  /** `modelFromJSON` reads it back bit for bit, and `networkFromJSON` of radbas makes it a MATLAB-style network. */
  toJSON(): ModelJSON;
}

export interface Regressor<Prediction extends number | number[] = number> extends Model<Prediction> {
  readonly predicts: Prediction extends number ? "number" : "vector";
}

export interface Classifier<Class extends Label = Label> extends Model<Class> {
  readonly predicts: "label";
  /** The classes, in ascending order. */
  readonly labels: readonly Class[];
  /** For each sample, the probability of each of `labels`. */
  probabilities(samples: readonly Sample[]): number[][];
}

export type AnyModel = Regressor<number> | Regressor<number[]> | Classifier;

export function modelOf(name: string, net: Net, description: ModelJSON["model"]): AnyModel {
  const { predicts, labels = [], ...settings } = description;
  const checked = weightArrays(net).every(({ data }) => allFinite(data));
  const answer = <Result>(caller: string, samples: unknown, read: (inputs: Dense) => Result): Result =>
    runAs(caller, () => read(toColumns(samples, "samples", "input", net.input.size)));
  const predictor = <Prediction>(read: (outputs: Dense) => Prediction[]): Model<Prediction> => ({
    name,
    inputs: net.input.size,
    neurons: net.layers.slice(0, -1).map(({ size }) => size),
    ...settings,
    predict: (samples) => answer("predict", samples, (inputs) => read(simulate(net, inputs, { checked }))),
    toJSON: () => ({
      format: FORMAT,
      version: VERSION,
      name,
      model: { ...description, labels: description.labels?.slice() },
      ...toStored(net, toJSONMatrix),
    }),
  });
  if (predicts === "number") return { predicts, ...predictor(({ data }) => Array.from(data)) };
  if (predicts === "vector") return { predicts, ...predictor(toArrays) };
  return {
    predicts,
    labels: Object.freeze(labels),
    ...predictor((scores) => Array.from({ length: scores.columns }, (_, j) => labels[winnerOf(scores, j)])),
    probabilities: (samples) =>
      answer("probabilities", samples, (inputs) => toArrays(probabilitiesOf(net, inputs))),
  };
}

function winnerOf(scores: Dense, sample: number): number {
  if (!columnHasNaN(scores, sample)) return largestRow(scores, sample);
  throw new DataError(`the scores of sample ${sample} overflow or are NaN, so it has no class.`);
}

function readLabels(field: StoredField, count: number): Label[] {
  const labels = field.list().map((label) => (typeof label.value === "number" ? label.value : label.text()));
  if (labels.length === count) return labels;
  throw field.damaged(`must have ${count} entries, one for each output`);
}

/** A network that was no model predicts its outputs or, if they compete, the class numbers from 1 that `vec2ind` gives. */
function readDescription(
  { output: { size }, layers }: Net,
  field: StoredField | undefined,
): ModelJSON["model"] {
  if (!field) {
    const competes = size > 1 && ["compet", "softmax"].includes(layers[layers.length - 1].transfer);
    const labels = Array.from({ length: size }, (_, i) => i + 1);
    return competes ? { predicts: "label", labels } : { predicts: size === 1 ? "number" : "vector" };
  }
  const predicts = field
    .get("predicts")
    .choice(size === 1 ? ["number", "vector", "label"] : ["vector", "label"]);
  const [spread, C] = [field.optional("spread")?.number(), field.optional("C")?.number()];
  const labels = predicts === "label" ? readLabels(field.get("labels"), size) : undefined;
  return { predicts, labels, ...(spread && { spread }), ...(C && { C }) };
}

/**
 * The model that `JSON.stringify(model)` or `model.toJSON()` gave, with its scaling and labels. A MATLAB-style network,
 * or its JSON, becomes a model too. Say what it `predicts` to have that checked, and the result typed.
 */
export function modelFromJSON(json: unknown, predicts: "number"): Regressor<number>;
export function modelFromJSON(json: unknown, predicts: "vector"): Regressor<number[]>;
export function modelFromJSON(json: unknown, predicts: "label"): Classifier;
export function modelFromJSON(json: unknown): AnyModel;
export function modelFromJSON(json: unknown, predicts?: Predicts): AnyModel {
  return runAs("modelFromJSON", () => {
    const { net, record } = fromJSON(json);
    if (net.input.size === 0)
      throw new DataError("the network has seen no data yet, so train or configure it first.");
    const description = readDescription(net, record.optional("model"));
    if (predicts !== undefined) toChoice(description.predicts, "what the model predicts", [predicts]);
    return modelOf(record.get("name").text(), net, description);
  });
}
