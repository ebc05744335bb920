%% Recognising stripes in small pictures that go through files
clear; rng(3);
[x, y] = meshgrid(1:16);
patterns = {sin(x), sin(y), sin(x + y)};
formats = {'png', 'bmp', 'tif'};
P = []; labels = [];
for k = 1:3
    for n = 1:4
        colour = cat(3, patterns{k}, patterns{k}/2, rand(16))/3 + 0.5 + 0.1*randn(16, 16, 3);
        name = sprintf('shape%d_%d.%s', k, n, formats{k});
        imwrite(colour, name);
        grey = im2double(rgb2gray(imread(name)));
        small = imresize(convn(grey, [1 2 1]/4, 'same'), 0.5, 'box');
        P = [P small(:)]; labels = [labels k];
    end
end
train = mod(1:12, 4) ~= 0;
net = newpnn(P(:, train), ind2vec(labels(train)), 0.7);
found = vec2ind(sim(net, P(:, ~train)));
summary = jsonencode(struct('found', found, 'pixels', size(P, 1)));
result = jsondecode(summary);
pixels = result.pixels;
P = P(1:8, :);
clear net result patterns formats colour grey x y name
