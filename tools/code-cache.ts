/** Keeps the bytecode of the command's files, with the functions that a typical script has made V8 compile. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bytecodePathOf } from "../compat/cli/code-cache.ts";
import manifest from "../package.json" with { type: "json" };

const TYPICAL_SCRIPT: string = `
clear; clc; close all; rng(1); tic
data.X = rand(200, 4); data.T = sin(sum(data.X, 2)) + 0.1 * randn(200, 1);
save data.mat data; load data.mat; csvwrite('data.csv', data.X); X = readmatrix('data.csv');
order = randperm(size(X, 1)); [P, scaling] = mapminmax(X(order(1:end - 50), :)', 0, 1); T = data.T(order(1:150))';
kernel = @(A, s) exp(-(sum(A.^2, 2) + sum(A.^2, 2)' - 2 * A * A') / s); errors = []; best = inf;
for spread = 0.5:0.5:1
    net = newgrnn(P, T, spread); H = [kernel(P', spread), ones(150, 1)];
    w = pinv(H) * T' + (H' * H + eye(151)) \\ (H' * T');
    errors(end + 1) = mse(sim(net, P) - T) + norm(w) + sqrt(mean(abs(repmat(w, 1, 2) * [1; 2])));
    if errors(end) < best && ~isempty(w), [best, k] = min(errors); else, break; end
end
net = newrb(P, T, 0, 1, 5); [~, order] = sort(errors, 'descend')
fprintf('%d: %.4f\\n', k, best); disp(['Time: ' num2str(toc)]);
figure; plot(1:150, T, 'r-o', 1:150, net(P), 'b-*'); hold on; grid on; legend('T', 'Y'); xlabel('n'); title('Fit');
`;

/** It runs in a plain Node, since bytecode is refused under other flags than it was made with. */
const RECORDER: string = `
const { scripts } = require(process.argv[1]);
if (process.exitCode) process.exit();
const { readdirSync, writeFileSync } = require("node:fs"), { dirname, join, sep } = require("node:path");
const topics = join(dirname(process.argv[1]), "shared");
for (const topic of readdirSync(topics)) require(join(topics, topic));
for (const [path, script] of scripts)
  if (path.startsWith(join(topics, "../..") + sep)) writeFileSync(path + ${JSON.stringify(bytecodePathOf(""))}, script.createCachedData());`;

// V8 checks bytecode against the length of its source alone, so none may outlive a build.
for (const path of readdirSync("dist", { recursive: true, encoding: "utf8" }))
  if (path.endsWith(".bytecode")) rmSync(join("dist", path));

const folder: string = mkdtempSync(join(tmpdir(), "radbas-"));
try {
  writeFileSync(join(folder, "typical.m"), TYPICAL_SCRIPT);
  const args = ["-e", RECORDER, resolve(manifest.bin.radbas), "run", "typical.m"];
  execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
} finally {
  rmSync(folder, { recursive: true });
}
