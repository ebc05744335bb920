"""Writes neighbours.json: what PyWavelets, statsmodels, MetPy, scikit-image, scikit-learn and SciPy give for each line of MATLAB."""
import json

import numpy as np
import pywt
import statsmodels.api as sm
from metpy.interpolate import natural_neighbor_to_points
from scipy.interpolate import griddata
from scipy.optimize import brentq
from scipy.signal import firwin
from scipy.spatial import Voronoi
from scipy.stats import qmc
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

# y' = -y(t - 1) with y = 1 before 0 is a polynomial on each unit interval, and no more than a cubic on the first three.
case("the formula", "sol = dde23(@(t, y, Z) -Z, 1, 1, [0 3]); [y, s] = deval(sol, [0.5 1.5 3]);", y=[0.5, -0.375, -1 / 6], s=[-1, -0.5, 0.5])
case(
    "the formula",
    "f = @(t, y, Z) [-Z(1, 1); Z(1, 2) + 0 * Z(2, 1)]; sol = dde23(f, [pi / 2, 2 * pi], @(t) [sin(t); -cos(t)], [0 9], ddeset('RelTol', 1e-9, 'AbsTol', 1e-9));"
    "y = round(deval(sol, [2 9]), 5);",
    y=np.round([np.sin([2, 9]), -np.cos([2, 9])], 5),
)
case(
    "the formula",
    "sol = ode45(@(t, y) [4 * t^3; 1], [2 0], [16; 2]); [y, s] = deval(sol, [0.37 2], 1); z = deval(1.5, sol); last = sol.y(:, end);",
    y=[0.37**4, 16], s=[4 * 0.37**3, 32], z=[1.5**4, 1.5], last=[0, 0],
)

halton = qmc.Halton(5, scramble=False).random(40)
case(
    "SciPy",
    "p = haltonset(5); a = net(p, 6); b = p(3:4, 2); p.Skip = 1; c = p.net(2); d = net(haltonset(2, 'Skip', 3, 'Leap', 4), 5);",
    a=halton[:6], b=halton[2:4, 1], c=halton[1:3], d=halton[3:28:5, :2],
)
case("the formula", "p = scramble(haltonset(3), 'RR2'); a = p(2:5, 3);", a=[0.8, 0.4, 0.2, 0.6])

sites = halton[1:31, :2]
heights = np.sin(3 * sites[:, 0]) + sites[:, 1] ** 2
queries = np.c_[0.25 + 0.5 * halton[1:13, 2], 0.25 + 0.5 * halton[1:13, 3]]
SITES = "h = net(haltonset(5, 'Skip', 1), 30); x = h(:, 1); y = h(:, 2); v = sin(3 * x) + y.^2; q = 0.25 + 0.5 * h(1:12, 3:4); "
natural = natural_neighbor_to_points(sites, heights, queries)
case(
    "MetPy",
    SITES + "F = scatteredInterpolant(x, y, v, 'natural'); a = F(q); b = griddata(x, y, v, q(:, 1), q(:, 2), 'natural'); c = F(x, y);",
    a=natural, b=natural, c=heights,
)
case(
    "SciPy",
    SITES + "F = scatteredInterpolant([x y], v); G = F; G.Values = 2 * v; G.Method = 'nearest'; a = F(q(:, 1), q(:, 2)); b = G(q);"
    "T = TriScatteredInterp(x, y, v); c = isnan(T([0.5 2], [0.5 2]));",
    a=griddata(sites, heights, queries), b=2 * griddata(sites, heights, queries, "nearest"), c=[0, 1],
)
case(
    "the formula for a plane",
    SITES + "F = scatteredInterpolant(x, y, 1 + 2 * x - y); a = F({[-1 3], [0.5 4]}); b = griddata(x, y, 1 + 2 * x - y, q(:, 1), q(:, 2), 'cubic');"
    "c = griddata(x, y, v, x, y, 'cubic');",
    a=[[-1.5, -5], [6.5, 3]], b=1 + 2 * queries[:, 0] - queries[:, 1], c=heights,
)
case(
    "the formula: on a square grid, natural neighbours give a cell's centre the mean of its corners",
    "[x, y] = meshgrid(0:3); a = griddata(x, y, x .* y, [0.5 1.5 1 3 0], [0.5 2.5 1.5 0.25 0], 'natural');",
    a=[0.25, 3.75, 1.5, 0.75, 0],
)

case(
    "the formula: a smooth surface has no kink, so its second differences shrink with the square of the step",
    SITES + "t = 0.25:1e-5:0.75; smooth = max(abs(diff(griddata(x, y, v, t, t.^2 + 0.2, 'cubic'), 2))) < 1e-7;"
    "kinked = max(abs(diff(griddata(x, y, v, t, t.^2 + 0.2), 2))) > 1e-6;",
    smooth=1, kinked=1,
)

for method in ["linear", "natural", "cubic"]:
    case(
        "the formula for a plane, on a turned grid whose edges rounding has bent",
        "[a, b] = meshgrid(0:0.1:1); [p, q] = meshgrid(0:0.025:1); turn = exp(0.3i); g = turn * (a + 1i * b); h = turn * (p + 1i * q);"
        f"z = griddata(real(g), imag(g), 1 + 2 * a - b, real(h), imag(h), '{method}'); gap = sum(abs(z(:) - (1 + 2 * p(:) - q(:))));",
        gap=0,
    )

noise = np.sin(np.arange(1, 31) ** 2)
GLM = SITES + "e = sin((1:30)' .^ 2); "
for call, response, family in [
    ("x + e > 0.5, 'binomial'", sites[:, 0] + noise > 0.5, sm.families.Binomial()),
    ("x + e > 0.5, 'binomial', 'link', 'probit'", sites[:, 0] + noise > 0.5, sm.families.Binomial(sm.families.links.Probit())),
    ("[round(2 + x + e), 5 + 0 * x], 'binomial'", np.c_[np.round(2 + sites[:, 0] + noise), 5 - np.round(2 + sites[:, 0] + noise)], sm.families.Binomial()),
    ("round(1 + 4 * x + e), 'poisson'", np.round(1 + 4 * sites[:, 0] + noise), sm.families.Poisson()),
    ("x + e", sites[:, 0] + noise, sm.families.Gaussian()),
]:
    fit = sm.GLM(response * 1.0, sm.add_constant(sites), family).fit(tol=1e-14, use_t=isinstance(family, sm.families.Gaussian))
    link = type(family.link).__name__.lower()
    case(
        "statsmodels",
        GLM + f"[b, d, s] = glmfit([x y], {call}); m = round(glmval(b, q, '{link}'), 5); b = round(b, 5); se = round(s.se, 4); p = round(s.p, 4);",
        b=np.round(fit.params, 5), d=fit.deviance, se=np.round(fit.bse, 4), p=np.round(fit.pvalues, 4), m=np.round(fit.predict(sm.add_constant(queries)), 5),
    )

case(
    "Gray's code, in MATLAB's layout from memory",
    "z = qammod(0:7, 16); a = real(z); b = imag(z); u = qammod(0:63, 64, 'UnitAveragePower', true); p = mean(abs(u) .^ 2);"
    "s = qamdemod(qammod(0:3, 4, 'bin') + 0.4 - 0.7i, 4); r = angle(pskmod(0:3, 4, pi / 4)) / pi; t = pskdemod([1 1i -1 -2i], 4, 0, 'bin');",
    a=[-3] * 4 + [-1] * 4, b=[3, 1, -3, -1] * 2, p=1, s=range(4), r=[0.25, 0.75, -0.25, -0.75], t=range(4),
)
case("the formula", "[n, r, e] = biterr([0 5 7], [1 5 0]); [m, s] = symerr([0 5 7], [1 5 0]); [~, k] = biterr([0 1], [1 1], 4);", n=4, r=4 / 9, e=[1, 0, 3], m=2, s=2 / 3, k=1 / 8)
case("NumPy", X + "a = xcov(x(1:5), x(6:10)); b = xcov(x, 0, 'biased');", a=np.correlate(x[:5] - x[:5].mean(), x[5:10] - x[5:10].mean(), "full"), b=x.var())
case(
    "the formula",
    "a = wrapTo180([-540 -181 180 190 540]); b = wrapTo360([-360 -1 720]); c = wrapToPi(4); d = wrapTo2Pi(-1); t = sort(delaunayn([0 0; 1 0; 0 1]));",
    a=[-180, 179, 180, -170, 180], b=[0, 359, 360], c=4 - 2 * np.pi, d=2 * np.pi - 1, t=[1, 2, 3],
)
case("the formula", "A = sparse([1 2; 3 4]); [L, U, P, Q] = lu(A); x = Q * (U \\ (L \\ (P * [5; 11])));", x=[1, 2])

with open(__file__.replace(".py", ".json"), "w") as file:
    file.write("[\n" + ",\n".join(json.dumps(each) for each in cases) + "\n]\n")
