% ELM auto-encoders are stacked before a wide ELM, for several penalties.
Q = 3000; R = 60; k = (1:Q)'; X = mod(k * sqrt((1:R) + 1.5), 1); T = [sin(sum(X(:, 1:5), 2)), X(:, 6) .* X(:, 7)];
check = 0;
for C = 10 .^ (0:3)
    Z = X;
    for width = [150 100]
        W = 2 * mod((1:width)' * sqrt((1:size(Z, 2) + 1) + 0.5) * 7.31, 1) - 1;
        H = tanh([Z, 0.1 * ones(Q, 1)] * W' / 3);
        beta = (H' * H + eye(width) / C) \ (H' * Z);
        Z = Z * beta';
        Z = (Z - repmat(min(Z), Q, 1)) ./ repmat(max(Z) - min(Z), Q, 1);
    end
    H = max(0, Z * (mod((1:100)' * sqrt((1:500) + 0.5) * 3.3, 1) - 0.5));
    check = check + norm(H * ((H' * H + eye(500) / C) \ (H' * T)) - T, 'fro');
end
