"""Writes neighbours.json: what PyWavelets, statsmodels, scikit-image, scikit-learn and SciPy give for each line of MATLAB."""
import json

import numpy as np
import pywt
from scipy.optimize import brentq
from scipy.signal import firwin
from scipy.spatial import Voronoi
from skimage.feature import graycomatrix, graycoprops
from sklearn.cross_decomposition import PLSRegression
from sklearn.svm import SVC
from statsmodels.tsa.stattools import pacf_ols

cases = []


def case(source, code, **expected):
    cases.append({"source": source, "code": code, "expect": {name: np.ravel(value, "F").tolist() for name, value in expected.items()}})


x = np.sin(np.arange(1, 42) ** 2 / 40)
X = "x = sin((1:41) .^ 2 / 40); "

for name in ["haar", "db2", "db4", "db7", "db10", "sym4", "sym5", "sym6", "sym7", "sym8", "sym9", "sym10"]:
    case("PyWavelets", X + f"[a, d] = dwt(x(1:5), '{name}');", **dict(zip("ad", pywt.dwt(x[:5], name))))

parts = pywt.wavedec(x, "db3", level=3)
energies = 100 * np.array([part @ part for part in parts]) / sum(part @ part for part in parts)
only = lambda *kept: pywt.waverec([part * (k in kept) for k, part in enumerate(parts)], "db3")[:41]
case(
    "PyWavelets",
    X + "[C, L] = wavedec(x, 3, 'db3'); y = waverec(C, L, 'db3'); a = wrcoef('a', C, L, 'db3', 2); d = wrcoef('d', C, L, 'db3', 2); "
    "c = appcoef(C, L, 'db3', 1); e = detcoef(C, L, 1); z = idwt(c, e, 'db3', 41); [Ea, Ed] = wenergy(C, L);",
    C=np.concatenate(parts), L=[len(part) for part in parts] + [41], y=x, z=x, a=only(0, 1), d=only(2),
    c=pywt.dwt(x, "db3")[0], e=parts[3], Ea=energies[0], Ed=energies[:0:-1],
)

picture = x[:35].reshape(7, 5).T
a, (h, v, d) = pywt.dwt2(picture, "db2")
case("PyWavelets", X + "[a, h, v, d] = dwt2(reshape(x(1:35), 5, 7), 'db2');", a=a, h=h, v=v, d=d)

tree = pywt.WaveletPacket(x, "db2", maxlevel=2)
leaves = np.array([node.data @ node.data for node in tree.get_level(2)])
case(
    "PyWavelets",
    X + "T = wpdec(x, 2, 'db2'); c = wpcoef(T, [2 2]); r = wprcoef(T, 5); E = wenergy(T);",
    c=tree["da"].data, r=pywt.idwt(None, pywt.idwt(tree["da"].data, None, "db2")[:22], "db2")[:41], E=100 * leaves / leaves.sum(),
)

case(
    "SciPy",
    "a = fir1(7, .3); b = fir1(8, .3, 'high'); c = fir1(9, [.2 .5]); d = fir1(8, [.2 .5], 'stop', hann(9));",
    a=firwin(8, 0.3), b=firwin(9, 0.3, pass_zero=False), c=firwin(10, [0.2, 0.5], pass_zero=False), d=firwin(9, [0.2, 0.5], window="hann"),
)

case("statsmodels", X + "p = parcorr(x, 5);", p=pacf_ols(x, 5))

image = np.outer(np.arange(1, 10), np.arange(1, 9) ** 2) * 5 % 256
counts = graycomatrix(np.minimum(7, image * 8 // 255).astype("u1"), [1], [0], levels=8, symmetric=True)
case(
    "scikit-image",
    "G = graycomatrix(uint8(mod((1:9)' * (1:8) .^ 2 * 5, 256)), 'Symmetric', true); s = graycoprops(G); r = [s.Contrast s.Correlation s.Energy];",
    G=counts, r=[graycoprops(counts, name)[0, 0] for name in ["contrast", "correlation", "ASM"]],
)

A = np.sin(np.outer(np.arange(1, 13), np.arange(1, 5)) ** 2)
y = A @ [1, -2, 0.5, 0] + x[:12]
held = lambda n, i: PLSRegression(n, scale=False).fit(np.delete(A, i, 0), np.delete(y, i)).predict(A[[i]]).item() - y[i]
case(
    "scikit-learn",
    X + "A = sin(((1:12)' * (1:4)) .^ 2); [~, ~, ~, ~, ~, ~, e] = plsregress(A, A * [1; -2; .5; 0] + x(1:12)', 2, 'CV', 12); e = e(2, 2:3);",
    e=[np.mean([held(n, i) ** 2 for i in range(12)]) for n in (1, 2)],
)

diagram = Voronoi(np.c_[x[:9], x[20:29]])
case(
    "SciPy",
    X + "[vx, vy] = voronoi(x(1:9), x(21:29)); n = size(vx, 2); [v, ~, k] = unique(vx); v = v(accumarray(k, 1) == 3);",
    n=len(diagram.ridge_points), v=np.sort(diagram.vertices[:, 0]),
)

# The step response of 1 / (s^2 + s + 1).
w = np.sqrt(0.75)
step = lambda t: 1 - np.exp(-t / 2) * (np.cos(w * t) + np.sin(w * t) / (2 * w))
when = lambda level, start, end: brentq(lambda t: step(t) - level, start, end)
case(
    "the formula",
    "s = stepinfo(feedback(pid(1) * zpk([], [0 -1], 1), 1)); r = round([s.RiseTime s.SettlingTime s.Overshoot s.Peak], 3);",
    r=np.round([when(0.9, 0, 3) - when(0.1, 0, 3), when(0.98, 7.3, 9), 100 * np.exp(-np.pi / (2 * w)), step(np.pi / w)], 3),
)
case("the formula", "[n, d] = tfdata(pid(2, 3, 4, 0.5), 'v');", n=[5, 3.5, 3], d=[0.5, 1, 0])
case(
    "the conditions for a minimum",
    "[x, f, flag, ~, l] = quadprog([1 -1; -1 2], [-2; -6], [1 1; -1 2; 2 1], [2; 2; 3], [], [], [0 0]); m = round(l.ineqlin * 9, 5);",
    x=[2 / 3, 4 / 3], f=-74 / 9, flag=1, m=[28, 4, 0],
)
labels = np.sign(np.sin(np.arange(1, 42) * 2))
K = np.exp(-4 * np.subtract.outer(x, x) ** 2)
machine = SVC(C=3, kernel="precomputed", tol=1e-10).fit(K, labels)
weights, kept = machine.dual_coef_[0], machine.support_
case(
    "scikit-learn",
    X + "y = sign(sin((1:41) * 2)); [~, f] = quadprog(y' * y .* exp(-4 * (x' - x) .^ 2), -ones(41, 1), [], [], y, 0, 0 * y, 3 + 0 * y); f = round(f, 4);",
    f=np.round(weights @ K[np.ix_(kept, kept)] @ weights / 2 - abs(weights).sum(), 4),
)
case("the conditions for a minimum", "x = quadprog([1 0; 0 0], [-1 -1], [], [], [], [], [], [5 3]); [~, ~, flag] = quadprog(1, 0, 1, -1, [], [], 0);", x=[1, 3], flag=-2)
case("the formula", "[x, ~, flag] = fsolve(@(v) [v(1)^2 + v(2)^2 - 4; v(1) - v(2)], [1 3]); x = round(x, 6);", x=np.round([2**0.5] * 2, 6), flag=1)

case(
    "the formula",
    "[t, y] = ode15s(@(t, y) [-1e6 * (y(1) - cos(t)) - sin(t); y(1)], [0 1 2], [1; 0], odeset('RelTol', 1e-7, 'AbsTol', 1e-9)); y = round(y, 4);",
    y=np.round(np.c_[np.cos([0, 1, 2]), np.sin([0, 1, 2])], 4),
)
case(
    "the formula",
    "o = odeset('Events', @(t, y) deal([y(1); y(2); y(2)], [1; 0; 0], [-1; 0; 1])); [t, y, te, ye, ie] = ode45(@(t, y) [y(2); -10], [0 9], [0; 20], o); t = t(end);",
    t=4, te=[2, 4], ye=[[20, 0], [0, -20]], ie=[2, 1],
)

with open(__file__.replace(".py", ".json"), "w") as file:
    file.write("[\n" + ",\n".join(json.dumps(each) for each in cases) + "\n]\n")
