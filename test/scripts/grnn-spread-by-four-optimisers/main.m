%% The spread of a GRNN, tuned on a validation set by four optimisers
clear; clc; rng(2);
P = 4*rand(2, 60) - 2;
T = sin(P(1, :)).*cos(P(2, :)) + 0.15*randn(1, 60);
tr = 1:40; va = 41:60;
fitness = @(spread) mse(sim(newgrnn(P(:, tr), T(tr), spread), P(:, va)) - T(va));

gaOptions = gaoptimset('PopulationSize', 20, 'Generations', 40, 'Display', 'off', 'PlotFcns', @gaplotbestf);
[byGa, gaError] = ga(fitness, 1, [], [], [], [], 0.1, 3, [], gaOptions);
swarmOptions = optimoptions('particleswarm', 'SwarmSize', 12, 'MaxIterations', 40, 'Display', 'off');
[bySwarm, swarmError] = particleswarm(fitness, 1, 0.1, 3, swarmOptions);
quiet = optimset('Display', 'off');
[byFmincon, fminconError] = fmincon(fitness, 1, [], [], [], [], [], [], @limits, quiet);
[logSpread, fminuncError] = fminunc(@(v) fitness(exp(v)), 0, quiet);

spreads = round(100*[byGa bySwarm byFmincon exp(logSpread)])/100;
errors = round(1e5*[gaError swarmError fminconError fminuncError])/1e5;
fprintf('spread %.2f, validation error %.5f\n', [spreads; errors]);
clear fitness *Options quiet by* *Error logSpread

function [c, ceq] = limits(spread)
c = [0.1 - spread; spread - 3];
ceq = [];
end
