% All six networks on Fisher's irises. Each measures a flower's likeness to a set of centres.
% They differ in where the centres come from, and in how likeness becomes an answer.
% newrbf and newkelm are radbas's own, so MATLAB cannot run this script.

data = load('../iris/iris.txt');
P = data(1:2:end, 1:4)';                  % learn from the odd rows
T = full(ind2vec(data(1:2:end, 5)'));
X = data(2:2:end, 1:4)';                  % test on the even ones
species = data(2:2:end, 5)';
spread = 1;

%% Nothing to solve: every sample is a centre, and its target is its weight
grnn = newgrnn(P, T, spread);
pnn = newpnn(P, T, spread);

%% Every sample is a centre, and the weights are solved for
exact = newrbe(P, T, spread);                             % through every target
kelm = newkelm(P, T, 10, 'rbf', spread^2 / log(2));       % the same neurons, with smaller weights

%% A few centres, and least squares
grown = newrb(P, T, 0.02, spread);                        % added one by one, as the error demands
chosen = newrbf(P, T, P(:, 1:5:end), spread);             % given: every fifth sample

%% Compare them on the flowers that they have not seen
names = {'newgrnn', 'newpnn', 'newrbe', 'newkelm', 'newrb', 'newrbf'};
nets = {grnn, pnn, exact, kelm, grown, chosen};
scores = zeros(3, 75, 6);
mistakes = zeros(1, 6);

fprintf('\n%-8s %8s %9s\n', 'Network', 'Neurons', 'Mistakes');
for k = 1:6
    scores(:, :, k) = sim(nets{k}, X);
    mistakes(k) = sum(vec2ind(scores(:, :, k)) ~= species);
    fprintf('%-8s %8d %9d\n', names{k}, size(nets{k}.IW{1}, 1), mistakes(k));
end

figure;
bar(mistakes);
xticklabels(names);
ylabel('Mistakes among 75 unseen flowers');
