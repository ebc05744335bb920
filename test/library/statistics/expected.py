"""Writes expected.json beside this file, with SciPy and scikit-learn: python expected.py"""

import json
from pathlib import Path

import numpy as np
import scipy
import sklearn
from scipy import stats
from scipy.spatial.distance import cdist, pdist
from sklearn.decomposition import PCA

random = np.random.default_rng(1)
X = random.normal(size=(9, 3)).round(1)
Y = random.normal(size=(4, 3)).round(1)
y = (X @ [1, -2, 0.5] + random.normal(size=9)).round(2)

METRICS = {
    "euclidean": {},
    "squaredeuclidean": {"metric": "sqeuclidean"},
    "cityblock": {},
    "chebychev": {"metric": "chebyshev"},
    "cosine": {},
    "correlation": {},
    "hamming": {},
    "minkowski": {"p": 3},
    "seuclidean": {"V": X.var(axis=0, ddof=1)},
    "mahalanobis": {"VI": np.linalg.inv(np.cov(X.T))},
}


def principal_components(data, count):
    model = PCA(count).fit(data)
    score = model.transform(data)
    return {
        "coeff": model.components_.T,
        "score": score,
        "latent": model.explained_variance_[:, None],
        "tsquared": (score**2 / model.explained_variance_).sum(axis=1)[:, None],
        "explained": 100 * model.explained_variance_ratio_[:, None],
        "mu": model.mean_,
    }


def regression():
    A = np.c_[np.ones(9), X]
    b, (sse,), *_ = np.linalg.lstsq(A, y)
    r = y - A @ b
    t = stats.t.ppf(0.975, 5)
    inverse = np.linalg.inv(A.T @ A)
    b_margin = t * np.sqrt(np.diag(inverse) * sse / 5)
    without = [np.linalg.lstsq(np.delete(A, i, 0), np.delete(y, i))[1][0] / 4 for i in range(9)]
    r_margin = t * np.sqrt((1 - np.diag(A @ inverse @ A.T)) * without)
    total = ((y - y.mean()) ** 2).sum()
    F = (total - sse) / 3 / (sse / 5)
    return {
        "b": b[:, None],
        "bint": np.c_[b - b_margin, b + b_margin],
        "r": r[:, None],
        "rint": np.c_[r - r_margin, r + r_margin],
        "stats": [1 - sse / total, F, stats.f.sf(F, 3, 5), sse / 5],
    }


x = np.array([-20, -1, 0.5, 4])
p = np.array([1e-10, 0.025, 0.5, 0.9])
expected = {
    "versions": {"scipy": scipy.__version__, "scikit-learn": sklearn.__version__},
    "X": X,
    "Y": Y,
    "y": y[:, None],
    "pdist": pdist(X),
    "pdist2": {name: cdist(X, Y, **{"metric": name, **options}) for name, options in METRICS.items()},
    "pca": principal_components(X, 3),
    "widePca": principal_components(X.T, 2),
    "regress": regression(),
    "normal": {"x": x, "p": p, "pdf": stats.norm.pdf(x, 1, 2), "cdf": stats.norm.cdf(x, 1, 2), "inv": stats.norm.ppf(p, 1, 2)},
}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected, default=np.ndarray.tolist) + "\n")
