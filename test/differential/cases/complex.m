% Octave orders complex numbers by magnitude in < and >, so those comparisons are tested against MATLAB's output elsewhere.
z = 3 + 4i; a = abs(z); b = angle(z); c = conj(z); d = real(z); e = imag(z); f = isreal(z); g = isnumeric(z);
z = [1+2i 3; -1i 4-1i]; a = z + 1; b = z - z'; c = z .* z; d = z ./ (1 + 1i); e = 2 .\ z; f = -z; g = z.';
z = [1+2i; 3] + [1 2 3]*1i;
a = (1+2i) * (1-2i); b = 1i^2; c = isreal(b); d = (1+1i)^-3; e = 2^1i; f = (1+1i)^(0.5-2i); g = (3-4i)^1.5;
a = (1e200 + 1e200i) / (1e200 - 2e200i); b = abs(3e200 + 4e200i); c = complex(Inf, 1) * 2; d = (1+1i) / 0;
w = [-2 0.5 3]; a = abs(w.^0.9); b = real(w.^0.5); c = sqrt(-1e-35); d = abs(asind(w));
x = [2 -2 0.5 -0.5]; a = asin(x); b = acos(x); c = atanh(x); d = acosh(x); e = asec(x); f = acsc(x); g = asech(x); h = acoth(x);
a = atan([2i -2i 0.5i]); b = asinh([2i -2i 0.5i]); c = log(-[1 2]); d = log10(-100); e = log2(-8); f = log1p(-3);
z = [0.3+0.4i -2+1i -0.5-3i 4-0.1i]; a = asin(z); b = acos(z); c = atan(z); d = asinh(z); e = acosh(z); f = atanh(z);
z = [0.3+0.4i -2+1i -0.5-3i 4-0.1i]; a = sin(z); b = cos(z); c = tan(z); d = sinh(z); e = cosh(z); f = tanh(z);
z = [0.3+0.4i -2+1i -0.5-3i 4-0.1i]; a = sec(z); b = csc(z); c = cot(z); d = sech(z); e = csch(z); f = coth(z); g = acot(z); h = acsch(z);
z = [0.3+0.4i -2+1i -0.5-3i 4-0.1i]; a = exp(z); b = log(z); c = sqrt(z); d = expm1(z); e = log1p(z); f = sign(z);
a = asin(1e9); b = acos(-1e9); c = tanh(800 + 1i); d = tan(1 - 800i); e = asin(1e-9 + 1e-9i); f = log1p(1e-12 + 1e-12i);
a = sqrt([NaN -4 Inf]); b = sign([0 2i]); c = isnan([NaN+1i 1i]); d = isinf(complex(1, [Inf 0])); e = isfinite([1i Inf]);
z = [1.5-2.5i -0.2+0.7i]; a = round(z); b = floor(z); c = ceil(z); d = fix(z);
a = [1i 2] == [1i 2+1i]; b = [1i 2] ~= 2; c = isequal([1i 2], [1i 2]); d = isequal(complex(1, 0), 1); e = isequal(1i, 1);
a = complex(1, 0); b = isreal(a); c = isreal(a + 0); d = complex([1 2], 3); e = single(1+2i) * 2; f = double(e);
x = zeros(1, 3); x(2) = 1i; y = x; y(2) = 5; z = x(1); x(5) = 2; x(1) = [];
s.z = 1i; s.z(2) = 2; c = {1i, 2}; m = cell2mat(c); n = num2cell(m); r = cellfun(@(v) v * 1i, c); q = arrayfun(@abs, m);
z = [1+2i 3; -1i 4]; a = reshape(z, 1, 4); b = repmat(z, 1, 2); c = fliplr(z); d = [z; 1 2]; e = cat(3, z, z); f = diag(z); g = triu(z);
z = [1+2i 3 2; -1i 4 1i]; a = sum(z); b = sum(z, 2); c = mean(z(:)); d = prod(z); e = prod(z, 2); f = cumsum(z, 2); g = cumprod(z, 2); h = diff(z);
z = [1+2i 3 -1i 4]; a = var(z); b = std(z); c = any([0 1i]); d = all([0 1i]); e = find([0 1i 2]); f = nnz([0 1i]);
z = [1+2i -3 1i; 2 1i -1]; [a, b] = max(z); [c, d] = min(z, [], 2); e = max(z, 2); f = max([1i NaN]);
[a, b] = sort([1i -1 1 -1i 0.5 NaN]); [c, d] = sort([2i 1; -3 1i], 2, 'descend');
t = 0; for v = [1i 2], t = t + v; end
a = conv([1 1i], [1 -1i]); b = conv([1 2], [1i 3]);
a = num2str(3+4i); b = num2str(0.5-pi*1i); c = mat2str([1+2i 3; 0 -1i]); d = num2str(1/3+2i, 3); e = str2double('1 - 2i'); f = str2double({'i', '3', 'x'});
a = fft(1:8); b = fft([1 2 3 5 8]); c = fft([1i 2 3]); d = fft(7); e = fft([]); f = fft(single([1 2 3]));
x = magic(4); a = fft(x); b = fft(x, [], 2); c = fft(x, 3); d = fft(x, 6, 2); e = fft(cat(3, x, x'), [], 3);
x = sin(1:97); a = fft(x); b = real(ifft(a)); d = ifft(x); e = ifft([1 2i 3]);
x = sin(1:97); a = isreal(ifft(fft(x))); b = isreal(ifft2(fft2(reshape(x(1:35), 5, 7))));  % MATLAB: a = true; b = true
x = [1 2 3; 4 5 7]; a = fft2(x); b = ifft2(a); c = fft2(x, 3, 2); d = fftn(cat(3, x, x.^2)); e = ifftn(d);
a = fftshift(1:5); b = ifftshift(a); c = fftshift(magic(3)); d = fftshift(magic(4), 2); e = fftshift([1i 2 3]);
a = ifft([6 1+1i 99], 'symmetric')  % MATLAB: a = real(ifft([6 1+1i 1-1i]))
a = mod(1i, 2)
x = 1:3; a = x(1i)
a = newgrnn([1i 2], [1 2])
