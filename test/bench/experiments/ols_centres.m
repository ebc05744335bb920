% Orthogonal least squares picks the centres of an RBF network, one column at a time.
Q = 700; k = (1:Q)'; X = mod(k * sqrt([2 3 5]), 1); T = sin(5 * X(:, 1)) .* X(:, 2) + cos(3 * X(:, 3));
check = 0;
for spread = [0.2 0.3]
    G = zeros(Q);
    for i = 1:Q
        G(:, i) = exp(-sum(bsxfun(@minus, X, X(i, :)).^2, 2) / (2 * spread^2));
    end
    W = G; chosen = [];
    for m = 1:60
        ratio = (W' * T).^2 ./ (sum(W .* W)' * (T' * T));
        ratio(chosen) = 0; [~, pick] = max(ratio); chosen = [chosen pick];
        w = W(:, pick);
        W = W - w * ((w' * W) / (w' * w));
        W(:, pick) = w;
        weights = [G(:, chosen), ones(Q, 1)] \ T;
    end
    check = check + norm([G(:, chosen), ones(Q, 1)] * weights - T);
end
