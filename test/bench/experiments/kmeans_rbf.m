% K-means with restarts places centres sample by sample, and pinv gives the output weights.
Q = 600; k = 1:Q; X = mod(sqrt([2 3 5 7])' * k, 1); T = sin(3 * sum(X)); check = 0;
for M = 10:10:50
    C = X(:, 1:M);
    for pass = 1:25
        owner = zeros(1, Q);
        for i = 1:Q
            [~, owner(i)] = min(sqrt(sum((C - repmat(X(:, i), 1, M)).^2)));
        end
        for j = 1:M
            members = find(owner == j);
            if ~isempty(members), C(:, j) = sum(X(:, members), 2) / length(members); end
        end
    end
    D = sqrt(max(0, sum(C.^2)' + sum(X.^2) - 2 * C' * X));
    H = [exp(-(D / 0.8).^2); ones(1, Q)];
    w = T * pinv(H);
    check = check + sum((w * H - T).^2);
end
