addpath('lib');
addpath(genpath(fullfile(pwd, 'deep')));
limit = 2;
settings
a = beside(rate);
b = on_path(a);
c = far_down(b);
for pass = 1:3
    step
end
