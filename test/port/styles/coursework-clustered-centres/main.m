% Homework 3: RBF network with k-means centres
clear; clc; close all;
S = load('hw3.mat');
train_x = S.train_x; train_y = S.train_y;
A = importdata('hw3_test.txt');
test_x = A(:,1:2); test_y = A(:,3);
[N, D] = size(train_x);
Ks = [2 4 8];
for kk = 1:length(Ks)
    K = Ks(kk);
    idx = randperm(N);
    centers = train_x(idx(1:K),:);
    while 1
        for i = 1:N
            for j = 1:K
                d(j) = sqrt((train_x(i,1)-centers(j,1))^2 + (train_x(i,2)-centers(j,2))^2);
            end
            [m, label(i)] = min(d);
        end
        old = centers;
        for j = 1:K
            members{j} = find(label == j);
            if ~isempty(members{j})
                centers(j,:) = mean(train_x(members{j},:),1);
            end
        end
        if sum(sum(abs(old-centers))) < 1e-9
            break;
        end
    end
    dmax = max(max(dist(centers,centers')));
    sigma = dmax/sqrt(2*K);
    Phi = exp(-dist(train_x,centers').^2/(2*sigma^2));
    Phi = [Phi ones(N,1)];
    w = inv(Phi'*Phi + 1e-3*eye(K+1))*Phi'*train_y;
    out = [exp(-dist(test_x,centers').^2/(2*sigma^2)) ones(size(test_x,1),1)]*w;
    correct = 0;
    for i = 1:length(out)
        if out(i) >= 0 & test_y(i) == 1
            correct = correct + 1;
        elseif out(i) < 0 & test_y(i) == -1
            correct = correct + 1;
        end
    end
    acc(kk) = correct/length(out)
    nets{kk} = newrb(train_x', train_y', 0.01, 1, K, 100);
    W1 = nets{kk}.IW{1,1};
    b1 = nets{kk}.b{1};
    Y = nets{kk}(test_x');
    rmse(kk) = sqrt(mean((Y' - test_y).^2));
    if rmse(kk) > 0.9, disp('poor'), end
end
[bestacc, i] = max(acc);
fprintf('best K = %d, accuracy = %.2f%%\n', Ks(i), bestacc*100);
clear nets S
