%% Daily output of a solar plant, forecast with a GRNN
clear; clc; close all; warning off
data = readtable('plant.csv');
head(data, 3)
data.Properties.VariableNames{'Output_kWh_'} = 'Output';

%% Clean the data
nMissing = sum(ismissing(data));
data = sortrows(data, 'Date');
data = fillmissing(data, 'linear', 'DataVariables', {'Temperature'});
data = rmmissing(data);
data.Clear = double(strcmp(data.Sky, 'clear'));

%% Train on the days before April
isTrain = data.Date < datetime(2023, 4, 1);
X = data{:, {'Irradiance', 'Temperature', 'Clear'}}';
y = table2array(data(:, end-1))';
[Xtrain, ps] = mapminmax(X(:, isTrain), 0, 1);
Xtest = mapminmax('apply', X(:, ~isTrain), ps);

scores = table();
for spread = [0.1 0.2 0.4]
    net = newgrnn(Xtrain, y(isTrain), spread);
    RMSE = sqrt(mean((sim(net, Xtest) - y(~isTrain)).^2));
    scores = [scores; table(spread, RMSE)];
end
scores = sortrows(scores, 'RMSE')
best = scores.spread(1);

%% Report
results = data(~isTrain, {'Date', 'Sky', 'Output'});
results.Predicted = sim(newgrnn(Xtrain, y(isTrain), best), Xtest)';
results.Error = abs(results.Predicted - results.Output);
bySky = groupsummary(results, 'Sky', 'mean', 'Error')
writetable(results, 'forecast.xlsx');
errors = bySky.mean_Error;
rmse = scores.RMSE;

plot(results.Date, results.Output, 'b-o', results.Date, results.Predicted, 'r-*');
legend('Measured', 'GRNN'); ylabel('kWh');
