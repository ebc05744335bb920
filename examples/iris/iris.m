% A GRNN against a PNN on Fisher's irises: which measurements tell the three species apart?
% The PNN picks a class. The GRNN estimates the class number, which is then rounded.

data = load('iris.txt');
features = data(:, 1:4)';
species = data(:, 5)';

%% Learn from 100 flowers, and keep 50 for the test
rng(3);
order = randperm(150);
known = order(1:100);
unseen = order(101:end);

%% Try several sets of measurements
names = {'sepal length', 'sepal width', 'petal length', 'petal width', 'all four'};
choices = {1, 2, 3, 4, 1:4};
spread = 0.3;
accuracy = zeros(5, 2);

fprintf('%-14s %5s %5s\n', 'Measurements', 'GRNN', 'PNN');
for k = 1:5
    P = features(choices{k}, known);
    X = features(choices{k}, unseen);

    estimates = sim(newgrnn(P, species(known), spread), X);
    picks = vec2ind(sim(newpnn(P, ind2vec(species(known)), spread), X));

    accuracy(k, 1) = 100 * mean(round(estimates) == species(unseen));
    accuracy(k, 2) = 100 * mean(picks == species(unseen));
    fprintf('%-14s %4.0f%% %4.0f%%\n', names{k}, accuracy(k, 1), accuracy(k, 2));
end

figure;
bar(accuracy);
xticklabels(names);
ylabel('Correct on unseen flowers (%)');
legend('GRNN', 'PNN', 'Location', 'northwest');
