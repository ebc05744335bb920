% Fuzzy c-means places centres, and a softmax layer on their responses is trained with momentum in small batches.
Q = 3000; R = 8; M = 24; k = (1:Q)';
X = mod(k * sqrt(primes(20)), 1);
label = 1 + floor(3 * X(:, 1) .* X(:, 2)) + (X(:, 3) > 0.5);
Y = double(bsxfun(@eq, label, 1:4));
C = X(1:M, :);
for pass = 1:150
    D = max(sum(X.^2, 2) * ones(1, M) + ones(Q, 1) * sum(C.^2, 2)' - 2 * X * C', 1e-9);
    U = D.^(-2);
    U = U ./ repmat(sum(U, 2), 1, M);
    F = U.^1.5;
    C = (F' * X) ./ (sum(F)' * ones(1, R));
end
H = [exp(-sqrt(D)), X];
H = (H - repmat(mean(H), Q, 1)) ./ repmat(std(H), Q, 1);
W = zeros(M + R, 4); V = W;
for epoch = 1:60
    for first = 1:30:Q
        rows = first:first + 29;
        Z = H(rows, :) * W;
        P = exp(Z - max(Z, [], 2));
        P = P ./ sum(P, 2);
        V = 0.9 * V - 0.01 * (H(rows, :)' * (P - Y(rows, :)) / 30 + 1e-4 * W);
        W = W + V;
    end
end
P = exp(H * W);
check = -mean(log(sum(P .* Y, 2) ./ sum(P, 2)));
