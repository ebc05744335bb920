% One-step prediction of the Henon map from a delay embedding
x = zeros(1,320); y = x;
for k = 1:319
    x(k+1) = 1 - 1.4*x(k)*x(k) + y(k);
    y(k+1) = .3*x(k);
end
x(1:20) = [];                             % transient
M = toeplitz(x(2:end-1),x(2:-1:1))';
T = x(3:end);
[net,tr] = newrb(M(:,1:200),T(1:200),1e-5,.8,12,4);
e = T(201:end) - net(M(:,201:end));
nmse = mean(e.^2)/var(T,1)
[cnt,ctr] = hist(e,7);
bar(ctr,cnt/sum(cnt),'hist')
