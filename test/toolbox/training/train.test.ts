// Expected values come from formulas, worked by hand where they are numbers.
import { describe, expect, test } from "vitest";
import { relativeGap } from "../../support/gap.ts";
import { runText } from "../../support/scripts.ts";

/** Runs a script, and gives its variables with matrices as plain lists. */
function run(text) {
  const { workspace, out, err } = runText(text);
  const plain = Object.entries(workspace).map(([name, value]) => [
    name,
    value?.data ? [...value.data] : value,
  ]);
  return { ...Object.fromEntries(plain), out, err };
}

const CURVE = "x = linspace(-1, 1, 41); t = sin(3 * x);";
/** A linear network with a unique best fit, `best`. */
const PLANE = `x = rand(3, 40); t = [2 -1 0.5] * x + 1 + 0.1 * rand(1, 40); best = t / [ones(1, 40); x];
  nntwarn off; net = newff(minmax(x), 1, {'purelin'});`;

describe("the training functions", () => {
  // biome-ignore format: a list of names
  const NAMES = [
    "trainlm", "trainscg", "trainrp", "trainbfg", "traincgf", "traincgp", "traincgb", "trainoss",
    "traingd", "traingdm", "traingda", "traingdx",
  ];

  test.each(NAMES)("%s finds the least-squares weights of a linear network", (name) => {
    const { w, best } =
      run(`${PLANE} net.trainFcn = '${name}'; net.trainParam.lr = 0.3; net.trainParam.epochs = 3000;
      w = getwb(train(net, x, t));`);
    expect(relativeGap(w, best)).toBeLessThan(1e-3);
  });

  test.each(["trainbr", "traincgf", "traincgp", "traincgb", "trainoss", "trainbfg"])(
    "%s fits a curve",
    (name) => {
      const { e } = run(`${CURVE} net = fitnet(5, '${name}'); net.divideFcn = ''; net.trainParam.epochs = 300;
      net = train(net, x, t); e = mse(t - net(x));`);
      expect(e).toBeLessThan(1e-3);
    },
  );

  test("traingdm's first step is a whole one, and its second mixes in the new gradient", () => {
    // F = (w + b − 1)², so each derivative is −2 and then −1.2.
    const { w } = run(`nntwarn off; net = setwb(newff([0 1], 1, {'purelin'}, 'traingdm'), [0 0]);
      net.trainParam.lr = 0.1; net.trainParam.epochs = 2; w = getwb(train(net, 1, 1));`);
    expect(relativeGap(w, [0.392, 0.392])).toBeLessThan(1e-15);
  });

  test("naming a function resets its parameters, and other fields are ignored", () => {
    const result = run(`${CURVE} net = fitnet(3); net.trainParam.epochs = 5; net.trainFcn = 'traingdx';
      epochs = net.trainParam.epochs; net.trainParam.mu = 'unused'; net.trainParam.epochs = 2;
      [~, tr] = train(net, x, t); states = strjoin(tr.states, ' '); stop = tr.stop;`);
    expect(result).toMatchObject({ epochs: 1000, stop: "Maximum epoch reached." });
    expect(result.states).toBe("epoch time perf vperf tperf gradient val_fail lr");
  });

  test("trainlm replaces a measure that is no sum of squares, and says so", () => {
    const { name, err } = run(
      "[x, t] = iris_dataset; net = train(patternnet(2, 'trainlm'), x, t); name = net.performFcn;",
    );
    expect([name, err]).toEqual(["mse", expect.stringContaining("squared error")]);
  });
});

describe("the record", () => {
  test("has MATLAB's fields in order, and the returned network is the best epoch's", () => {
    const { names, kept, again } =
      run(`${CURVE} t = t + rand(size(t)); [net, tr, y, e] = train(fitnet(12), x, t);
      names = strjoin(fieldnames(tr)', ' '); kept = [tr.best_perf tr.best_vperf min(tr.vperf) tr.best_tperf];
      again = [mse(e .* tr.trainMask{1}) mse(e(tr.valInd)) mse(e(tr.valInd)) mse(t(tr.testInd) - y(tr.testInd))];`);
    expect(names).toBe(
      "trainFcn trainParam performFcn performParam derivFcn divideFcn divideMode divideParam trainInd valInd testInd " +
        "stop num_epochs trainMask valMask testMask best_epoch goal states epoch time perf vperf tperf mu gradient " +
        "val_fail best_perf best_vperf best_tperf",
    );
    expect(relativeGap(kept, again)).toBeLessThan(1e-12);
  });

  test("with max_fail 0 the validation samples join the training set", () => {
    const { sizes } =
      run(`${CURVE} net = fitnet(2, 'trainbr'); net.trainParam.epochs = 1; [~, tr] = train(net, x, t);
      sizes = [numel(tr.trainInd) numel(tr.valInd) numel(tr.testInd)];`);
    expect(sizes).toEqual([35, 0, 6]);
  });

  test("the log has a line for epoch 0, each multiple of show and the last epoch", () => {
    const { out } =
      run(`${CURVE} net = feedforwardnet(3, 'traingd'); net.divideFcn = ''; net.trainParam.epochs = 5;
      net.trainParam.show = 2; net.trainParam.showCommandLine = true; train(net, x, t);`);
    expect(out.match(/^Epoch \d+/gm)).toEqual(["Epoch 0", "Epoch 2", "Epoch 4", "Epoch 5"]);
    expect(out).toMatch(/^Training with TRAINGD completed: Maximum epoch reached\.$/m);
  });
});

describe("the data", () => {
  test("unknown targets, samples with unknown inputs and errors of weight 0 count for nothing", () => {
    const { a, b, best, err } = run(`${PLANE} a = getwb(train(net, [x [1 NaN; 1 1; 1 1]], [t NaN 99]));
      b = getwb(train(net, [x x(:, 1)], [t 99], [], [], [ones(1, 40) 0]));`);
    expect(Math.max(relativeGap(a, best), relativeGap(b, best))).toBeLessThan(1e-6);
    expect(err).toContain("1 of 42 samples");
  });

  test("the old call brings its own validation and test sets", () => {
    const { v, e } = run(`${PLANE} VV.P = x(:, 1:5); VV.T = t(1:5) + 1; TV.P = x(:, 6); TV.T = 0;
      [net, tr] = train(net, x, t, [], [], VV, TV); v = [tr.best_vperf tr.best_tperf];
      e = [mse(VV.T - net(VV.P)) net(TV.P)^2];`);
    expect(relativeGap(v, e)).toBeLessThan(1e-12);
  });

  test("an Elman network on a matrix keeps its feedback weights", () => {
    const { before, after } = run(`${CURVE} net = configure(elmannet(1:2, 3), x, t); before = net.LW{1,1};
      net.trainParam.epochs = 5; net = train(net, x, t); after = net.LW{1,1};`);
    expect([after, after.length]).toEqual([before, 18]);
  });

  test("training leaves its argument as it was, and revert gives the starting weights back", () => {
    const { start, after, back } =
      run(`${CURVE} net = newff(x, t, 3); start = getwb(net); trained = train(net, x, t);
      after = getwb(net); back = getwb(revert(trained));`);
    expect([after, back]).toEqual([start, start]);
  });

  test("a trained network comes back whole from a MAT-file, and trains on alike", () => {
    const { a, b } = run(`${CURVE} net = cascadeforwardnet([3 2], 'trainrp'); net.trainParam.epochs = 3;
      net = train(net, x, t); file = [tempname '.mat']; save(file, 'net'); saved = load(file); delete(file);
      rng(1); a = getwb(train(net, x, t)); rng(1); b = getwb(train(saved.net, x, t));`);
    expect(b).toEqual(a);
  });

  test.each([
    ["targets in a column", "train(fitnet(3), [x; x], t')", /samples are columns: try T'/],
    ["other rows", "train(newff(x, t, 3), [x; x], t)", /does not match net.inputs\{1\}.size/],
    ["Inf", "train(fitnet(3), x, t / 0)", /T has -?Inf at row 1/],
    ["only NaN", "train(fitnet(3), x, t * NaN)", /T holds only NaN/],
    ["no targets", "train(fitnet(3), x)", /learns from targets/],
    ["NaN weights", "train(setwb(newff(x, t, 1), NaN(4, 1)), x, t)", /weights hold NaN/],
    ["a rate of increase of 1", "n = fitnet(3); n.trainParam.mu_inc = 1; train(n, x, t)", /mu_inc must be/],
    ["an unknown function", "n = fitnet(3); n.trainFcn = 'trainxyz'", /net.trainFcn must be one of/],
    ["too many weights", "train(fitnet([200 200]), x, t)", /limit is 10000 weights; trainscg/],
    ["too many neurons", "fitnet([1e5 1e5])", /weights/],
    ["delays", "newlin(x, t, [0 1])", /tapped delays/],
    ["an Elman sequence", "train(elmannet, con2seq(x), con2seq(t))", /outside radbas's scope/],
    ["a designed network", "train(newgrnn(x, t), x, t)", /trainFcn is not set/],
  ])("refuses %s", (_, statement, message) => {
    expect(() => run(`${CURVE} ${statement};`)).toThrow(message);
  });
});

describe("learning rules", () => {
  test("a linear layer adds lr·E·Xᵀ for a matrix, and adapts after each cell of a sequence", () => {
    const { batch, steps, y } = run(`P = [1 2 2 3; 2 1 3 1]; T = [4 5 7 7]; net = linearlayer(0, 0.1);
      batch = getwb(adapt(net, P, T)); [net, y] = adapt(net, con2seq(P), con2seq(T)); steps = getwb(net); y = [y{:}];`);
    expect(relativeGap(batch, [2.3, 4.9, 4.1])).toBeLessThan(1e-15);
    expect(relativeGap([...y, ...steps], [0, 2, 6, 5.8, 0.92, 1.56, 1.52])).toBeLessThan(1e-15);
  });

  test("trainb at maxlinlr's rate approaches what newlind solves for", () => {
    const { w, solved, best } =
      run(`${PLANE} net = newlin(x, t, 0, maxlinlr(x, 'bias')); w = getwb(train(net, x, t));
      solved = getwb(newlind(x, t));`);
    expect(relativeGap(solved, best)).toBeLessThan(1e-14);
    expect(relativeGap(w, best)).toBeLessThan(1e-6);
  });

  test("a competitive layer finds the centres of clusters", () => {
    const { w } = run(`x = [rand(1, 30) 5 + rand(1, 30)]; net = competlayer(2); net.trainParam.epochs = 50;
      net = train(net, x); w = sort(net.IW{1}) - [mean(x(1:30)); mean(x(31:60))];`);
    expect(Math.max(...w.map(Math.abs))).toBeLessThan(0.05);
  });

  test.each(["selforgmap(6)", "newsom(x, 6)", "newsom([0 1], 6)"])(
    "%s puts its neurons in order along a line",
    (call) => {
      const { w } = run(
        `x = rand(1, 100); net = ${call}; net.trainParam.epochs = 120; net = train(net, x); w = net.IW{1};`,
      );
      const sorted = w.toSorted((a, b) => a - b);
      expect([sorted, sorted.toReversed()]).toContainEqual(w);
      expect(sorted[5] - sorted[0]).toBeGreaterThan(0.6);
    },
  );

  test("on a hexagonal grid neighbours are 1 apart, and a map's grid follows its dimensions", () => {
    const { p, links, count } = run(`p = hextop([2 3]); d = linkdist(p); links = d(1, :);
      net = selforgmap([2 2]); net.layers{1}.dimensions = [3 4]; count = size(net.layers{1}.distances);`);
    const h = Math.sqrt(3) / 2;
    expect(relativeGap(p, [0, 0, 1, 0, 0.5, h, 1.5, h, 0, 2 * h, 1, 2 * h])).toBeLessThan(1e-15);
    expect([links, count]).toEqual([
      [0, 1, 1, 2, 2, 2],
      [12, 12],
    ]);
  });
});

test("tonndata turns rows of a series into time steps, and fromnndata turns them back", () => {
  const { shape, second, was, back } =
    run(`[c, was] = tonndata([1 2; 3 4; 5 6], false, false); shape = size(c);
    second = c{2}; back = fromnndata(c, true, false, false);`);
  expect({ shape, second, was, back }).toEqual({
    shape: [1, 3],
    second: [3, 4],
    was: true,
    back: [1, 3, 5, 2, 4, 6],
  });
});

test("the plots of training name the best epoch and the last state, and a map's hits add up", () => {
  const { perform, expected, panels, hits } = run(`${CURVE} [~, tr] = train(fitnet(3), x, t + rand(size(t)));
    plotperform(tr); perform = get(get(gca, 'Title'), 'String');
    expected = ['Best Validation Performance is ' num2str(tr.best_vperf) ' at epoch ' num2str(tr.best_epoch)];
    plottrainstate(tr); panels = numel(findobj(gcf, 'Type', 'axes'));
    map = train(selforgmap([3 2]), [x; t]); plotsompos(map, [x; t]); plotsomhits(map, [x; t]);
    hits = sum(str2double(get(findobj(gca, 'Type', 'text'), 'String')), 'omitnan');`);
  expect([perform, panels, hits]).toEqual([expected, 3, 41]);
});
