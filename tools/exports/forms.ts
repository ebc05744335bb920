/** A declaration of each type that the translator tells apart, for the compiler to compare others with. */
import type * as radbas from "../../compat/index.ts";
import type { Foreign } from "../../compat/language/values/value.ts";

export declare const forms: {
  number: number;
  boolean: boolean;
  string: string;
  Matrix: radbas.Matrix;
  Cell: radbas.Cell;
  StringArray: radbas.StringArray;
  Struct: radbas.Struct;
  StructArray: radbas.StructArray;
  Network: radbas.Network;
  Instance: radbas.Instance;
  InstanceArray: radbas.InstanceArray;
  FunctionHandle: radbas.FunctionHandle;
  Value: radbas.Value;
  colon: ":";
  foreign: Foreign;
  undefined: undefined;
  list: radbas.Value[];
  braces: ReturnType<typeof radbas.braces>;
};

/** The library's structs that a port calls by their names. */
export declare const structs: {
  MinMaxSettings: radbas.MinMaxSettings;
  StdSettings: radbas.StdSettings;
  TrainingRecord: radbas.TrainingRecord;
  TrainRecord: radbas.TrainRecord;
};

/** The library's classes whose properties a port reads with a dot. */
export declare const objects: {
  Exception: radbas.Exception;
  InputParser: radbas.InputParser;
  LinearModel: radbas.LinearModel;
  Network: radbas.Network;
  Partition: radbas.Partition;
};
