% Whales tune a kernel ELM classifier, with inv and an anonymous function for the kernel.
Q = 360; k = (1:Q)';
X = mod(k * sqrt([2 3 5 7 11 13 17 19 23 29 31 37]), 1);
label = 1 + floor(3 * mod(X(:, 1) + X(:, 2) .* X(:, 3), 1));
T = 2 * full(sparse(label, k, 1)) - 1;
A = X(1:260, :); B = X(261:end, :);
kernel = @(U, V, s) exp(-(sum(U.^2, 2) * ones(1, size(V, 1)) + (sum(V.^2, 2) * ones(1, size(U, 1)))' - 2 * U * V') ./ s);
n = 12; pod = [1 + 99 * mod((1:n)' * 0.618034, 1), 0.5 + 9 * mod((1:n)' * 0.414214, 1)];
leader = pod(1, :); check = inf; draw = 0;
for step = 1:40
    for i = 1:n
        pod(i, :) = min(max(pod(i, :), [1 0.5]), [100 10]);
        W = inv(kernel(A, A, pod(i, 2)) + eye(260) / pod(i, 1)) * T(:, 1:260)';
        Y = (kernel(A, B, pod(i, 2))' * W)';
        [~, guess] = max(Y);
        cost = sum(guess' ~= label(261:end)) / 100 + mean(mean(abs(Y - T(:, 261:end))));
        if cost < check, check = cost; leader = pod(i, :); end
    end
    for i = 1:n
        draw = draw + 1; l = 2 * mod(draw * 0.618034, 1) - 1;
        pod(i, :) = abs(leader - pod(i, :)) * exp(l) * cos(2 * pi * l) + leader;
    end
end
