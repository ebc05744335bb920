import type { Net, Port } from "../networks/net.ts";
import { originOf, type ProcessStep } from "../networks/processing.ts";

function changesData(step: ProcessStep): boolean {
  if (step.name === "fixunknowns") return step.unknown.length > 0;
  if (step.name === "removeconstantrows") return step.keep.length < step.constants.length;
  return step.gain.some((gain, i) => gain !== 1 || step.xoffset[i] !== originOf(step));
}

/** The net without the processing steps that leave their data as it is. MATLAB lists a trained network's steps so. */
export function withoutIdleSteps(net: Net): Net {
  const prune = (port: Port): Port => ({ ...port, steps: port.steps.filter(changesData) });
  return { ...net, input: prune(net.input), output: prune(net.output) };
}
