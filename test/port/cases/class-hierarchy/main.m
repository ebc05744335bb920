% Models behind one interface. The expected values follow from the script by arithmetic.
X = 0:0.25:1; T = 2 * X + 1;
g = Grnn('spread', 0.25);
l = Line();
g.fit(X, T); fit(l, X, T);
X(1) = 100;
[e, y] = l.score([0 2], [1 5]);
near = g.score(0.5, 2);
[~, slope] = l.predict(1);
models = {g, l};
for k = 1:2
    middle(k) = models{k}.predict(0.5);
end
ahead = [l.busier(models{1}), models{1}.busier(l)];
f = l.scorer();
counted = f();
scale = g.scale;
grid = Model.Grid;
ids = {};
try, g.calls, catch err, ids{end+1} = err.identifier; end
try, models{2}.X, catch err, ids{end+1} = err.identifier; end
try, g.count(); catch err, ids{end+1} = err.identifier; end
try, solve(g); catch err, ids{end+1} = err.identifier; end
try, g.trained = false; catch err, ids{end+1} = err.identifier; end
try, g.spread = -1; catch err, ids{end+1} = err.identifier; end
try, Model(); catch err, ids{end+1} = err.identifier; end
refused = strcmp(regexprep(ids, '.*:', ''), {'GetProhibited', 'GetProhibited', 'MethodRestricted', 'MethodRestricted', ...
    'SetProhibited', 'mustBePositive', 'abstract'});
spread = g.spread;

blank = Elm(1, 5);
elm = blank.train(0:0.25:1, T);
fitted = round(predict(elm, 0:0.25:1), 4);
sizes = [size(elm), size(T), isempty(blank.beta)];

points = Point([4 5 6]);
xs = all_x(points);
p = Point();
q = p;
q.twice = 8;
q.copy = q.copy + 1;
r = 3 * q;
values = [p.x, q.x, q.twice, r.x, p.copy, q.copy];
clear e ids g l models f err blank elm points p q r
