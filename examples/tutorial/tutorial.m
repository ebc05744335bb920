% Fit y = sin(x1) + x2 with a generalized regression network (GRNN).
% After the GRNN tutorial at www.bbblearn.com.

x1  = 1:0.2:10;
x2  = -5:0.2:4;
X   = [x1;x2];              % 46 samples, one in each column
Y   = sin(X(1,:))+X(2,:);   % the target of each sample

% A GRNN answers with a mean of the targets, weighted by nearness.
% A sample's weight falls to one half at a distance of one spread.
net = newgrnn(X,Y,1);
simY = sim(net, X);

% Stars are the true values, and the red line is the fit.
figure(1);
t = 1:size(Y,2);
plot(t,Y,'*',t,simY,'r')
legend('真实值','拟合值')
