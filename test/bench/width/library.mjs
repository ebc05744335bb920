// Makes a script's library calls in a plain Node process: node library.mjs main.m
import { existsSync, readFileSync } from "node:fs";
import { run } from "radbas/port";

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
run(read(process.argv[2]), { resolver: { read } });
