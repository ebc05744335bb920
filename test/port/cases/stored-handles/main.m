% A fitted model is saved as an anonymous function, and used again after the workspace has been cleared.
centres = [0 1 2];
weights = [1; -2; 4];
kernel = @(r) exp(-r.^2);
model.predict = @(x) kernel(x - centres) * weights;
model.extreme = @(x) max(kernel(x - centres));
model.link = @tanh;
weights(1) = 100;
save('model.mat', 'model');
clear
load('model.mat');
y = model.predict(0.5);
[top, nearest] = model.extreme(1.8);
squashed = model.link(y);
clear model
