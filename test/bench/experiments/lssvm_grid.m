% A least-squares kernel machine with a bias, over a grid, with leave-one-out errors from the inverse.
Q = 300; k = (1:Q)'; X = mod(k * sqrt([2 3 5 7 11]), 1); T = cos(4 * X(:, 1)) + X(:, 2) .* X(:, 3);
D = zeros(Q);
for i = 1:Q, for j = 1:Q, D(i, j) = sum((X(i, :) - X(j, :)).^2); end, end
loss = zeros(12, 12);
for a = 1:12
    for b = 1:12
        K = 0.7 * exp(-D / (2 * (0.2 * b)^2)) + 0.3 * (X * X' + 1).^2.5;
        A = [0, ones(1, Q); ones(Q, 1), K + eye(Q) / 2^a];
        B = inv(A); s = B * [0; T]; d = diag(B);
        loss(a, b) = sqrt(mean((s(2:end) ./ d(2:end)).^2));
    end
end
check = sum(loss(:));
