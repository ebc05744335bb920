import type { Input } from "../input.ts";
import { HEADER_BYTES, headerOf } from "./format.ts";
import { isLevel4, readLevel4 } from "./level4.ts";
import { readLevel5 } from "./level5.ts";
import { Reading } from "./reading.ts";
import { readVersion73 } from "./version73.ts";

/** Whether a file starts as a MAT-file does, whatever its name. */
export function isMatFile(input: Input): boolean {
  const start = input.read(0, HEADER_BYTES);
  const isCutHeader = /^MATLAB \d\.\d MAT-file/.test(String.fromCharCode(...start));
  return isCutHeader || headerOf(start) !== undefined || isLevel4(start);
}

/** Reads the variables that `wants` selects from a MAT-file of any version. */
export function readMatFile(input: Input, wants: (name: string) => boolean): Reading {
  const reading = new Reading(input.subject, wants);
  const start = input.read(0, HEADER_BYTES);
  const header = headerOf(start);
  if (header?.isHdf5) readVersion73(input, reading);
  else if (header) readLevel5(input, reading, header.littleEndian);
  else if (isLevel4(start)) readLevel4(input.read(), reading);
  else throw reading.damaged("it does not start as a MAT-file does");
  return reading;
}
