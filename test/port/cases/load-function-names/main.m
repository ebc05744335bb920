S = struct('input', magic(4), 'output', [1 2 3 4], 'test', [5 6 7], 'train', [8 9], 'error', [0.1 0.2], ...
    'sum', [1 2; 3 4], 'mean', [7 8 9], 'sort', [3 1 2], 'count', [4 5], 'length', [6 7]);
S.cumsum = [5 3];
cumsum = S.cumsum;
save('-v6', 'names.mat', '-struct', 'S');
clear

load names.mat
pick = find([0 1]);
order = abs(-2);
values_read = [input(order, pick), output(order), test(order), train(order), error(order), count(order)];
by_numbers = [sum(2, 1), length(2)];
by_position = mean(pick);
by_other_use = sort(order);
whole = sort;
still_a_function = max(output);
saved_before = cumsum(order);
