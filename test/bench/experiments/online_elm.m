% An online sequential ELM: a first fit with inv, then recursive least squares on blocks of ten samples.
Q = 8000; R = 9; N = 120; k = (1:Q)';
X = 2 * mod(k * sqrt(primes(23)), 1) - 1;
T = [sin(2 * sum(X(:, 1:3), 2)), X(:, 4) .* X(:, 5)];
check = 0;
for trial = 1:4
    W = 2 * mod((1:N)' * sqrt((1:R) + trial + 0.5) * 7.31, 1) - 1;
    B = mod((1:N) * 0.618034, 1);
    H = tanh(X(1:400, :) * W' + ones(400, 1) * B);
    M = inv(H' * H + 1e-3 * eye(N));
    beta = M * H' * T(1:400, :);
    for first = 401:10:Q
        rows = first:first + 9;
        H = tanh(X(rows, :) * W' + ones(10, 1) * B);
        M = M - M * H' * inv(eye(10) + H * M * H') * H * M;
        beta = beta + M * H' * (T(rows, :) - H * beta);
    end
    check = check + norm(tanh(X * W' + ones(Q, 1) * B) * beta - T, 'fro');
end
