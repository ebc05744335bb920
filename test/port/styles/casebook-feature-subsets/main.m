%% 有导师学习神经网络的分类
clear all
clc
%% 训练集/测试集产生
load flowers.mat
P_train = [];
T_train = [];
P_test = [];
T_test = [];
for i = 1:3
    temp_input = features((i-1)*20+1:i*20,:);
    temp_output = classes((i-1)*20+1:i*20,:);
    n = randperm(20);
    P_train = [P_train temp_input(n(1:15),:)'];
    T_train = [T_train temp_output(n(1:15),:)'];
    P_test = [P_test temp_input(n(16:20),:)'];
    T_test = [T_test temp_output(n(16:20),:)'];
end
%% 模型建立
result_grnn = [];
result_pnn = [];
for i = 1:4
    for j = i:4
        p_train = P_train(i:j,:);
        p_test = P_test(i:j,:);
        net_grnn = newgrnn(p_train,T_train);
        t_sim_grnn = sim(net_grnn,p_test);
        T_sim_grnn = round(t_sim_grnn);
        result_grnn = [result_grnn T_sim_grnn'];
        Tc_train = ind2vec(T_train);
        net_pnn = newpnn(p_train,Tc_train);
        t_sim_pnn = sim(net_pnn,p_test);
        T_sim_pnn = vec2ind(t_sim_pnn);
        result_pnn = [result_pnn T_sim_pnn'];
    end
end
%% 性能评价
accuracy_grnn = [];
accuracy_pnn = [];
for i = 1:10
    accuracy_1 = length(find(result_grnn(:,i) == T_test'))/length(T_test);
    accuracy_2 = length(find(result_pnn(:,i) == T_test'))/length(T_test);
    accuracy_grnn = [accuracy_grnn accuracy_1];
    accuracy_pnn = [accuracy_pnn accuracy_2];
end
accuracy = [accuracy_grnn;accuracy_pnn]
N = size(P_test,2);
T_sim = result_grnn(:,4)';
R2 = (N * sum(T_sim .* T_test) - sum(T_sim) * sum(T_test))^2 / ((N * sum((T_sim).^2) - (sum(T_sim))^2) * (N * sum((T_test).^2) - (sum(T_test))^2));
%% 绘图
figure(1)
plot(1:15,T_test,'bo',1:15,result_grnn(:,4),'r-*',1:15,result_pnn(:,4),'k:^')
grid on
xlabel('测试集样本编号')
ylabel('测试集样本类别')
string = {'测试集预测结果对比';['正确率:' num2str(accuracy_grnn(4)*100) '%']};
title(string)
legend('真实值','GRNN预测值','PNN预测值')
axis([0 16 0 4])
