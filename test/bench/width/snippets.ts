/** What test/bench/width.ts times. `n` is the size: a number of elements or of turns, as the code reads. */
export interface Snippet {
  name: string;
  code: string;
  /** The small size and the large one. */
  sizes: [number, number];
  /** Plain code for the same result, where Octave lacks the function. */
  octave?: string;
  /** Whether it runs once, as a script in a new process, so that compiling is part of the time. */
  cold?: boolean;
}

/** A snippet gets those of these variables that it names. */
export const INPUTS: Record<string, string> = {
  m: "round(sqrt(n))",
  x: "rand(n, 1)",
  y: "rand(n, 1)",
  z: "randn(n, 1)",
  A: "rand(round(sqrt(n)))",
  B: "rand(round(sqrt(n)))",
  P: "rand(5, n / 5)",
  T: "rand(n / 5, 5)",
  labels: "randi(10, n, 1)",
  order: "randperm(n)",
  words: "arrayfun(@(i) sprintf('w%d', i), randi(n, 1, n), 'UniformOutput', false)",
  sentence: "repmat('12.5 abc, ', 1, n)",
};

/** Function files that the snippets may call. */
export const FUNCTIONS: Record<string, string> = {
  addsquare: "function s = addsquare(s, v)\ns = s + v * v;\nend",
  sumdiff: "function [s, d] = sumdiff(a, b)\ns = a + b;\nd = a - b;\nend",
};

type Codes = Record<string, string | [code: string, octave: string]>;

const group = (prefix: string, sizes: [number, number], codes: Codes, cold = false): Snippet[] =>
  Object.entries(codes).map(([name, entry]) => {
    const [code, octave] = [entry].flat();
    return { name: `${prefix}/${name}`, code, octave, sizes, cold };
  });

const ELEMENTS: [number, number] = [100, 1e5];
const TURNS: [number, number] = [100, 2000];

export const SNIPPETS: Snippet[] = [
  ...group("operator", ELEMENTS, {
    plus: "r = x + y;",
    chain: "r = 2 * x + y .* z - 1;",
    square: "r = z .^ 2;",
    cube: "r = z .^ 3;",
    power: "r = x .^ 1.7;",
    compare: "r = x > 0.5 & y < 0.5;",
    column: "r = A - A(:, 1);",
    short: "r = P - P(:, 1);",
    transpose: "r = A';",
    range: "r = (0:1/n:1) .^ 2;",
    join: "r = [A, B]; q = [A; B];",
  }),
  ...group("elementwise", ELEMENTS, {
    exp: "r = exp(z);",
    log: "r = log(x);",
    sin: "r = sin(z);",
    tanh: "r = tanh(z);",
    sqrt: "r = sqrt(x);",
    abs: "r = abs(z);",
    sign: "r = sign(z);",
    round: "r = round(z);",
    isnan: "r = isnan(z);",
    mod: "r = mod(labels, 3);",
    max: "r = max(z, 0);",
    erf: "r = erf(z);",
  }),
  ...group("index", ELEMENTS, {
    range: "r = x(2:end) + x(1:end - 1);",
    gather: "r = x(order);",
    mask: "r = x(x > 0.5);",
    block: "r = A(2:end, 2:end);",
    columns: "r = P(:, order(order <= n / 5));",
    fill: "r = x; r(r > 0.5) = 0;",
    remove: "r = P; r(:, 3) = [];",
    find: "r = find(x > 0.5);",
    repmat: "r = repmat(P(:, 1), 1, n / 5);",
    reshape: "r = sum(reshape(A(:), 1, []));",
  }),
  ...group("reduce", ELEMENTS, {
    sum: "r = sum(x);",
    rowsum: "r = sum(A, 2);",
    shortsum: "r = sum(P);",
    mean: "r = mean(T);",
    min: "[r, at] = min(x);",
    rowmax: "r = max(A, [], 2);",
    rowstd: "r = std(P, 0, 2);",
    rowany: "r = any(A > 0.999, 2);",
    cumsum: "r = cumsum(x);",
    diff: "r = diff(x);",
    norm: "r = norm(x);",
    median: "r = median(x);",
  }),
  ...group("sort", [100, 3e4], {
    values: "r = sort(x);",
    order: "[r, at] = sort(x);",
    rows: "r = sortrows(T);",
    unique: "r = unique(labels);",
    groups: "[r, at, back] = unique(labels);",
    ismember: "r = ismember(labels, [1 3 5]);",
    setdiff: "r = setdiff(1:n, order(1:n / 2));",
    accumarray: "r = accumarray(labels, x);",
  }),
  ...group("linear", [100, 1e4], {
    product: "r = A * B;",
    vector: "r = A * B(:, 1);",
    dot: "r = x' * y;",
    gram: "r = T' * T;",
    solve: "r = A \\ B(:, 1);",
    fit: "r = T \\ T(:, 1);",
    inv: "r = inv(A);",
  }),
  ...group("linear", [100, 2500], { svd: "r = svd(A);", pinv: "r = pinv(A);", eig: "[r, q] = eig(A + A');" }),
  ...group("random", ELEMENTS, {
    rand: "r = rand(n, 1);",
    randn: "r = randn(n, 1);",
    randi: "r = randi(10, n, 1);",
    randperm: "r = randperm(n);",
  }),
  ...group("toolbox", ELEMENTS, {
    mapminmax: ["r = mapminmax(P);", "low = min(P, [], 2); r = 2 * (P - low) ./ (max(P, [], 2) - low) - 1;"],
    mse: ["r = mse(x - y);", "r = mean((x - y) .^ 2);"],
    vec2ind: ["r = vec2ind(P);", "[~, r] = max(P);"],
    ind2vec: ["r = full(ind2vec(labels'));", "r = full(sparse(labels', 1:n, 1));"],
    radbas: ["r = radbas(z);", "r = exp(-z .^ 2);"],
  }),
  ...group("grow", TURNS, {
    end: "r = []; for i = 1:n, r(end + 1) = i; end",
    join: "r = []; for i = 1:n, r = [r, i]; end",
    row: "r = []; for i = 1:n, r = [r; i, 2, 3]; end",
    cell: "r = {}; for i = 1:n, r{end + 1} = i; end",
    text: "r = ''; for i = 1:n, r = [r, 'ab']; end",
  }),
  ...group("small", TURNS, {
    distance: "for i = 1:n / 5, r = sqrt(sum((P(:, i) - P(:, 1)) .^ 2)); end",
    product: "W = eye(5) / 2; for i = 1:n / 5, r = W * P(:, i) + 1; end",
    rows: "for i = 1:n / 5, T(i, :) = 0.5 * T(i, :) + rand(1, 5); end",
    solve: "for i = 1:n / 5, r = [2, 1; 1, i + 1] \\ [1; i]; end",
  }),
  ...group("container", TURNS, {
    fields: "s = struct('a', 0); for i = 1:n, s.a = s.a + i; end",
    structs: "s = struct('a', {}); for i = 1:n, s(i).a = i; end; r = [s.a];",
    cellfun: "r = cellfun(@(w) numel(w) + 1, words);",
    lengths: "r = cellfun(@length, words);",
    num2cell: "r = cell2mat(num2cell(x));",
    map: "r = containers.Map(); for i = 1:n / 20, r(words{i}) = i; end",
  }),
  ...group("text", TURNS, {
    sprintf: "r = sprintf('%d %.4f\\n', [labels, x]');",
    num2str: "for i = 1:n / 20, r = ['a', num2str(x(i))]; end",
    split: "r = strjoin(strsplit(sentence, ','), ';');",
    regexprep: "r = regexprep(sentence, '[a-c]+', 'd');",
    strcmp: "r = strcmp(words, 'w7');",
    unique: "r = unique(words);",
    disp: "disp(T);",
    fprintf: "for i = 1:n, fprintf('%d: %g\\n', i, x(i)); end",
  }),
  // Lines as scripts have them.
  ...group("script", [100, 2e4], {
    rmse: "r = sqrt(sum((x - y) .^ 2) / numel(x));",
    standardise: "r = (T - mean(T)) ./ std(T);",
    activations: "r = exp(-sum((P - P(:, 1)) .^ 2, 1) / (2 * 0.3 ^ 2));",
    weights: "G = [T, ones(n / 5, 1)]; r = G * pinv(G' * G) * (G' * T(:, 2));",
    shuffle: "[~, k] = sort(rand(1, n / 5)); r = T(k, :);",
    outliers: "r = z(abs(z - median(z)) < 2 * std(z));",
    lags: "r = [x(1:end - 2), x(2:end - 1), x(3:end)]';",
    folds: "k = mod(1:n / 5, 5); for f = 0:4, r = T(k ~= f, :); q = T(k == f, :); end",
    counts: "r = sum(labels == 1:10);",
    signal: "t = (0:n - 1) / 100; r = exp(-0.01 * t) .* sin(2 * pi * t) + 0.05 * z';",
    centres: "[~, k] = min(T * P(:, 1:4), [], 2); for c = 1:4, r = mean(T(k == c, :), 1); end",
    delayed:
      "r = ones(1, n / 10); for t = 18:n / 10, r(t) = 0.9 * r(t - 1) + 0.2 * r(t - 17) / (1 + r(t - 17) ^ 10); end",
  }),
  ...group("prepare", [100, 2e4], {
    split: "k = randperm(n / 5); h = round(0.8 * n / 5); r = T(k(1:h), 1:4)'; q = T(k(h + 1:end), 5)';",
    rescale: "r = (T - repmat(min(T), n / 5, 1)) ./ repmat(max(T) - min(T), n / 5, 1);",
    bycolumn: "r = T; for j = 1:5, r(:, j) = (T(:, j) - min(T(:, j))) / (max(T(:, j)) - min(T(:, j))); end",
    missing: "r = T; r(r > 0.99) = NaN; r(any(isnan(r), 2), :) = [];",
    onehot: "r = zeros(10, n); r(sub2ind(size(r), labels', 1:n)) = 1;",
    byclass: "r = []; for c = 1:10, k = find(labels == c); r = [r; x(k), y(k)]; end",
    windows: "r = zeros(6, n / 5 - 6); for i = 1:6, r(i, :) = x(i:n / 5 - 7 + i)'; end",
    smooth: "r = filter(ones(1, 5) / 5, 1, x);",
    grid: "[u, v] = meshgrid(linspace(-2, 2, m)); r = [u(:)'; v(:)']; q = u .* exp(-u .^ 2 - v .^ 2);",
    flip: "r = flipud(T); q = fliplr(P); s = circshift(x, 1);",
    image: "r = double(uint8(255 * A)) / 255; q = double(r > 0.5);",
    resample: "r = interp1(1:n, x, 1:0.7:n);",
    clip: "r = min(max(z, -1), 1); r(abs(r) < 0.1) = 0;",
    decibels: "r = 10 * log10(x) + log(1 + y);",
  }),
  ...group("model", [100, 2e4], {
    kernel: "C = T(1:10, :); r = exp(-(sum(T .^ 2, 2) + sum(C .^ 2, 2)' - 2 * T * C') / 0.5);",
    centres:
      "r = zeros(n / 5, 8); for j = 1:8, r(:, j) = exp(-sum(bsxfun(@minus, T, T(j, :)) .^ 2, 2) / 2); end",
    grnn: "w = exp(-(x - 0.3) .^ 2 / 0.02); r = sum(w .* y) / sum(w);",
    normalise: "r = P ./ repmat(sqrt(sum(P .^ 2)), 5, 1);",
    sigmoid: "r = 1 ./ (1 + exp(-(P(:, 1:5) * P + 0.1)));",
    ridge: "r = (T' * T + 0.01 * eye(5)) \\ (T' * T(:, 1));",
    descent: "w = zeros(5, 1); for k = 1:5, e = T(:, 1) - T * w; w = w + 0.01 * T' * e / n; end",
    accuracy: "r = 100 * length(find(labels == round(10 * x))) / length(labels);",
    mape: "r = mean(abs((x - y) ./ y)) * 100; q = max(abs(x - y));",
    determination: "r = 1 - norm(x - y) ^ 2 / norm(x - mean(x)) ^ 2;",
    correlation: "r = corrcoef(x, y); q = cov(T);",
    nearest: "[r, k] = sort(sum(abs(P - P(:, 1))), 'descend'); q = mode(labels(k(1:5)));",
    histogram: "r = hist(z, 20);",
    trend: "r = polyval(polyfit(x, y, 3), x);",
  }),
  ...group("further", [100, 2e4], {
    cumsum: "r = cumsum(P);",
    diff: "r = diff(P);",
    sort: "[r, k] = sort(P, 'descend');",
    scatter: "r = x; r(order) = y;",
    conv: "r = conv(x, ones(7, 1) / 7);",
    features: "r = T(:, 1:4)';",
    ridge: "r = A + 0.1 * eye(m);",
  }),
  ...group("file", [100, 1e4], {
    mat: "save('data.mat', 'T', '-v7'); r = load('data.mat');",
    csv: "csvwrite('data.csv', T); r = csvread('data.csv');",
    ascii: "save('data.txt', 'T', '-ascii'); r = load('data.txt');",
  }),
  ...group("figure", [100, 1e4], {
    line: "figure('Visible', 'off'); plot(cumsum(z)); print('-dsvg', 'line.svg'); close;",
    markers: "figure('Visible', 'off'); plot(x, y, '*'); print('-dsvg', 'markers.svg'); close;",
    surface: "figure('Visible', 'off'); surf(peaks(m)); print('-dsvg', 'surface.svg'); close;",
  }),
  ...group(
    "loop",
    [1000, 5e4],
    {
      sum: "s = 0; for i = 1:n, s = s + x(i) * y(i); end",
      recurrence: "r = zeros(1, n); for i = 2:n, r(i) = 0.5 * r(i - 1) + sin(x(i)); end",
      matrix: "for i = 1:m, for j = 1:m, A(i, j) = B(j, i) + i * j; end, end",
      branch: "s = 0; i = 1; while i <= n, if mod(i, 2) == 0 && x(i) > 0.5, s = s + 1; end; i = i + 1; end",
      call: "s = 0; for i = 1:n, s = addsquare(s, x(i)); end",
      outputs: "for i = 1:n, [s, d] = sumdiff(x(i), i); end",
      handle: "f = @(v) v ^ 2 + 1; s = 0; for i = 1:n, s = s + f(x(i)); end",
    },
    true,
  ),
];
