// A folder for each part of the language. Octave produced each expected.json, unless its script says otherwise.
import { testScriptsIn } from "../support/script-cases.ts";

testScriptsIn(new URL("cases", import.meta.url));
