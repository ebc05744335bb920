function [z, out] = RBFCost(x, data)
    s = diag(x(1:2));
    net = newgrnn(s*data.TrainInputs, data.TrainTargets, x(3));
    y = net(s*data.TestInputs);
    e = data.TestTargets - y;
    MSE = mean(e(:).^2);
    z = sqrt(MSE);
    out.y = y;
    out.RMSE = z;
end
