"""Back-propagation in NumPy, as fast as it could be made: nothing is allocated in a pass, a trial's activations serve
the next Jacobian, and JᵀJ and its solve go straight to BLAS and LAPACK.

Reads a workload with its starting weights from standard input, and prints the best time and the final performance.
"""
import json
import sys
import time

import numpy as np
from scipy.linalg.blas import dsyrk
from scipy.linalg.lapack import dposv

np.seterr(over="ignore")
w = json.load(sys.stdin)
R, Q, H, epochs = w["R"], w["Q"], w["hidden"], w["epochs"]
P = np.random.RandomState(1).rand(Q, R).T
T = np.sin(3 * P.sum(0))
n = H * (R + 2) + 1
split = H * (R + 1)
dot, multiply, subtract = np.dot, np.multiply, np.subtract


def tanh_by_exp(net_input, out):
    """Without AVX-512, this takes less than half the time of NumPy's own tanh."""
    np.exp(multiply(net_input, 2, out=out), out=out)
    out += 1
    return subtract(1, np.divide(2, out, out=out), out=out)


class Network:
    """The weights are in the order of getwb. A row of ones stands before the inputs and the hidden outputs."""

    def __init__(self):
        low, high = P.min(1, keepdims=True), P.max(1, keepdims=True)
        self.x = np.ascontiguousarray(np.vstack([np.ones(Q), 2 * (P - low) / (high - low) - 1]))
        half = (T.max() - T.min()) / 2
        self.t = (T - T.min()) / half - 1
        self.factor = half * half / Q
        self.jacobian = np.ones((n, Q))
        self.a1 = self.jacobian[split:]
        self.a = self.a1[1:]
        self.slope = np.empty((H, Q))
        self.e = np.empty(Q)
        self.xe = np.empty((R + 1, Q))

    def perf(self, v):
        a, e = self.a, self.e
        tanh(dot(v[:split].reshape(R + 1, H).T, self.x, out=a), out=a)
        subtract(dot(v[split:], self.a1, out=e), self.t, out=e)
        return self.factor * dot(e, e)

    def slopes(self):
        return subtract(1, multiply(self.a, self.a, out=self.slope), out=self.slope)

    def gradient(self, v):
        """At the weights of the last call of perf."""
        g = np.empty(n)
        first = g[:split].reshape(R + 1, H)
        dot(multiply(self.x, self.e, out=self.xe), self.slopes().T, out=first)
        first *= v[split + 1 :]
        dot(self.a1, self.e, out=g[split:])
        g *= 2 * self.factor
        return g

    def linearise(self, v):
        slope = self.slopes()
        slope *= v[split + 1 :, None]
        multiply(self.x[:, None], slope, out=self.jacobian[:split].reshape(R + 1, H, Q))
        return dsyrk(self.factor, self.jacobian.T, trans=1, lower=1), self.factor * dot(self.jacobian, self.e)


def trainlm(net, v):
    mu, perf = 1e-3, net.perf(v)
    for _ in range(epochs):
        curvature, half_gradient = net.linearise(v)
        while mu <= 1e10:
            damped = curvature.copy("F")
            damped.T.flat[:: n + 1] += mu
            _, step, failed = dposv(damped, half_gradient, lower=1, overwrite_a=1)
            trial = v - step
            trial_perf = np.inf if failed else net.perf(trial)
            if trial_perf < perf:
                v, perf, mu = trial, trial_perf, max(0.1 * mu, 1e-20)
                break
            mu *= 10
        yield perf


def traingdx(net, v):
    lr, perf = 0.01, net.perf(v)
    g = net.gradient(v)
    step = -lr * g
    for _ in range(epochs):
        step = 0.9 * step - (1 - 0.9) * lr * g
        trial = v + step
        trial_perf = net.perf(trial)
        if trial_perf / perf <= 1.04:
            lr *= 1.05 if trial_perf < perf else 1
            v, perf, g = trial, trial_perf, net.gradient(trial)
        else:
            lr *= 0.7
            step = -lr * g
        yield perf


def trainscg(net, v):
    perf = net.perf(v)
    g = net.gradient(v)
    d, damping, held, accepted = -g, 5e-7, 0, True
    for epoch in range(epochs):
        dd = dot(d, d)
        if accepted:
            sigma = 5e-5 / dd**0.5
            probe = v + sigma * d
            net.perf(probe)
            delta = dot(d, net.gradient(probe) - g) / sigma
        delta += (damping - held) * dd
        if delta <= 0:
            delta, damping = damping * dd - delta, 2 * (damping - delta / dd)
        mu = -dot(d, g)
        trial = v + (mu / delta) * d
        trial_perf = net.perf(trial)
        quality = 2 * delta * (perf - trial_perf) / (mu * mu)
        accepted = quality >= 0
        held = 0 if accepted else damping
        if accepted:
            new = net.gradient(trial)
            d = -new if epoch % n == 0 else (dot(new, new) - dot(new, g)) / mu * d - new
            v, perf, g = trial, trial_perf, new
            damping /= 4 if quality >= 0.75 else 1
        if quality < 0.25:
            damping += delta * (1 - quality) / dot(d, d)
        yield perf


seconds = np.inf
for tanh in [tanh_by_exp, np.tanh] * w["runs"]:
    start = time.perf_counter()
    history = list(globals()[w["method"]](Network(), np.array(w["start"])))
    seconds = min(seconds, time.perf_counter() - start)
print(json.dumps({"seconds": seconds, "perf": history}))
