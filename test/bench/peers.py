"""Times the fastest ways to do each workload in Python, on every core.

    python peers.py WORKLOAD  one JSON line: the fastest way, its time and its answers
    needs: numpy scipy scikit-learn numba

Data: after rng(1), P = rand(R,Q) and X = rand(R,N); NumPy's RandomState(1) is the same stream.
T = sin(3*sum(P,1)), or for a classifier 1 + floor(classes*P(1,:)).
The answers are the outputs, the class numbers or the leave-one-out errors.
"""

import json
import resource
import sys
import time

import numba
import numpy as np
from scipy.linalg import lstsq, qr, solve_triangular
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel


def gamma_of(spread):
    return np.log(2) / spread**2


@numba.njit(parallel=True, fastmath=True, cache=False)
def class_sums_numba(P, t, X, gamma, classes):
    out = np.zeros((len(X), max(classes, 2)))
    for n in numba.prange(len(X)):
        weighted = total = 0.0
        for q in range(len(P)):
            d2 = 0.0
            for r in range(P.shape[1]):
                d2 += (P[q, r] - X[n, r]) ** 2
            k = np.exp(-gamma * d2)
            if classes:
                out[n, int(t[q]) - 1] += k
            else:
                weighted += k * t[q]
                total += k
        if not classes:
            out[n, 0], out[n, 1] = weighted, total
    return out


def sums_blocked(P, T, X, gamma):
    """Kernel times T, a cache-sized block of queries at a time, distances by BLAS."""
    centres = np.ascontiguousarray(np.c_[2 * P, -(P * P).sum(1), -np.ones(len(P))].T * gamma)
    queries = np.c_[X, np.ones(len(X)), (X * X).sum(1)]
    out = np.empty((len(X), T.shape[1]))
    for i in range(0, len(X), 128):
        K = queries[i : i + 128] @ centres
        out[i : i + 128] = np.exp(K, out=K) @ T
    return out


def sums_tree(P, T, X, gamma):
    """Only the pairs whose kernel exceeds 1e-17."""
    near = cKDTree(X).sparse_distance_matrix(cKDTree(P), np.sqrt(39 / gamma), output_type="coo_matrix")
    near.data = np.exp(-gamma * near.data**2)
    return near @ T


def kernel_sums(w, P, t, X):
    gamma, classes = gamma_of(w["spread"]), w.get("classes", 0)
    T = np.eye(classes)[t.astype(int) - 1] if classes else np.c_[t, np.ones(len(t))]

    def finish(sums):
        return sums.argmax(1) + 1 if classes else sums[:, 0] / sums[:, 1]

    ways = {
        "numba": lambda: finish(class_sums_numba(P, t, X, gamma, classes)),
        "numpy": lambda: finish(sums_blocked(P, T, X, gamma)),
    }
    if w["spread"] < 0.05:
        return {"numba": ways["numba"], "scipy-kdtree": lambda: finish(sums_tree(P, T, X, gamma))}
    return ways | {"scikit-learn": lambda: finish(rbf_kernel(X, P, gamma=gamma) @ T)}


def loop(w, P, t, X):
    """A new network and a one-sample prediction for every query."""
    gamma = gamma_of(w["spread"])

    def one(x):
        k = np.exp(-gamma * ((P - x) ** 2).sum(1))
        return k @ t / k.sum()

    return {"numpy": lambda: np.array([one(x) for x in X])}


def design(A, B, spread):
    return np.exp(-gamma_of(spread) * cdist(A, B, "sqeuclidean"))


def fit_output(G, t):
    A = np.c_[G, np.ones(len(G))]
    return lstsq(A, t, cond=max(A.shape) * np.finfo(float).eps, lapack_driver="gelsy", check_finite=False)[0]


def newrb(w, P, t, X):
    """MATLAB's method: deflate every candidate and refit the output layer at every step."""

    def run():
        G = design(P, P, w["spread"])
        V, picked = G.copy(), []
        for _ in range(w["neurons"]):
            with np.errstate(all="ignore"):
                score = (V @ t) ** 2 / np.einsum("ij,ij->i", V, V)
            score[picked] = -1
            picked.append(int(np.nanargmax(score)))
            v = V[picked[-1]].copy()
            V -= np.outer(V @ v / (v @ v), v)
            weights = fit_output(G[:, picked], t)
        return design(X, P[picked], w["spread"]) @ weights[:-1] + weights[-1]

    return {"numpy": run}


def newrbe(w, P, t, X):
    """Pivoted QR, as MATLAB. LAPACK's driver then takes the minimum norm, so its answers are only near."""

    def run():
        weights = fit_output(design(P, P, w["spread"]), t)
        return design(X, P, w["spread"]) @ weights[:-1] + weights[-1]

    return {"scipy": run}


def basic_answers(w, P, t, X):
    """newrbe's answers from MATLAB's basic solution, on LAPACK's pivoted QR. Not timed."""
    A = np.c_[design(P, P, w["spread"]), np.ones(len(P))]
    Q, R, order = qr(A, mode="economic", pivoting=True)
    pivots = np.abs(np.diag(R))
    rank = np.argmax(np.r_[pivots <= max(A.shape) * np.finfo(float).eps * pivots[0], True])
    weights = np.zeros(A.shape[1])
    weights[order[:rank]] = solve_triangular(R[:rank, :rank], Q[:, :rank].T @ t)
    return design(X, P, w["spread"]) @ weights[:-1] + weights[-1]


def kelm(w, P, t, X):
    model = KernelRidge(alpha=1 / w["C"], kernel="rbf", gamma=gamma_of(w["spread"]))
    return {"scikit-learn": lambda: model.fit(P, t).predict(X)}


@numba.njit(parallel=True, fastmath=True, cache=False)
def leave_one_out_numba(P, t, gammas):
    errors = np.empty((len(P), len(gammas)))
    for n in numba.prange(len(P)):
        d2 = ((P - P[n]) ** 2).sum(1)
        for s, gamma in enumerate(gammas):
            weighted = total = 0.0
            for q in range(len(P)):
                k = np.exp(-gamma * d2[q]) if q != n else 0.0
                weighted += k * t[q]
                total += k
            errors[n, s] = (weighted / total - t[n]) ** 2
    return errors.sum(0) / len(P)


def tune(w, P, t, X):
    """A GRNN's leave-one-out error at spread, 2*spread, ..., steps*spread."""
    gammas = gamma_of(w["spread"] * np.arange(1, w["steps"] + 1))
    return {"numba": lambda: leave_one_out_numba(P, t, gammas)}


JOBS = {"grnn": kernel_sums, "pnn": kernel_sums, "loop": loop, "newrb": newrb, "newrbe": newrbe, "kelm": kelm, "tune": tune}


def best_of_three(run):
    """The first run also warms up; a way that takes over three seconds is run once."""
    times = []
    while len(times) < 3 and min(times, default=0) < 3:
        start = time.perf_counter()
        out = run()
        times.append(time.perf_counter() - start)
    return min(times), out


def measure(w):
    stream = np.random.RandomState(1)
    P, X = stream.random_sample((w["Q"], w["R"])), stream.random_sample((w["N"], w["R"]))
    t = 1 + np.floor(w["classes"] * P[:, 0]) if "classes" in w else np.sin(3 * P.sum(1))
    if w["job"] == "tune":
        leave_one_out_numba(P[:9], t[:9], np.ones(1))
    results, peak = {}, {}
    for name, run in JOBS[w["job"]](w, P, t, X).items():
        results[name] = best_of_three(run)
        peak[name] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    peer = min(results, key=lambda name: results[name][0])
    seconds, answers = results[peer]
    noise = 0.0
    if w["job"] == "newrbe":
        answers = basic_answers(w, P, t, X)
        # The same samples in reverse order must give the same net, so any difference is rounding.
        noise = np.abs(basic_answers(w, P[::-1], t[::-1], X) - answers).max() / np.abs(answers).max()
    return {"by": peer, "noise": noise, "seconds": seconds, "bytes": peak[peer], "answers": answers.tolist()}


if __name__ == "__main__":
    print(json.dumps(measure(json.loads(sys.argv[1]))))
