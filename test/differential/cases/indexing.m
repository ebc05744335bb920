% Reading
A = magic(4); r = A(2, 3)
A = magic(4); r = A(7)
A = magic(4); r = A(2, :)
A = magic(4); r = A(:, end)
A = magic(4); r = A(end:-1:1, [1 1 3])
A = magic(4); r = A(2:3, 2:end)
A = magic(3); r = A(:)
A = magic(3); r = A(:, :)
A = magic(3); r = A([1 2; 3 4])
A = magic(3); r = A([1 2 3])
A = magic(3); r = A([1; 2])
A = magic(3); r = A(A > 4)
A = magic(3); r = A([true false true])
A = magic(3); r = A(logical([1 0 1]), logical([0 1]))
A = magic(3); r = A([])
A = magic(3); r = A([], :)
A = magic(3); r = A(:, [])
A = magic(3); r = A(zeros(1, 0))
A = magic(3); r = A(A > 100)
A = magic(3); r = A(2, 2, 1, 1)
A = magic(3); r = A(:, :, 1)
A = magic(3); r = A(:, 1, [1 1])
A = magic(3); r = A(2, 2, 2)
A = magic(3); r = A(4, 1)
A = magic(3); r = A(1, 4)
A = magic(3); r = A(10)
A = magic(3); r = A(0)
A = magic(3); r = A(-1, 1)
A = magic(3); r = A(1.5)
A = magic(3); r = A([1 NaN])
A = magic(3); r = A([1 2^32+1])
A = magic(3); r = A({1})
A = magic(3); r = A(int8([1 2]))
A = magic(3); r = A(':', 1)
A = magic(3); r = A()
x = 1:5; r = x([1; 2])
x = (1:5)'; r = x([1 2])
x = 1:5; r = x([1 2; 3 4])
x = 1:5; r = x(x > 9)
x = (1:5)'; r = x(x > 9)
x = 1:5; r = x([])
x = 1:5; r = x(zeros(0, 1))
x = (1:5)'; r = x(1:0)
x = 1:5; r = x(logical([1; 0; 1]))
x = 1:3; r = x(logical([1 0 0 0 0]))
x = 1:3; r = x(logical([1 0 0 1]))
x = 1:3; r = x(true)
x = 1:3; r = x(false)
x = 5; r = x([1 1; 1 1])
x = 5; r = x([1; 1])
x = 5; r = x(false)
x = 5; r = x(1, 1, 1)
x = []; r = x(:)
x = []; r = x(:, 1)
x = []; r = x(end)
x = zeros(0, 3); r = x(:, 2)
x = 1:200; r = x(51:150); x = 0; r = r([1 50 100])
T = reshape(1:24, 2, 3, 4); r = T(2, 3, 4)
T = reshape(1:24, 2, 3, 4); r = T(:, :, 2)
T = reshape(1:24, 2, 3, 4); r = T(1, :, :)
T = reshape(1:24, 2, 3, 4); r = T(:, 2, [4 1])
T = reshape(1:24, 2, 3, 4); r = T(2, 7)
T = reshape(1:24, 2, 3, 4); r = T(:, end)
T = reshape(1:24, 2, 3, 4); r = T(end, end, end)
T = reshape(1:24, 2, 3, 4); r = T(:, :)
T = reshape(1:24, 2, 3, 4); r = T(T > 20)
T = reshape(1:24, 2, 3, 2, 2); r = T(2, 2:3, :, 2)
T = reshape(1:4, 1, 1, 4); r = T([1 2])
s = 'hello'; r = s(2)
s = 'hello'; r = s(end:-1:1)
s = 'hello'; r = s([])
s = 'hello'; r = s(3:2)
s = 'hello'; r = s(:)
s = 'hello'; r = s(6)
s = ['ab'; 'cd']; r = s(2, :)
m = [true false]; r = m(2)
x = int8([1 2 3]); r = x(2)
c = {1, 'a'; [1 2], {3}}; r = c(2, :)
c = {1, 'a'; [1 2], {3}}; r = c{2, 2}{1}
c = {1, 'a'; [1 2], {3}}; r = c{2}(end)
c = {1, 2, 3}; r = [c{:}]
c = {1, 2, 3}; r = [c{[true false true]}]
c = {1, 2, 3}; r = {c{[]}}  % MATLAB: r = cell(1, 0)
c = {1, 2, 3}; r = c{4}
c = {1, 2, 3}; [a, b] = c{2:3}
x = 1:3; r = x{1}
s = struct('a', {1, 2, 3}); r = [s.a]
s = struct('a', {1, 2, 3}); r = s(2).a
s = struct('a', {1, 2, 3}); r = s([3 1])
s = struct('a', {1, 2, 3}); r = {s(2:end).a}
s.a = 1; r = s(1).a
s.a = 1; r = s.b
s.a = 1; r = s.constructor
x = 1; r = x.a
% Assignment
x = 1:3; x(2) = 9
x = 1:3; x(6) = 9
x = (1:3)'; x(5) = 9
x = 5; x(3) = 1
x = []; x(3) = 1
x(3) = 1
x(2, 3) = 1
x(2, 1, 2) = 1
x(2) = true
x(2) = int8(4)
x(1:2) = 'ab'
x = zeros(0, 3); x(2) = 1
x = []; for k = 1:20, x(end+1) = k; end
x = zeros(0, 1); x(end+1, 1) = 4; x(end+1) = 5
x = 1:4; x([1 3]) = [8; 9]
x = 1:4; x([1 1]) = [8 9]
x = 1:4; x(:) = 0
x = 1:4; x(:) = [1 2; 3 4]
x = 1:4; x(:) = 1:3
x = 1:4; x([1 2]) = 1:3
x = 1:4; x(x > 2) = 0
x = 1:4; x(x > 2) = [7 8]
x = 1:4; x([]) = 5
x = 1:4; x(false(1, 4)) = zeros(1, 0)
x = 1:2; x(logical([0 0 0 1])) = 5
x = 1:4; x([4 3 2 1]) = x
x = [2 3 1]; x(x) = x
x = 1:3; x(4:6) = x
x = 1:3; x(0) = 1
x = 1:3; x(1.5) = 1
x = 1:3; e = []; x(2) = e
A = eye(2); A(7) = 1
A = eye(2); A(3, 4) = 5
A = eye(2); A(:, end+1) = [7; 8]
A = eye(2); A(end+1, :) = [7 8]
A = eye(2); A(:, 1) = [7 8]
A = eye(2); A(1, :) = [7; 8]
A = eye(2); A(1, :) = [7 8 9]
A = eye(2); A(:, :) = 1:4
A = eye(2); A(:, :, 2) = [1 2; 3 4]
A = eye(3); A([1 3], [1 3]) = [5 6; 7 8]
A = eye(3); A(A == 0) = 2
A = eye(3); A(logical([1 0 1]), :) = 4
A = eye(2); A([], 1) = zeros(0, 1)
A = []; A(:, 1) = [1; 2; 3]
A = []; A(:, 1) = [1 2 3]
A = []; A(1, :) = [1; 2; 3]
A = []; A(2, :) = [1 2 3]
A = []; A(:, 2) = 5
A = []; A(:, :) = [1 2; 3 4]
A = []; A(:, :, 2) = [1 2; 3 4]
A = []; A(:, :, 1) = [1 2 3]
A = []; A(1, :, :) = [1 2; 3 4]
A = []; A(:, 1:2) = [1 2; 3 4; 5 6]
A = []; A(end+1, :) = [1 2]; A(end+1, :) = [3 4]
A = []; for k = 1:12, A(:, end+1) = [k; -k]; end; A(3, 1) = 7; A(:, end+1) = 1
A(:, 2) = [1; 2]
A = zeros(0, 3); A(end+1, :) = 1:3
A = zeros(2, 0); A(:, end+1) = [1; 2]
T = zeros(2, 2, 2); T(:, :, 2) = [1 2; 3 4]
T = zeros(2, 2, 2); T(1, :, :) = [1 2; 3 4]
T = ones(2, 2, 2); T(3, 3, 3) = 5
T = ones(2, 2, 2); T(2, 4) = 5
T = ones(2, 2, 2); T(2, 5) = 5
x = int8([1 2]); x(2) = 300.7
x = single([1 2]); x(2) = 0.1
x = [1.5 2]; x(2) = true
x = [1.5 2]; x(2) = 'a'
x = [1.5 2]; x(2) = int8(5)  % MATLAB: x = [1.5 5]
s = 'abc'; s(2) = 'X'
s = 'abc'; s(5) = 'e'
s = ''; s(end+1) = 'a'
s = ['ab'; 'cd']; s(3, :) = 'ef'
m = false(1, 3); m(2) = true
m = false(1, 2); m(4) = true
x = 1:3; y = x; y(1) = 9
x = 1:3; try, x(5:6) = 1:3; catch, end
% Cells and structs
c = {}; c{3} = 'a'
c{2, 2} = 1
c = []; c{2} = 1
c = {1}; c{end+1} = [1 2]; c{end+1} = {}
c = {1, 2; 3, 4}; c{3, 3} = 5
c = {1, 2; 3, 4}; c(end+1, :) = {5, 6}
c = {1, 2, 3}; c(1:2) = {'x'}
c = {1, 2, 3}; c([2 1]) = c([1 2])
c = {1, 2, 3}; c{2} = []
c = {1, 2}; c(2) = 5  % MATLAB: error
c = {1, 2}; c{2}(3) = 7
c = {}; c{2}{2}.a = 1
c = cell(1, 2); c{1}(2, :) = [1 2]
c = {[1 2]}; d = c; d{1}(1) = 9
c = {1}; c{2} = c
c = cell(1, 2); c(:) = {[1 2]}; c{1}(1) = 9
x = 1:3; x{1} = 1
x = 1:3; x(1) = {1}
s.a = 1; s.b.c = 2
s = []; s.a = 1
s.a(3) = 1
s.a{2}.b(2).c = 1
s(3).a = 1
s(2).a = 1; s(1).b = 2
s(2, 2).a = 1
s = struct('a', {}); s(end+1).a = 1; s(end+1).a = 2
s = struct([]); s(1).a = 1
s = []; s(2).a = 1
s.a = 1; s(2) = s
s.a = 1; s.b = 2; t.b = 3; t.a = 4; s(2) = t
s.a = 1; t.b = 1; s(2) = t  % MATLAB: error
s = struct('a', {1, 2}); s.a = 5
s = struct('a', {1, 2}); s(2).a(2) = 5
s = struct('a', {1, 2}); t = s(1); t.a = 9
s.a = 1:3; t = s; t.a(1) = 9
s.a = 1; s.self = s
n = 'dyn'; s.(n) = 1; s.([n '2'])(2) = 3
s.('not valid') = 1  % MATLAB: error
s.('__proto__') = 1  % MATLAB: error
s.constructor = 1; s.toString(2) = 2
x = 1; x.a = 1
s.a = 1; try, s(3).b(0) = 1; catch, end
c = {1}; try, c{3}(0) = 1; catch, end
c = cell(1, 3); [c{:}] = deal(0)
c = {}; [c{1:2}] = deal('a', 'b')
[c{1:2}] = size(ones(2, 3))
c = {1, 2}; [c{[2 1]}] = c{:}
s = struct('a', {1, 2}); [s.a] = deal(5, 6)
s = struct('a', {1, 2}); [s.b] = deal(0)
s = struct('a', {1, 2, 3}); c = {8, 9}; [s(2:3).a] = c{:}
% Deletion
x = 1:5; x(2) = []
x = 1:5; x([1 end]) = []
x = (1:5)'; x(x > 3) = []
x = 1:5; x([2 2]) = []
x = 1:5; x([]) = []
x = 1:3; x(1:3) = []
x = (1:3)'; x(1:3) = []
x = 5; x(1) = []
x = 1:3; x(4) = []
x = 1:3; x(:, 2) = []
x = 1:3; x(1, 2) = []  % MATLAB: x = [1 3]
x = 1:3; x(1, :) = []
x = 1:4; x(end) = []; x(end+2) = 9
x = []; for k = 1:4, x(end+1) = k; end; x(end) = []; x(5) = 1
A = magic(3); A(2, :) = []
A = magic(3); A(:, [1 3]) = []
A = magic(3); A(:, :) = []
A = magic(3); A(1:3, 2) = []  % MATLAB: A = [8 6; 3 7; 4 2]
A = magic(3); A(1, 2) = []
A = magic(3); A([], :) = []
A = magic(3); A(:, 4) = []
A = magic(3); A([1 2]) = []  % MATLAB: A = [4 1 5 9 6 7 2]
A = magic(3); A(A(:, 1) > 3, :) = []
A = magic(3); A(false(3)) = []
T = reshape(1:12, 2, 3, 2); T(:, 2, :) = []
T = reshape(1:12, 2, 3, 2); T(:, :, 1) = []
s = 'hello'; s(s == 'l') = []
c = {1, 2, 3}; c(2) = []
c = {1, 2; 3, 4}; c(1, :) = []
c = {1:3}; c{1}(2) = []
s = struct('a', {1, 2}); s(1) = []
s.a = 1; s(1) = []
s.a = magic(3); s.a(:, 1) = []
% Idioms of scripts
X = magic(4); X(X(:, 1) > 8, :) = []; X(:, end+1) = sum(X, 2)
R = []; for k = 1:3, R = [R; k, k ^ 2]; end; R(:, 3) = R(:, 1) > 1
for k = 1:2, for n = 1:3, E(k, n) = k / n; end; end
for k = 1:2, W{k}(:, k) = [k; k]; end
for k = 1:2, T(:, :, k) = k * eye(2); end; r = squeeze(T(1, 1, :))
for k = 1:2, r(k).name = sprintf('n%d', k); r(k).fit.e(k) = k; end; [~, i] = sort({r.name}); r = r(i(end:-1:1))
T = zeros(3, 4); T(sub2ind(size(T), [1 3 2 1], 1:4)) = 1; [c, ~] = find(T)
A = zeros(3); A(1:4:end) = [1 2 3]
x = 1:6; x(2:2:end) = -x(1:2:end); x(x < 0) = NaN
x = 1:5; x(end+1:end+2) = [6; 7]; r = x(min(end, 9))
A = magic(3); A([1 2], :) = A([2 1], :)
c = {'a', 'b', 'c'}; c(strcmp(c, 'b')) = []; c = [c; c]'
c = cell(2, 1); c(:, 2) = {1; 2}; c(cellfun(@isempty, c)) = {0}
y = [2 1 2]; names = {'no', 'yes'}; r = names(y')
s.list = {}; s.list{end+1} = 'a'; s.list{end+1} = 'b'; s.list{end}(end+1) = 'c'
s = struct('v', {[1 2], [3 4]}); M = vertcat(s.v); N = cat(3, s.v); s([true false]) = []
s = struct(); s(2).a = 1
s = struct('a', {}); s(3) = struct('a', 1)
s = []; s = [s; struct('a', 1)]; s(end+1) = struct('a', 2)
x = zeros(1, 0); x(:, end+1) = 5
x = zeros(3, 0); x(2, :) = 1
x = 3; x(:, 2) = 4; x(2, :) = 5
x = 3; x(x > 5) = 1; y = x(x > 5)
x = true; x(3) = true; y = x(x)
x = uint8([250 5]); x(1) = x(1) + 10; x(2) = x(2) - 10
x = single(1:3); t = 0; for k = 1:3, t = t + x(k) / 3; end
A = sparse([1 0; 0 2]); A(1, 2) = 3; r = full(A(1, :) * 2); t = issparse(A)
f = {@(x) x + 1, @(x) x * 2}; r = f{2}(f{1}(1)); f = 0
