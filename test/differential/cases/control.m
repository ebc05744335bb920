% Octave packages: control

% Transfer functions
G = tf([2 1], [1 3 10 4]); [n, d] = tfdata(G * tf(3, [1 2]) + 2 - tf([1 0], [1 5]), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
s = tf('s'); [n, d] = tfdata(-(s + 1)^2 / (2 * s^3 + s + 4), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
G = tf([2 1], [1 3 10 4]); [n, d] = tfdata(feedback(series(G, tf(5, [1 1])), tf([1 2], [1 7])), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
G = tf([2 1], [1 3 10 4]); [n, d] = tfdata(feedback(G, 1, +1), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
G = tf([2 1], [1 3 10 4]); r = [dcgain(G), dcgain(c2d(G, .1))]
r = dcgain(tf([2 0], [1 4 0]))  % formula: r = .5
r = sort(pole(tf(1, [1 6 11 6])))
[n, d, T] = tfdata(tf(2, [0 1 3], .5)); n = n{1}; d = d{1};  % formula: n = [0 2]; d = [1 3]; T = .5
tf(1, [1 1], .1) + tf(1, [1 1], .2)
r = poly([0 1 0; 0 0 1; -5 -4 -3.5])
r = poly([1 2 3 4; -2 1 0 7; 5 -1 2 2; 9 1 -3 0])

% Sampling
G = tf([2 1], [1 3 10 4]); [n, d] = tfdata(c2d(G, .2), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
G = tf([2 1], [1 3 10 4]); [n, d] = tfdata(c2d(G, .2, 'foh'), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
[n, d] = tfdata(c2d(tf([1 2 3], [1 3 10]), .2, 'tustin'), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
n = tfdata(c2d(tf(1, [1 0 0 0]), 1e-4), 'v') * 1e12  % formula: n = [0 1 4 1] / 6
D = c2d(tf(1, [60 1], 'inputdelay', 80), 20); [n, d] = tfdata(D, 'v'); k = D.InputDelay  % formula: n = [0, 1 - exp(-1/3)]; d = [1, -exp(-1/3)]; k = 4
s = tf('s'); D = c2d(exp(-.25 * s) / (s + 1), .1); n = tfdata(D, 'v'); k = D.InputDelay  % formula: n = [1 - exp(-.05), exp(-.05) - exp(-.1)]; k = 3
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; [a, b, c, d] = ssdata(c2d(ss(A, B, C, 0), .3))
[a, b] = c2d([0 1; 0 0], [0; 1], 2)  % formula: a = [1 2; 0 1]; b = [2; 2]
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; [n, d] = tfdata(c2d(ss(A, B(:, 1), C, 1), .3, 'tustin'), 'v'); n = [zeros(1, numel(d) - numel(n)), n] / d(1); d = d / d(1);
[a, b, c, d] = c2dm([0 1; 0 0], [0; 1], [1 0], 0, 2, 'z'); [n, m] = c2dm(1, [1 0], 2)  % formula: a = [1 2; 0 1]; b = [2; 2]; c = [1 0]; d = 0; n = [0 2]; m = [1 -1]
[y, ~, t] = step(2, [1 1], 0:3)  % formula: t = (0:3)'; y = 2 - 2 * exp(-t)
[A, B, C, D] = tf2ss([1 2 3], [2 4 8])  % SciPy: A = [-2 -4; 1 0]; B = [1; 0]; C = [0 -.5]; D = .5
[n, d] = ss2tf([-2 -4; 1 0], [0 1; 0 0], [0 -.5; 1 0], [0 .5; 0 0], 2)  % SciPy: n = [.5 1 1.5; 0 1 0]; d = [1 2 4]

% Responses
G = tf([2 1], [1 3 10 4]); [y, t] = step(G, 0:.25:3); ans = 0;
G = tf([2 1], [1 3 10 4]); y = step(c2d(G, .5), 0:.5:3)
y = step(tf(1, [1 1], 'InputDelay', 1), .5:.5:2)  % formula: y = 1 - exp(-[0; 0; .5; 1])
[y, t] = step(tf(3, [50 1])); r = abs(y(end) - 3) < .03 && t(end) < 600  % formula: r = true
t = 0:.5:3; y = lsim(tf(1, [1 1]), t, t)  % formula: t = 0:.5:3; y = t' - 1 + exp(-t')
y = lsim(tf(1, [1 0]), [0 0 1 1 0], 0:4)  % formula: y = [0; 0; 0; 1; 2]
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; [y, ~, x] = lsim(ss(A / 4, B, C, [1 0], 1), [1 2; 0 1; 3 1; 2 2], 0:3, [1 2 3])

% Matrix equations and gains
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; X = lyap(A, B * B'); Y = lyap(A, [-1 2; 0 -4], B); Z = dlyap(A / 4, B * B')
lyap([0 1; 0 0], eye(2))
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; r = ctrb(A, B); s = obsv(A, C)
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; K = place(A, B(:, 1), [-2 -3 -7]); L = acker(A, B(:, 2), [-2 -2 -2])
K = place([0 1; 0 0], [0; 1], complex([-1 -1], [2 -2]))  % formula: K = [5 2]
acker(eye(2), [1; 1], [-1 -2])  % formula: error
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; [K, S] = lqr(A + 2 * eye(3), B, diag([1 5 0]), [2 0; 0 .5])
A = [0 1 0; -2 -3 1; 1 0 -1]; B = [0 1; 1 0; 2 1]; C = [1 0 2]; [K, S] = dlqr(A, B, eye(3), eye(2))
[K, S] = lqr([0 1 0 0; 0 -.18 2.67 0; 0 0 0 1; 0 -.45 31.18 0], [0; 1.82; 0; 4.55], diag([500 0 100 0]), 1)
X = care([0 1; 0 0], [0; 1], eye(2))  % formula: X = [sqrt(3) 1; 1 sqrt(3)]
lqr([1 0; 0 -1], [0; 1], eye(2), 1)
