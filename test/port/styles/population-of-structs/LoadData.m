function data = LoadData()
    temp = load('hw3');
    x = temp.train_x'; t = temp.train_y';
    nSample = size(x,2);
    nTrain = round(0.7*nSample);
    data.TrainInputs = x(:,1:nTrain);
    data.TrainTargets = t(:,1:nTrain);
    data.TestInputs = x(:,nTrain+1:end);
    data.TestTargets = t(:,nTrain+1:end);
end
