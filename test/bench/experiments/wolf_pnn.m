% A pack of grey wolves tunes one width for each input of a PNN, with scalar loops for the pack and for the kernel.
Q = 160; R = 6; k = (1:Q)';
X = mod(k * sqrt([2 3 5 7 11 13]), 1);
label = 1 + (X(:, 1) + X(:, 2) > 1) + (X(:, 3) > 0.6);
A = X(1:120, :); a = label(1:120); B = X(121:end, :); b = label(121:end);
n = 6; pack = 0.1 + mod((1:n)' * sqrt((1:R) + 0.5), 1); best = pack(1, :); check = inf; draw = 0;
for step = 1:8
    for w = 1:n
        loss = 0;
        for i = 1:size(B, 1)
            score = zeros(1, 3);
            for j = 1:size(A, 1)
                d = (B(i, :) - A(j, :)) ./ pack(w, :);
                score(a(j)) = score(a(j)) + exp(-sum(d.^2) / 2);
            end
            [~, winner] = max(score);
            loss = loss + (winner ~= b(i)) + 1 - score(b(i)) / sum(score);
        end
        if loss < check, check = loss; best = pack(w, :); end
    end
    for w = 1:n
        for r = 1:R
            draw = draw + 1;
            pull = (2 - step / 4) * (2 * mod(draw * 0.618034, 1) - 1);
            pack(w, r) = max(0.05, best(r) - pull * abs(2 * mod(draw * 0.414214, 1) * best(r) - pack(w, r)));
        end
    end
end
