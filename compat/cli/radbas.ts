#!/usr/bin/env node
import { main } from "./main.ts";

// Dead arrays are then freed at once, not by a thread that lags behind. New ones reuse memory that is still in the
// cache, and the backlog no longer sets off full collections: simple operations take a third less time.
process.getBuiltinModule("node:v8").setFlagsFromString("--no-concurrent-array-buffer-sweeping");

process.exitCode = main(process.argv.slice(2));
