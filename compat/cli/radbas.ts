#!/usr/bin/env node
import type { Script } from "node:vm";
import { useBytecode } from "./code-cache.ts";
import { main } from "./main.ts";

const { setFlagsFromString } = process.getBuiltinModule("node:v8");

// Dead arrays are then freed at once, not by a thread that lags behind. New ones reuse memory that is still in the
// cache, and the backlog no longer sets off full collections: simple operations take a third less time.
setFlagsFromString("--no-concurrent-array-buffer-sweeping");

// Pairs the kernels' 128-bit vectors into 256 bits. It is experimental, so it is used only in the version of Node on
// which the results have been found equal to the bit.
if (process.versions.node.startsWith("24.")) setFlagsFromString("--experimental-wasm-revectorize");

/** The build reads these after a run, to keep their bytecode. */
export const scripts: Map<string, Script> = useBytecode();

process.exitCode = main(process.argv.slice(2));
