% A genetic algorithm tunes an ELM with two inputs, whose hidden layer is numerically rank-deficient.
Q = 400; N = 90; k = 1:Q;
P = [mod(k * 0.618034, 1); mod(k * 0.414214, 1)];
T = sin(5 * P(1, :)) .* cos(3 * P(2, :)) + 0.05 * sin(997 * k);
n = 16; D = 3 * N;
pop = 2 * mod((1:n)' * sqrt((1:D) + 0.5) * 3.7, 1) - 1;
cost = zeros(n, 1); draw = 0; check = 0;
for generation = 1:20
    for i = 1:n
        W = reshape(pop(i, 1:2 * N), N, 2); B = pop(i, 2 * N + 1:end)';
        H = 1 ./ (1 + exp(-(W * P + B(:, ones(1, Q)))));
        beta = pinv(H') * T';
        cost(i) = sqrt(mean((H' * beta - T').^2));
    end
    check = check + mean(cost);
    % The costs carry the rounding errors of an ill-conditioned solve, so they are ranked coarsely.
    [~, order] = sort(round(10 * cost));
    parents = pop(order(1:n / 2), :);
    for i = 1:n
        draw = draw + 1;
        cut = 1 + floor((D - 1) * mod(draw * 0.618034, 1));
        child = [parents(1 + mod(draw, n / 2), 1:cut), parents(1 + mod(3 * draw + 1, n / 2), cut + 1:end)];
        pop(i, :) = child + 0.1 * (mod(draw * sqrt((1:D) + 0.25), 1) - 0.5);
    end
end
% Which singular values pass pinv's tolerance is a matter of rounding, so only three digits can agree.
check = round(check * 100) / 100;
