"""Writes kernel-ridge.json beside this file, with scikit-learn: python kernel-ridge.py"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.kernel_ridge import KernelRidge

random = np.random.default_rng(7)
P = random.uniform(-1, 1, (3, 37)).round(3)
T = np.array([np.sin(3 * P[0]) + P[1] * P[2], np.exp(P[1]) - 5]).round(3)
X = random.uniform(-1.2, 1.2, (3, 11)).round(3)

# newkelm's C, kernel and parameters, and the same kernel in scikit-learn's terms.
CASES = [
    (1, "rbf", [1], {"kernel": "rbf", "gamma": 1}),
    (1000, "rbf", [2.5], {"kernel": "rbf", "gamma": 1 / 2.5}),
    (10, "lin", [], {"kernel": "linear"}),
    (50, "poly", [1.5, 3], {"kernel": "poly", "gamma": 1, "coef0": 1.5, "degree": 3}),
    # A negative constant makes the kernel matrix indefinite.
    (2, "poly", [-1, 2], {"kernel": "poly", "gamma": 1, "coef0": -1, "degree": 2}),
]

cases = [
    {"C": C, "kernel": kernel, "params": params, "Y": KernelRidge(alpha=1 / C, **same).fit(P.T, T.T).predict(X.T).T}
    for C, kernel, params, same in CASES
]
expected = {"scikit-learn": sklearn.__version__, "P": P, "T": T, "X": X, "cases": cases}
Path(__file__).with_suffix(".json").write_text(json.dumps(expected, default=np.ndarray.tolist) + "\n")
