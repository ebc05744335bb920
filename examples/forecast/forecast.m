% Forecast a monthly series one step ahead with a GRNN, choosing the spread by cross-validation.

%% Twelve years of made-up demand: a yearly cycle, a slower one, and noise
rng(4);
month = 1:144;
demand = 100 + 20 * sin(2 * pi * month / 12) + 8 * sin(2 * pi * month / 40) + 2 * randn(1, 144);

%% Each month is predicted from the two before it and the same month a year earlier
past = 13:120;
future = 121:144;
lagged = @(m) [demand(m - 1); demand(m - 2); demand(m - 12)];

% The scaling is learnt from the past alone, and then applied to the future.
[P, scaling] = mapminmax(lagged(past));
X = mapminmax('apply', lagged(future), scaling);
T = demand(past);

%% Score each spread on four folds
spreads = 0.05:0.05:0.6;
fold = crossvalind('Kfold', length(past), 4);
errors = zeros(4, length(spreads));
for k = 1:4
    held = fold == k;
    for s = 1:length(spreads)
        net = newgrnn(P(:, ~held), T(~held), spreads(s));
        errors(k, s) = mse(T(held) - sim(net, P(:, held)));
    end
end
[~, best] = min(mean(errors));

%% Forecast the last two years with the best one
predicted = sim(newgrnn(P, T, spreads(best)), X);
typicalError = sqrt(mse(demand(future) - predicted));
fprintf('Best spread %.2f; root mean squared error of the forecast %.2f\n', spreads(best), typicalError);

figure;
subplot(2, 1, 1);
plot(spreads, mean(errors), 'o-');
xlabel('Spread');
ylabel('Validation error');
subplot(2, 1, 2);
plot(future, demand(future), 'o', future, predicted, '-');
xlabel('Month');
legend('Demand', 'Forecast', 'Location', 'eastoutside');
