% Function approximation with the older form of newff, for several hidden sizes and training functions
clear all; close all;
P = -1:0.1:1;
T = sin(pi * P) + 0.3 * P.^2;
[pn, minp, maxp, tn, mint, maxt] = premnmx(P, T);

sizes = [3 5 8];
methods = {'traingdx', 'traingdm', 'traingda'};
res = zeros(3, 3);
used = zeros(3, 3);
for i = 1:3
    for j = 1:3
        net = newff(minmax(pn), [sizes(i) 1], {'tansig', 'purelin'}, methods{j});
        net.trainParam.show = 50;
        net.trainParam.lr = 0.05;
        net.trainParam.epochs = 300;
        net.trainParam.goal = 2e-3;
        if j < 3
            net.trainParam.mc = 0.8;
        else
            net.trainParam.epochs = 40;   % later on, traingda amplifies rounding errors
        end
        [net, tr] = train(net, pn, tn);
        Y = postmnmx(sim(net, pn), mint, maxt);
        res(i, j) = mse(T - Y);
        used(i, j) = tr.num_epochs;
        fprintf('%d neurons, %s: %.5f after %d epochs (%s)\n', sizes(i), methods{j}, res(i, j), tr.epoch(end), tr.stop);
    end
end

net = init(net);
inputWeights = net.IW{1,1}
inputbias = net.b{1}
layerWeights = net.LW{2,1};

plot(P, T, 'r+', P, Y, 'b-');
legend('target', 'network');
figure, plotperform(tr)
