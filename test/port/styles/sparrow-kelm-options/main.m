clear; clc;
data = csvread('samples.csv');
X = data(:,1:end-1); Y = data(:,end);
opts.pop = 6;
opts.iter = 4;
opts.lb = [1 0.1];
opts.ub = [100 10];
kernels = {'RBF_kernel','lin_kernel'};
results = cell(1,numel(kernels));
for k = 1:length(kernels)
    model = struct();
    model.kernel = kernels{k};
    cost = @(p) cvloss(p, X, Y, model);
    out = SSA(cost, 2, opts);
    results{k} = out;
    fprintf('%s: %.4f\n', kernels{k}, out.fMin);
end
best = 1;
for k = 2:numel(results)
    if results{k}.fMin < results{best}.fMin
        best = k;
    end
end
C = results{best}.bestX(1);
semilogy(results{best}.curve)
clear cost

function e = cvloss(p, X, Y, model)
model.C = p(1); model.para = p(2);
n = size(X,1);
folds = {1:2:n, 2:2:n};
err = zeros(1,2);
for f = 1:2
    te = folds{f}; tr = folds{3-f};
    model = kelmTrain(X(tr,:), Y(tr), model);
    yp = kernel_matrix(X(tr,:), model.kernel, model.para, X(te,:))' * model.beta;
    err(f) = sqrt(mean((yp - Y(te)).^2));
end
e = mean(err);
end

function model = kelmTrain(X, Y, model)
n = size(X,1);
Omega = kernel_matrix(X, model.kernel, model.para);
model.beta = (Omega + speye(n)/model.C) \ Y;
end
