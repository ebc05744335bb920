%% PSO-ELM
warning off
close all
clear
clc
res = xlsread('samples.xlsx');
num_size = 0.7;
outdim = 1;
num_samples = size(res, 1);
res = res(randperm(num_samples), :);
num_train_s = round(num_size * num_samples);
f_ = size(res, 2) - outdim;
P_train = res(1: num_train_s, 1: f_)';
T_train = res(1: num_train_s, f_ + 1: end)';
M = size(P_train, 2);
P_test = res(num_train_s + 1: end, 1: f_)';
T_test = res(num_train_s + 1: end, f_ + 1: end)';
N = size(P_test, 2);
[p_train, ps_input] = mapminmax(P_train, 0, 1);
p_test = mapminmax('apply', P_test, ps_input);
[t_train, ps_output] = mapminmax(T_train, 0, 1);
hiddennum = 5;
dim = f_*hiddennum + hiddennum;
pop = 6;
Max_iter = 5;
lb = -1; ub = 1;
fobj = @(x) fun(x, p_train, t_train, hiddennum);
[Best_score, Best_pos, curve] = GWO(pop, Max_iter, lb, ub, dim, fobj);
IW = reshape(Best_pos(1:f_*hiddennum), hiddennum, f_);
B = reshape(Best_pos(f_*hiddennum+1:end), hiddennum, 1);
[LW, TF, TYPE] = elmtrain(p_train, t_train, hiddennum, 'sig', 0, IW, B);
t_sim2 = elmpredict(p_test, IW, B, LW, TF, TYPE);
T_sim2 = mapminmax('reverse', t_sim2, ps_output);
error2 = sqrt(sum((T_sim2 - T_test).^2) ./ N);
R2 = 1 - norm(T_test - T_sim2)^2 / norm(T_test - mean(T_test))^2;
mae2 = sum(abs(T_sim2 - T_test)) ./ N;
disp(['测试集数据的R2为：', num2str(R2)])
figure
plot(1:length(curve), curve, 'LineWidth', 1.5);
xlabel('迭代次数');
xlim([1, length(curve)])
grid on
clear fobj ps_input ps_output
