% Sensitivity and specificity of a PNN over stratified folds
rng(7); n = 90;
X = [randn(n/3,2); randn(n/3,2)+3; randn(n/3,2)+repmat([3 -3],n/3,1)];
y = reshape(repmat(1:3,n/3,1),[],1);
fold = crossvalind('Kfold',y,3);
CM = zeros(3);
for f = 1:3
    te = (fold==f);
    Z = (X-mean(X(~te,:)))./std(X(~te,:));
    net = newpnn(Z(~te,:)',ind2vec(y(~te)'),.4);
    CM = CM + confusionmat(y(te),vec2ind(net(Z(te,:)'))');
end
sens = diag(CM)'./sum(CM,2)';
spec = arrayfun(@(k) sum(sum(CM(setdiff(1:3,k),setdiff(1:3,k))))/sum(sum(CM(setdiff(1:3,k),:))),1:3);
fprintf('Class %d: Se=%.3f Sp=%.3f\n',[1:3;sens;spec]);
