/** The name of each kind of radial network. Those of the first four are MATLAB's. */
export const NAMES = {
  grnn: "Generalized Regression Neural Network",
  pnn: "Probabilistic Neural Network",
  rbe: "Radial Basis Network, Exact",
  rb: "Radial Basis Network",
  rbf: "Radial Basis Network, Chosen Centres",
  kelm: "Kernel Extreme Learning Machine",
} as const;
