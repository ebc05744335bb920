% Fruit flies search the spread of a GRNN under five-fold cross-validation, with distances from loops over inputs.
Q = 500; R = 7; k = 1:Q; P = mod(sqrt(primes(17))' * k, 1); T = sum(sin(3 * P));
fold = mod(k, 5) + 1; best = 0.5; check = inf; draw = 0;
for generation = 1:12
    for fly = 1:10
        draw = draw + 1; spread = abs(best + 0.2 * (mod(draw * 0.618034, 1) - 0.5)); loss = 0;
        for f = 1:5
            test = fold == f; A = P(:, ~test); B = P(:, test);
            D = zeros(size(A, 2), size(B, 2));
            for r = 1:R
                D = D + (repmat(A(r, :)', 1, size(B, 2)) - repmat(B(r, :), size(A, 2), 1)).^2;
            end
            G = exp(-(0.8326 * sqrt(D) / spread).^2);
            Y = (T(~test) * G) ./ sum(G, 1);
            loss = loss + sqrt(mean((Y - T(test)).^2));
        end
        if loss < check, check = loss; best = spread; end
    end
end
