"""Writes features.json: what SciPy gives for MATLAB expressions. Run it in this folder."""
import json
import numpy as np
from scipy import ndimage, optimize, signal
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist

SETUP = "y = sin((1:40).^2); X = reshape(y, 10, 4); g = [1 2 3 1 2 3 1 1 2 2]';"
y = np.sin(np.arange(1, 41) ** 2.0)
X = y.reshape(10, 4, order="F")
g = np.array([1, 2, 3, 1, 2, 3, 1, 1, 2, 2])
cases = {}

for n in (1, 4, 5):
    for edges, kind in (([0.3], "low"), ([0.6], "high"), ([0.2, 0.5], "bandpass"), ([0.1, 0.7], "stop")):
        cases[f"[b, a] = butter({n}, {edges}, '{kind}'); r = [b; a];"] = signal.butter(n, np.squeeze(edges), kind)
cases["r = imag(hilbert(y));"] = signal.hilbert(y).imag
cases["r = abs(hilbert(X, 7));"] = abs(signal.hilbert(X, 7, axis=0))
cases["r = peak2peak(X);"] = np.ptp(X, axis=0)
# MATLAB drops a peak at exactly the least distance, where SciPy keeps it.
for text, options in (
    ("", {}),
    (", 'MinPeakHeight', 0.7", {"height": 0.7}),
    (", 'MinPeakProminence', 1.5", {"prominence": 1.5}),
    (", 'MinPeakDistance', 4", {"distance": 5}),
    (", 'Threshold', 0.5", {"threshold": 0.5}),
):
    at = signal.find_peaks(y, **options)[0]
    cases[f"[p, at] = findpeaks(y{text}); r = [p; at];"] = [y[at], at + 1]
at = sorted(signal.find_peaks(y)[0], key=lambda k: -y[k])[:3]
cases["[p, at] = findpeaks(y', 8, 'SortStr', 'descend', 'NPeaks', 3); r = [p, at];"] = np.c_[y[at], np.divide(at, 8)]
cases["r = medfilt2(X);"] = ndimage.median_filter(X, 3, mode="constant")
cases["r = medfilt2(X, [5 3], 'symmetric');"] = ndimage.median_filter(X, (5, 3), mode="reflect")
for method in ("single", "complete", "average", "weighted", "ward"):
    Z = hierarchy.linkage(X, method)
    cases[f"r = linkage(pdist(X), '{method}');"] = Z[:, :3] + [1, 1, 0]
    T = hierarchy.fcluster(Z, 3, "maxclust")
    cases[f"T = cluster(linkage(X, '{method}'), 'maxclust', 3); r = double(T == T');"] = 1.0 * (T[:, None] == T)
for text, metric in (("", "sqeuclidean"), (", 'Euclidean'", "euclidean")):
    D = cdist(X, X, metric)
    own = np.array([D[i, g == k].sum() / (sum(g == k) - 1) for i, k in enumerate(g)])
    other = np.array([min(D[i, g == j].mean() for j in set(g) - {k}) for i, k in enumerate(g)])
    cases[f"r = silhouette(X, g{text});"] = ((other - own) / np.maximum(own, other))[:, None]
cases["r = lsqnonneg(X, g - 2)';"] = optimize.nnls(X, g - 2.0)[0]
t = np.linspace(0, 1, 40)
basis = np.exp(-20 * (t[:, None] - t[::5]) ** 2)
cases["t = linspace(0, 1, 40); r = lsqnonneg(exp(-20*(t' - t(1:5:end)).^2), abs(sin(7*t))')';"] = optimize.nnls(
    basis, abs(np.sin(7 * t))
)[0]
cases["r = condest(X(1:4, :));"] = np.linalg.cond(X[:4], 1)

fits = {}
for lower, upper in (([-9, -9, -9], [9, 9, 9]), ([0, 0.5, 0], [0.9, 1, 1])):
    call = f"r = lsqcurvefit(@(p, t) p(1)*exp(-((t - p(2))/p(3)).^2), [.5 .6 .3], t, b, {lower}, {upper}, o);"
    errors = lambda p: p[0] * np.exp(-(((t - p[1]) / p[2]) ** 2)) - np.exp(-30 * (t - 0.45) ** 2) - y / 20
    tight = {"xtol": 1e-15, "ftol": 1e-15, "gtol": 1e-15}
    fits[call] = optimize.least_squares(errors, [0.5, 0.6, 0.3], bounds=(lower, upper), **tight).x.tolist()

with open("features.json", "w") as file:
    json.dump({"setup": SETUP, "fits": fits, "cases": {k: np.atleast_2d(v).tolist() for k, v in cases.items()}}, file)
