% A swarm of structs tunes a sine ELM and the width of a wavelet kernel.
Q = 240; k = (1:Q)';
X = mod(k * sqrt([2 3 5 7]), 1); T = sin(3 * sum(X, 2));
n = 12; N = 30;
for i = 1:n
    p(i).x = 2 * mod(i * sqrt((1:4 * N + 1) + 0.5), 1) - 1; p(i).v = zeros(1, 4 * N + 1); p(i).cost = inf;
end
best = p(1); draw = 0;
for step = 1:30
    for i = 1:n
        H = sin(X * reshape(p(i).x(1:end - 1), 4, N));
        beta = (H' * H + eye(N) / 100) \ (H' * T);
        s = sum(X.^2, 2);
        d = repmat(s, 1, Q) + repmat(s', Q, 1) - 2 * X * X';
        m = sum(X, 2) * ones(1, Q);
        K = cos(1.75 * (m - m')) .* exp(-d ./ (1 + abs(p(i).x(end))));
        p(i).cost = sqrt(mean((H * beta - T).^2)) + norm(K * T / Q - T) / Q;
        if p(i).cost < best.cost, best = p(i); end
    end
    for i = 1:n
        draw = draw + 1;
        p(i).v = 0.7 * p(i).v + 1.4 * mod(draw * sqrt((1:4 * N + 1) + 0.25), 1) .* (best.x - p(i).x);
        p(i).x = p(i).x + p(i).v;
        p(i).x(p(i).x > 1) = 1; p(i).x(p(i).x < -1) = -1;
    end
end
check = best.cost;
