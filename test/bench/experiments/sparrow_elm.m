% Sparrows tune an ELM classifier with a regularised solve, and labels are decoded sample by sample.
Q = 500; R = 10; N = 40; k = 1:Q;
P = 2 * mod(sqrt(primes(30))' * k, 1) - 1;
label = 1 + (P(1, :) + P(2, :) > 0) + 2 * (P(3, :) .* P(4, :) > 0);
T = zeros(4, Q); for i = 1:Q, T(label(i), i) = 1; end
n = 20; D = N * (R + 1); x = 2 * mod((1:n)' * sqrt((1:D) + 0.5) * 3.7, 1) - 1; fit = zeros(1, n); draw = 0;
for step = 1:50
    for i = 1:n
        IW = reshape(x(i, 1:N * R), N, R); B = reshape(x(i, N * R + 1:end), N, 1);
        ind = ones(1, Q); H = 1 ./ (1 + exp(-(IW * P + B(:, ind))));
        LW = (eye(N) / 1000 + H * H') \ H * T';
        Y = (H' * LW)'; wrong = 0;
        for j = 1:Q
            [~, index] = max(Y(:, j));
            if index ~= label(j), wrong = wrong + 1; end
        end
        fit(i) = wrong / Q + norm(Y - T, 'fro') / Q;
    end
    [fit, order] = sort(fit); x = x(order, :);
    for i = 2:n
        draw = draw + 1;
        s = x(1, :) + abs(x(i, :) - x(1, :)) .* (mod(draw * sqrt((1:D) + 0.25), 1) - 0.5);
        I = s < -1; s(I) = -1; J = s > 1; s(J) = 1; x(i, :) = s;
    end
end
check = fit(1);
