% A grid over the penalty and the width of a kernel ELM that tells four classes apart, with five folds at each point.
Q = 450; k = (1:Q)';
X = mod(k * sqrt([2 3 5 7 11 13 17 19 23 29]), 1);
label = 1 + floor(2 * X(:, 1)) + 2 * (sin(5 * X(:, 2)) > X(:, 3) - 0.5);
T = -ones(Q, 4);
T(sub2ind(size(T), k, label)) = 1;
fold = mod(k, 5) + 1;
penalties = 2 .^ (-2:2:10); widths = 2 .^ (-2:4);
loss = zeros(numel(penalties), numel(widths));
for i = 1:numel(penalties)
    for j = 1:numel(widths)
        for f = 1:5
            A = X(fold ~= f, :); B = X(fold == f, :); n = size(A, 1);
            sa = sum(A.^2, 2); sb = sum(B.^2, 2);
            omega = exp(-(repmat(sa, 1, n) + repmat(sa', n, 1) - 2 * A * A') / widths(j));
            weights = (omega + speye(n) / penalties(i)) \ T(fold ~= f, :);
            Y = exp(-bsxfun(@plus, sb, bsxfun(@minus, sa', 2 * B * A')) / widths(j)) * weights;
            loss(i, j) = loss(i, j) + mean(mean((Y - T(fold == f, :)).^2));
        end
    end
end
check = sum(loss(:));
