%% A BP network whose starting weights come from a small evolutionary search
clc; clear; close all
nntwarn off
rng(7)

input = 4 * rand(120, 2) - 2;
output = input(:, 1).^2 + input(:, 2).^2;
k = randperm(120);
input_train = input(k(1:100), :)';
output_train = output(k(1:100))';
input_test = input(k(101:end), :)';
output_test = output(k(101:end))';
[inputn, inputps] = mapminmax(input_train);
[outputn, outputps] = mapminmax(output_train);

inputnum = 2; hiddennum = 5; outputnum = 1;
net = newff(inputn, outputn, hiddennum);
net.trainParam.epochs = 3;
net.trainParam.lr = 0.1;
net.trainParam.goal = 0.00001;
net.trainParam.show = 100;
net.trainParam.showWindow = 0;

%% Evolve
numsum = inputnum * hiddennum + hiddennum + hiddennum * outputnum + outputnum;
sizepop = 6;
chrom = 4 * rand(sizepop, numsum) - 2;
fitness = zeros(1, sizepop);
trace = [];
for gen = 1:3
    for i = 1:sizepop
        fitness(i) = fun(chrom(i, :), inputnum, hiddennum, outputnum, net, inputn, outputn);
    end
    [bestfitness, bestindex] = min(fitness);
    bestchrom = chrom(bestindex, :);
    trace = [trace; mean(fitness) bestfitness];
    chrom = repmat(bestchrom, sizepop, 1) + [zeros(1, numsum); rand(sizepop - 1, numsum) - 0.5];
end

%% Train from the best individual
net = decode(bestchrom, inputnum, hiddennum, outputnum, net);
net.trainParam.epochs = 8;
net.divideFcn = '';
[net, tr] = train(net, inputn, outputn);
nntraintool('close');
history = tr.perf;
an = sim(net, mapminmax('apply', input_test, inputps));
test_simu = mapminmax('reverse', an, outputps);
error = test_simu - output_test;
fprintf('%s RMSE %.4f, last gradient %.3g\n', tr.stop, sqrt(mean(error.^2)), tr.gradient(end));
figure; semilogy(tr.epoch, tr.perf); xlabel('Epoch');

function net = decode(x, inputnum, hiddennum, outputnum, net)
w1 = x(1:inputnum * hiddennum);
B1 = x(inputnum * hiddennum + 1:inputnum * hiddennum + hiddennum);
w2 = x(inputnum * hiddennum + hiddennum + 1:end - outputnum);
net.IW{1,1} = reshape(w1, hiddennum, inputnum);
net.LW{2,1} = reshape(w2, outputnum, hiddennum);
net.b{1} = reshape(B1, hiddennum, 1);
net.b{2} = x(end);
end

function error = fun(x, inputnum, hiddennum, outputnum, net, inputn, outputn)
net = decode(x, inputnum, hiddennum, outputnum, net);
net = train(net, inputn, outputn);
error = sum(abs(sim(net, inputn) - outputn));
end
