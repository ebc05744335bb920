import type { Program, Routine } from "../program.ts";
import { addCopies, markMutations } from "./copies.ts";
import { placeDeclarations } from "./declarations.ts";
import { analyseElements } from "./elements.ts";
import { markSetFirst } from "./globals.ts";
import { dropUnwantedOutputs, flatten, prune, separateCounters } from "./liveness.ts";
import { assignNames } from "./names.ts";
import { dropUnseenDefaults, nameSelf } from "./objects.ts";
import { simplifyTic, spellToc } from "./stopwatch.ts";
import { gatherStructs } from "./structs.ts";

/**
 * Gives a program what JavaScript needs and no type decides: struct literals, copies, identifiers and declarations.
 * The result has, for each routine, the identifiers that an import cannot use there.
 */
export function analyse(program: Program, isPort: boolean): Map<Routine, Set<string>> {
  const routines = [...program.scripts, ...program.functions];
  for (const routine of routines) {
    flatten(routine.body);
    prune(routine);
    if (isPort) dropUnwantedOutputs(routine);
    gatherStructs(routine, isPort);
    analyseElements(routine);
    separateCounters(routine);
    markMutations(routine);
  }
  if (isPort) markSetFirst(program);
  if (isPort && !program.evaluates) simplifyTic(routines);
  if (isPort) routines.forEach(spellToc);
  routines.forEach(addCopies);
  const taken = assignNames(program);
  routines.forEach(nameSelf);
  program.classes.forEach(dropUnseenDefaults);
  routines.forEach(placeDeclarations);
  return taken;
}
