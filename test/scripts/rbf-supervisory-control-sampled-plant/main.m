% RBF supervisory control of a sampled servo, and the Lyapunov matrix of an adaptive law
clear all; close all;
ts = 0.001;
s = tf('s');
sys = 1000/(s^3 + 87.35*s^2 + 10470*s);
dsys = c2d(sys, ts, 'z');
[num, den] = tfdata(dsys, 'v');

u_1 = 0; u_2 = 0; u_3 = 0; y_1 = 0; y_2 = 0; y_3 = 0; e_1 = 0;
c = [-2 -1 1 2]; b = 0.5; w = zeros(4, 1); w_1 = w; w_2 = w;
for k = 1:1:200
    time(k) = k*ts;
    yd(k) = 0.5*sign(sin(2*2*pi*k*ts));
    y(k) = -den(2)*y_1 - den(3)*y_2 - den(4)*y_3 + num(2)*u_1 + num(3)*u_2 + num(4)*u_3;
    e = yd(k) - y(k);
    h = exp(-(yd(k) - c').^2/(2*b*b));
    up = 25*e + 0.3*(e - e_1)/ts;
    u = max(-10, min(10, up + w'*h));
    w = w_1 + 0.3*up*h + 0.05*(w_1 - w_2);
    w_2 = w_1; w_1 = w;
    u_3 = u_2; u_2 = u_1; u_1 = u; y_3 = y_2; y_2 = y_1; y_1 = y(k); e_1 = e;
end

A = [0 1; -30 -50];
P = lyap(A', 500*eye(2));
K = lqr([0 1; 0 -25], [0; 133], diag([100 1]), 0.5);
reference = step(feedback(25*sys, 1), 0:0.25:2);
figure(1); plot(time, yd, 'r', time, y, 'k:', 'linewidth', 2);
xlabel('time(s)'); ylabel('Position tracking');
clear s sys dsys
