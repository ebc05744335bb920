% Principal components of spectra, by svd and by eig, feed a hand-written PNN in each of six folds.
Q = 600; R = 240; k = (1:Q)';
label = mod(k, 5) + 1;
band = (1:R) / R;
X = exp(-(band - label / 6).^2 / 0.02) + 3 * (mod(k.^1.5 * sqrt((1:R) + 0.5), 1) - 0.5);
fold = mod(floor(k / 5), 6) + 1;
check = 0;
for f = 1:6
    A = X(fold ~= f, :); a = label(fold ~= f); B = X(fold == f, :); b = label(fold == f);
    centre = mean(A);
    A = A - repmat(centre, size(A, 1), 1); B = B - repmat(centre, size(B, 1), 1);
    [~, S, V] = svd(A, 'econ');
    check = check + max(eig(cov(A))) / S(1, 1)^2;
    for count = [4 8 16 32]
        P = A * V(:, 1:count); Z = B * V(:, 1:count);
        for i = 1:size(Z, 1)
            g = exp(-sum((P - ones(size(P, 1), 1) * Z(i, :)).^2, 2) / count);
            score = zeros(1, 5);
            for c = 1:5
                score(c) = mean(g(a == c));
            end
            check = check + score(b(i)) / sum(score);
        end
    end
end
