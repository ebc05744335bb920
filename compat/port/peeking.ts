import { withInput } from "../files/access.ts";
import { cd, importdata, load, loadVariables } from "../files/index.ts";
import { isMatFile, readMatFile } from "../files/mat/read.ts";
import { findInput } from "../files/paths.ts";
import { setOutput } from "../language/console.ts";
import { inNewEnvironment } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import type { Struct } from "../language/values/struct.ts";
import type { Resolver } from "./resolve/search-path.ts";

/** A struct with a field for each variable that `load` brings in. The values in a whole MAT-file are not read for that. */
function names(...args: string[]): Struct {
  const found: Struct = {};
  const note = (name: string): boolean => {
    found[name] = 0;
    return false;
  };
  const isWhole = args.length === 1 && findInput("load", args[0], [".mat"]) !== undefined;
  const isRead =
    isWhole && withInput("load", args[0], [".mat"], (input) => isMatFile(input) && readMatFile(input, note));
  return isRead ? found : loadVariables(...args);
}

/** A resolver that also reads data files, in `folder` and without a word, so that a port knows the types of what it loads. */
export function peeking(resolver: Resolver, folder: string): Resolver {
  const peek: Resolver["peek"] = (reader, args) =>
    inNewEnvironment(() => {
      const output = setOutput({ out: () => {}, err: () => {} });
      try {
        cd(folder);
        return reader === "importdata"
          ? importdata(args[0], args[1], args[2])
          : { load, loadVariables, names }[reader](...args);
      } catch (error) {
        if (error instanceof MatlabError) return undefined;
        throw error;
      } finally {
        setOutput(output);
      }
    });
  return { ...resolver, peek };
}
