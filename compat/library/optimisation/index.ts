export { fmincon, fminunc } from "./fmincon.ts";
export { ga } from "./ga.ts";
export {
  crossoverarithmetic,
  crossoverheuristic,
  crossoverintermediate,
  crossoverscattered,
  crossoversinglepoint,
  crossovertwopoint,
  fitscalingrank,
  gacreationlinearfeasible,
  gacreationuniform,
  mutationadaptfeasible,
  mutationgaussian,
  mutationuniform,
  selectionroulette,
  selectionstochunif,
  selectiontournament,
} from "./genetic-operators.ts";
export { fsolve, lsqcurvefit, lsqnonlin } from "./lsqnonlin.ts";
export { lsqnonneg } from "./lsqnonneg.ts";
export { particleswarm } from "./particleswarm.ts";
export { quadprog } from "./quadprog.ts";
