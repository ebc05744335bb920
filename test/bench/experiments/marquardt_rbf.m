% K-means places the centres of an RBF network, and Levenberg-Marquardt then moves centres, widths and weights.
Q = 1500; R = 4; M = 30; k = (1:Q)';
X = mod(k * sqrt([2 3 5 7]), 1);
T = sin(4 * X(:, 1) + 2 * X(:, 2)) .* cos(3 * X(:, 3)) + X(:, 4).^2;
C = X(1:M, :); D = zeros(Q, M);
for pass = 1:30
    for j = 1:M
        D(:, j) = sum((X - repmat(C(j, :), Q, 1)).^2, 2);
    end
    [~, nearest] = min(D, [], 2);
    for j = 1:M
        C(j, :) = mean(X(nearest == j, :), 1);
    end
end
s = 0.5 * ones(M, 1);
w = exp(-D ./ (2 * s'.^2)) \ T;
J = zeros(Q, M * (R + 2));
for epoch = 1:120
    D = sum(X.^2, 2) + sum(C.^2, 2)' - 2 * X * C';
    G = exp(-D ./ (2 * s'.^2));
    e = T - G * w;
    slope = G .* (w ./ s.^2)';
    J(:, 1:M) = G;
    J(:, M + 1:2 * M) = slope .* D ./ s';
    for r = 1:R
        J(:, (r + 1) * M + (1:M)) = slope .* (X(:, r) - C(:, r)');
    end
    step = (J' * J + 2 * eye(size(J, 2))) \ (J' * e);
    w = w + step(1:M);
    s = s + step(M + 1:2 * M);
    C = C + reshape(step(2 * M + 1:end), M, R);
end
check = mean(e.^2);
