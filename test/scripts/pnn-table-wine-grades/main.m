% Grading wine with a PNN, from the laboratory's workbook
opts = detectImportOptions('wine.xlsx', 'VariableNamingRule', 'preserve');
opts = setvartype(opts, 'Grade', 'categorical');
T = readtable('wine.xlsx', opts);
T = removevars(T, 'Batch');
T(T.("Alcohol (%)") > 20, :) = [];      % a typing error
summary(T)

T = normalize(T, 'range', 'DataVariables', @isnumeric);
grades = categories(T.Grade);
isTest = mod(1:height(T), 3)' == 0;
trainSet = T(~isTest, :);
testSet = T(isTest, :);

net = newpnn(trainSet{:, 1:end-1}', ind2vec(double(trainSet.Grade)'), 0.15);
predicted = vec2ind(sim(net, testSet{:, vartype('numeric')}'))';

report = table('Size', [numel(grades) 3], 'VariableTypes', {'string', 'double', 'double'}, ...
    'VariableNames', {'Grade', 'Samples', 'Recall'});
for k = 1:numel(grades)
    members = testSet.Grade == grades{k};
    report(k, :) = {grades{k}, sum(members), mean(predicted(members) == k)};
end
disp(report)
for j = 1:width(T) - 1
    fprintf('%-12s mean %.3f\n', T.Properties.VariableNames{j}, mean(T.(j)));
end
recall = report{:, {'Samples', 'Recall'}};
