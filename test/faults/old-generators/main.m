% Right values: MATLAB's printed output.
rand('state', 0);
assert(max(abs(rand(1, 3) - [0.95012928514718 0.23113851357429 0.60684258354179])) < 1e-14);
rand('seed', 0);
assert(max(abs(rand(1, 3) - [0.2190 0.0470 0.6789])) < 5e-5);
