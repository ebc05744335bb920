%% A PNN and a GRNN against the usual baselines, on the iris flowers
clear; load fisheriris
test = mod(1:150, 3)' == 0;
X = zscore(meas);
label = grp2idx(species);

net = newpnn(X(~test, :)', ind2vec(label(~test)'), 0.5);
accuracy(1) = mean(vec2ind(sim(net, X(test, :)'))' == label(test));
knn = fitcknn(X(~test, :), species(~test), 'NumNeighbors', 5);
accuracy(2) = mean(strcmp(predict(knn, X(test, :)), species(test)));
lda = fitcdiscr(X(~test, :), species(~test));
accuracy(3) = 1 - mean(~strcmp(predict(lda, X(test, :)), species(test)));
looLoss = kfoldLoss(crossval(fitcknn(X, species), 'Leaveout', 'on'));

% The width of a petal from the other measurements
A = X(:, 1:3); y = meas(:, 4);
grnn = sim(newgrnn(A(~test, :)', y(~test)', 0.6), A(test, :)')';
mdl = fitlm(A(~test, :), y(~test));
linear = predict(mdl, A(test, :));
R2 = mdl.Rsquared.Ordinary;
[B, info] = lasso(A(~test, :), y(~test), 'Lambda', 0.05);
coefficients = round(1e4*[info.Intercept; B])/1e4;
p = ranksum(abs(grnn - y(test)), abs(linear - y(test)));
fprintf('accuracy %.2f\n', accuracy);
clear net knn lda mdl info B species meas X A label y test
