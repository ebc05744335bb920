% Octave packages: image

% Intensities
P = uint8(reshape(mod((1:60) .^ 2 * 7, 256), 4, 5, 3)); r = rgb2gray(P); s = im2uint8([-1 .5 .2 2]); t = imcomplement(r); u = im2double(int16([-32768 0]))
P = uint8(reshape(mod((1:60) .^ 2 * 7, 256), 4, 5, 3)); r = graythresh(P(:, :, 2)); s = im2bw(P, .4); t = psnr(P, P / 2)
r = imbinarize(uint8([10 12 200 210]))  % formula: r = logical([0 0 1 1])
r = ind2rgb(uint8([0 1; 1 1]), [0 .5 1; 1 0 .25])
r = imresize(magic(4), .5, 'box')  % formula: r = [34 34; 34 34] / 4
r = imresize(uint8([1 2; 3 4]), 2, 'nearest')
r = imresize([0 4 8], [1 6], 'bilinear')  % formula: r = [0 1 3 5 7 8]
P = uint8(reshape(mod((1:60) .^ 2 * 7, 256), 4, 5, 3)); r = imresize(P, [2 NaN]); r = {size(r), class(r)}; s = imresize([true false], 2)  % formula: r = {[2 3 3], 'uint8'}; s = logical([1 1 0 0; 1 1 0 0])
imresize(1, -2)

% Convolution in more dimensions, and Franke's function
A = reshape(mod((1:24) .^ 2, 11), 3, 4, 2); r = convn(A, A(1:2, 1:3, :))
A = reshape(mod((1:24) .^ 2, 11), 3, 4, 2); r = convn(A, A(1:2, 1:3, :), 'same'); s = convn(A, A(1:2, 1:3, :), 'valid'); t = convn(A, [1 -1], 'same')
A = reshape(mod((1:24) .^ 2, 11), 3, 4, 2); r = convn(A(:, :, 1), reshape(1:8, 2, 1, 2, 2))
r = franke([0 .3], [0 .8])  % formula: x = [0 .3]; y = [0 .8]; r = .75*exp(-(9*x-2).^2/4 - (9*y-2).^2/4) + .75*exp(-(9*x+1).^2/49 - (9*y+1)/10) + .5*exp(-(9*x-7).^2/4 - (9*y-3).^2/4) - .2*exp(-(9*x-4).^2 - (9*y-7).^2); clear x y

% Filters, colours and texture
I = mod((1:5)' * (1:6) .^ 2, 11); h = [1 2; 3 4; 5 7]; r = imfilter(I, h); s = imfilter(I, h, 'replicate'); t = imfilter(I, h, 'symmetric'); u = imfilter(I, h, 'circular');
P = uint8(reshape(mod((1:60) .^ 2 * 7, 256), 4, 5, 3)); r = imfilter(P, fspecial('laplacian', 0), 'replicate'); s = imfilter(P, [1 0 -1; 2 0 0; 0 0 1], 'conv');
r = fspecial('gaussian', [3 5], 1.2); s = fspecial('average', 4); t = fspecial('sobel'); u = fspecial('prewitt'); v = fspecial('laplacian'); w = fspecial('gaussian');
P = uint8(reshape(mod((1:60) .^ 2 * 7, 256), 4, 5, 3)); r = rgb2hsv(P); s = hsv2rgb(r); t = rgb2hsv([0 0 0; .5 .5 .5; 1 0 .2]);
I = uint8(mod((1:9)' * (1:8) .^ 2 * 5, 256)); [n, x] = imhist(I, 6); m = imhist(I); e = entropy(I);
G = graycomatrix([1 1 2; 3 1 1; 2 3 3], 'NumLevels', 3, 'GrayLimits', [], 'Offset', [0 1; -1 1]);  % formula: G = cat(3, [2 1 0; 0 0 1; 1 0 1], [0 1 0; 1 0 0; 2 0 0]);
