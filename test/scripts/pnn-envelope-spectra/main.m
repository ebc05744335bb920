% Bearing faults from the envelope spectrum and the poles of an autoregression
clear; clc; close all
fs = 2000; N = 500; t = (0:N-1)'/fs;
rates = [0 40 64];
[b, a] = butter(3, [300 700]/(fs/2));
F = []; label = [];
for c = 1:3
    for k = 1:8
        x = 0.2*randn(N, 1) + 0.3*sin(2*pi*24*t);
        if rates(c) > 0
            x = x + imag(exp((-250 + 2i*pi*500)*mod(t + k/fs/7, 1/rates(c))));
        end
        envelope = abs(hilbert(filtfilt(b, a, x)));
        Y = fft(envelope - mean(envelope))/N;
        P = real(Y.*conj(Y));
        H = hankel(x(1:N-4), x(N-4:N));
        ar = H(:, 4:-1:1)\H(:, 5);
        poles = roots([1; -ar]);
        F(end+1, :) = [sqrt(P(rates(2:3)*N/fs + 1))', max(abs(poles)), max(angle(poles)), sum(abs(ar.^0.9))];
        label(end+1) = c;
    end
end
radius = max(abs(eig([ar'; eye(3, 4)])));
restored = norm(ifft(Y*N) - (envelope - mean(envelope))) < 1e-10;

Z = mapminmax(F');
train = mod(1:24, 2) == 1;
net = newpnn(Z(:, train), ind2vec(label(train)), 0.5);
found = vec2ind(sim(net, Z(:, ~train)));
accuracy = mean(found == label(~train))

subplot(1, 2, 1); plot((0:N/4)*fs/N, pow2db(P(1:N/4+1) + eps)); xlabel('Hz')
subplot(1, 2, 2); plot(poles, 'x'); axis equal
clear Y poles
