/** The functions that a network can name for its training, each with the parameters that it starts with. */
import { DEFAULT_RATIOS } from "../../../src/training/division.ts";
import { METHOD_DEFAULTS } from "../../../src/training/parameters.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { performanceDefaults } from "../companions/network-performance.ts";

type Defaults = Record<string, Struct>;

/** The training functions that present samples to the weights' own learning functions. */
export const PRESENTATIONS = {
  trainb: "batch",
  trainbu: "batch",
  trainc: "cyclic",
  trains: "cyclic",
  trainr: "drawn",
  trainru: "shuffled",
} as const;

function trainingDefaults(): Defaults {
  const display = { showWindow: true, showCommandLine: false, show: 25 };
  const supervised = { epochs: 1000, time: Infinity, goal: 0, max_fail: 6 };
  const unsupervised = { epochs: 1000, time: Infinity };
  const entries = [
    ...Object.entries(METHOD_DEFAULTS),
    ...Object.keys(PRESENTATIONS).map(
      (name) => [name, name.endsWith("u") ? unsupervised : supervised] as const,
    ),
  ];
  return Object.fromEntries(entries.map(([name, own]) => [name, { ...display, ...own }]));
}

function divisionDefaults(): Defaults {
  const [trainRatio, valRatio, testRatio] = DEFAULT_RATIOS;
  const ratios = { trainRatio, valRatio, testRatio };
  const none = new Matrix(0, 0);
  const divideind = { trainInd: none, valInd: none, testInd: none };
  return { dividerand: ratios, divideblock: ratios, divideint: ratios, divideind, dividetrain: {} };
}

function learningDefaults(): Defaults {
  return {
    learngd: { lr: 0.01 },
    learngdm: { lr: 0.01, mc: 0.9 },
    learnp: {},
    learnpn: {},
    learnwh: { lr: 0.01 },
    learnk: { lr: 0.01 },
    learncon: { lr: 0.001 },
    learnlv1: { lr: 0.01 },
    learnsom: { order_lr: 0.9, order_steps: 1000, tune_lr: 0.02, tune_nd: 1 },
    learnsomb: { init_neighborhood: 3, steps: 100 },
  };
}

/** A network's property `<role>Fcn` names a function, and `<role>Param` holds its parameters. */
export type Role = "train" | "divide" | "perform" | "adapt" | "learn";

let tables: Record<Role, Defaults> | undefined;

/** The default parameters of each function that can take a role. They must be copied before a user gets them. */
export function defaultsFor(role: Role): Readonly<Defaults> {
  tables ??= {
    train: trainingDefaults(),
    divide: divisionDefaults(),
    perform: performanceDefaults(),
    adapt: { adaptwb: {}, trains: {} },
    learn: learningDefaults(),
  };
  return tables[role];
}
