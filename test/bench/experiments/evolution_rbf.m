% Differential evolution moves the centres and widths of a small RBF network, which is evaluated unit by unit.
Q = 250; M = 10; k = 1:Q;
X = [mod(k * 0.618034, 1); mod(k * 0.414214, 1); mod(k * 0.732051, 1)];
T = sin(4 * X(1, :)) .* X(2, :) + X(3, :).^2;
n = 24; D = 4 * M; draw = 0;
pop = mod((1:n)' * sqrt((1:D) + 0.5) * 3.7, 1);
cost = inf(1, n);
for generation = 1:120
    for i = 1:n
        draw = draw + 1;
        r = 1 + mod(draw * [3 7 11] + [0 1 2], n);
        mutant = pop(r(1), :) + 0.5 * (pop(r(2), :) - pop(r(3), :));
        keep = mod(draw * sqrt((1:D) + 0.25), 1) > 0.8;
        mutant(keep) = pop(i, keep);
        mutant = max(min(mutant, 1), 0.05);
        C = reshape(mutant(1:3 * M), 3, M); s = mutant(3 * M + 1:end);
        H = zeros(M, Q);
        for j = 1:M
            H(j, :) = exp(-sum((X - C(:, j) * ones(1, Q)).^2) / (2 * s(j)^2));
        end
        H = [H; ones(1, Q)];
        w = T * H' / (H * H' + 1e-3 * eye(M + 1));
        c = sum(abs(w * H - T)) / Q;
        if c < cost(i), cost(i) = c; pop(i, :) = mutant; end
    end
end
check = min(cost);
