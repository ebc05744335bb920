import { cd, importdata, load, loadVariables } from "../files/index.ts";
import { setOutput } from "../language/console.ts";
import { inNewEnvironment } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import type { Resolver } from "./resolve/search-path.ts";

/** A resolver that also reads data files, in `folder` and without a word, so that a port knows the types of what it loads. */
export function peeking(resolver: Resolver, folder: string): Resolver {
  const peek: Resolver["peek"] = (reader, args) =>
    inNewEnvironment(() => {
      const output = setOutput({ out: () => {}, err: () => {} });
      try {
        cd(folder);
        return reader === "importdata"
          ? importdata(args[0], args[1], args[2])
          : { load, loadVariables }[reader](...args);
      } catch (error) {
        if (error instanceof MatlabError) return undefined;
        throw error;
      } finally {
        setOutput(output);
      }
    });
  return { ...resolver, peek };
}
