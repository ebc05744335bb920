% Octave packages: signal

% Filters, frames and spectra
x = sin((1:60)' .^ 2 / 40); [b, a] = butter(3, 0.3); r = round(1e9 * filtfilt(b, a, [x 2 * x + 1])); s = round(1e9 * filtfilt([1 2 1] / 4, 1, x'));
r = buffer(1:10, 4); s = buffer(1:10, 4, 1); t = buffer(1:10, 4, 2, 'nodelay'); u = buffer(1:11, 5, 3);
r = blackman(6); s = blackman(5, 'periodic'); t = rectwin(3);
x = sin((1:50)' .^ 2 / 40); [p, f] = periodogram(x, hamming(50), 64, 10); [q, w] = periodogram(x);
x = sin((1:200)' .^ 2 / 90); [p, f] = pwelch(x, hamming(40), 10, 63, 5);  % formula: x = sin((1:200)' .^ 2 / 90); [p, f] = pwelch(x, hamming(40), 0.25, 63, 5, 'onesided', 'none');
x = sin((1:200)' .^ 2 / 90); p = pwelch(x);  % formula: x = sin((1:200)' .^ 2 / 90); p = pwelch(x, hamming(44), 0.5, 256, 2 * pi, 'onesided', 'none');
r = pow2db([2 100]); s = db2pow(3); t = mag2db(0.5); u = db2mag([6 -20]);  % formula: r = 10 * log10([2 100]); s = 10 ^ 0.3; t = 20 * log10(0.5); u = 10 .^ [0.3 -1];
r = unwrap([0 3 -3 3.1 10 -9]); s = unwrap([0 4; 5 -4], [], 2); t = unwrap([0 4 11], 5);
X = mod((1:3)' * (1:9) .^ 2, 7); r = round(1e9 * sgolayfilt(X, 2, 5, [], 2));  % formula: X = mod((1:3)' * (1:9) .^ 2, 7); r = round(1e9 * sgolayfilt(X', 2, 5))';

% Complex signals
z = [1+2i 3-1i -2+0.5i 0.25i]; r = filter(z, [2 0.5], z); s = filter([1 2], [1 0.3i], z.'); t = filter([1 1], 1, [z; z], [], 2);
z = [1+2i 3-1i -2+0.5i]; r = toeplitz(z); s = toeplitz(z, [z(1) 0]); t = hankel(z); u = hankel(1:3, [3 1i]);
z = [1+2i 3-1i -2+0.5i]; r = trapz(z); s = cumtrapz([0 1 3], z); t = conv2([z; z .^ 2], [1 1i]); u = bsxfun(@minus, z, z.');

% Cosine transforms and outlines
X = mod((1:3)' * (1:5) .^ 2, 7); r = round(1e9 * dct(X)) + 0; s = round(1e9 * dct(X(2, :), 8)); t = round(1e9 * idct(X(1, :))); u = round(1e9 * dct2(X)) + 0; v = round(1e9 * idct2(X));
x = [0 2 1 2 0 1 3]; y = [0 0 1 2 2 -1 1]; [k, a] = convhull(x, y);  % formula: k = [1; 6; 2; 7; 4; 5; 1]; a = 6;
[a, b] = inpolygon([1 3 2; 0 1 1], [1 1 1; 0 1.9 2], [0 2 2 1 0], [0 0 2 1.5 2]);
r = wthresh([-3 1 2], 's', 1.5); s = wthresh([-3 1 2], 'h', 2);  % formula: r = [-1.5 0 .5]; s = [-3 0 0];
r = polyarea([0 2 2 1 0], [0 0 2 1.5 2]); s = lscov([1 0; 1 1; 1 3], [1; 2; 2], [1 4 2]);
