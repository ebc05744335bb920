// Model-written scripts in the style of textbooks and coursework. Octave, with a plain implementation of the
// toolbox and of MATLAB's random stream, produced each expected.json. Where Octave lacks a
// function, its formula or an equation's exact solution stood in, or fminbnd for an optimiser; scikit-learn and SciPy gave pnn-against-baselines,
// and NumPy the scripts that read tables.
import { testScriptsIn } from "../support/script-cases.ts";

testScriptsIn(new URL(".", import.meta.url));
