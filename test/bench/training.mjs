// Times one training workload on the built package, as training.py does for NumPy: the same data and starting weights,
// all samples for training, and the best of several runs.
import { assign, configure, feedforwardnet, getwb, rand, rng, sin, sum, times, train } from "radbas";

const w = JSON.parse(process.argv[2]);
rng(1);
const P = rand(w.R, w.Q);
const T = sin(times(3, sum(P, 1)));
let net = configure(feedforwardnet(w.hidden, w.method), P, T);
net.divideFcn = "";
net = assign(net, "trainParam", "epochs", w.epochs);
net = assign(net, "trainParam", "min_grad", 0);

const durations = [];
let record;
for (let run = 0; run < w.runs; run++) {
  const start = performance.now();
  [, record] = train.outputs(2, net, P, T);
  durations.push((performance.now() - start) / 1000);
}
const [start, perf] = [getwb(net).data, record.perf.data.subarray(1)].map((values) => [...values]);
console.log(JSON.stringify({ seconds: Math.min(...durations), first: durations[0], start, perf }));
