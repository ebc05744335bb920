P = -1:0.1:1;
T = sin(3*P) + 0.1*P.^2;
plot(P,T,'+');
title('Training Vectors');
xlabel('Input Vector P');
p = -3:.1:3;
a = radbas(p);
a4 = a + radbas(p-1.5)*1 + radbas(p+2)*0.5;
eg = 0.02; sc = 1;
net = newrb(P,T,eg,sc);
w1 = net.IW{1}; b1 = net.b{1};
X = -1:.01:1;
Y = net(X);
hold on;
plot(X,Y);
hold off;
legend({'Target','Output'})
for i = 1:3
    net = newgrnn(P,T,i/10);
    y(i,:) = sim(net,P);
    e(i) = norm(y(i,:)-T);
end
clear net
