% Arithmetic and implicit expansion
[1 2 3] + [10; 20]
[1 2; 3 4] - [10 20]
[1 2; 3 4] .* [10; 20]
[1 2 3] ./ [2; 0]
2 .\ [1 2 3]
[1 2 3] .^ 2
2 .^ [1 2; 3 4]
[1 4 9] .^ 0.5
[-1 -2] .^ [2; 3]
(-8) .^ (1/3)
[1 -4] .^ 0.5
[1 0.5 0 2] .^ Inf
0 .^ [0 -1 NaN]
10 .^ (-8:8) == [1e-8 1e-7 1e-6 1e-5 1e-4 1e-3 1e-2 1e-1 1 1e1 1e2 1e3 1e4 1e5 1e6 1e7 1e8]
[1 2 3] + [1 2]
ones(2, 3) + ones(3, 2)
reshape(1:12, 2, 3, 2) + [10 20 30]
reshape(1:12, 2, 3, 2) .* [10; 20]
reshape(1:12, 2, 3, 2) - reshape([1 2], 1, 1, 2)
reshape(1:6, 1, 3, 2) + reshape(1:4, 2, 1, 1, 2)
[1 2; 3 4] + reshape(1:3, 1, 1, 3)
[] + 1
zeros(0, 3) + [1 2 3]
zeros(1, 0) + [1; 2]
[] + [1 2]
-[1 -2; 0 Inf]
1 ./ -[0 1]
-true
+'a'
-int8(-128)
true + true
'abc' + 1
'a' - 'A'
[true false] .* 3
{1} + 1
s.a = 1; s + 1
% Classes
int8(100) + int8(100)
int8([-100 100]) - 100
uint8(3) - 5
uint8(200) * 2
int32(7) / 2
int32(-7) ./ int32(2)
int16([1 2 3]) .* 0.5
int8([5 -5 0]) ./ 0
int8(5) + NaN
2 .^ int8([3 7])
int8(2) .^ -1
int8(1) + int16(1)
int8(1) + true
uint8(1) + 'a'
int32(5) + single(2.5)
single(1) / 3
single([1 2]) + [0.1 0.2]
single(1e38) * 10
single(2) + true
single(0.1) == 0.1
r = [issparse(sparse([1 0]) + 1), issparse(sparse([1 0]) .* [2 2]), issparse(sparse([1 0]) + sparse([1 0])), issparse(sparse([1 0])'), issparse(-sparse([1 0]))]
% Comparisons and logic
[1 2 3] == [1; 2]
[1 NaN Inf] ~= [1 NaN Inf]
[1 2 3] < 2
[1 2 3] <= 2
2 > [1 2 3]
[1 2 NaN] >= 2
'abc' == 'abd'
'abc' == 'ab'
'a' == 97
'a' ~= 'b'
int8(5) == int16(5)
[] == 1
'' == 'a'
[1 0 2] & [1; 0]
[1 0 0] | [0 0 3]
xor([1 0 1 0], [1 1 0 0])
~[1 0; 0 2]
~[]
~'a'
~NaN
[1 NaN] & 1
1 & 0
true | []
{1} == 1
% Strings
r = char("ab" + "cd")  % MATLAB: r = 'abcd'
r = char("x" + 1.5 + 'y' + true)  % MATLAB: r = 'x1.5ytrue'
r = char("pi is " + pi)  % MATLAB: r = 'pi is 3.1416'
r = cellstr("n" + [1 2; 3 4])  % MATLAB: r = {'n1', 'n2'; 'n3', 'n4'}
r = cellstr(["a", "b"] + ["x"; "y"])  % MATLAB: r = {'ax', 'bx'; 'ay', 'by'}
r = ["a", "bc"] == "bc"  % MATLAB: r = [false true]
r = "abc" ~= 'ab'  % MATLAB: r = true
r = "a" == {'a', 'b'}  % MATLAB: r = [true false]
r = ["apple", "pear"] < "banana"  % MATLAB: r = [true false]
r = cellstr(["a", 'bc', 3])  % MATLAB: r = {'a', 'bc', '3'}
r = size([[], "a"; "b"])  % MATLAB: r = [2 1]
% Transpose
[1 2 3; 4 5 6]'
(1:3).'
('abc')'
['ab'; 'cd']'
{1, 'a'; [1 2], {}}'
zeros(0, 3)'
int8([1 2; 3 4])'
ones(2, 2, 2)'
s = struct('a', {1, 2, 3})'
x = reshape(1:210, 3, 70)'; x = x(31:35, :)
% Ranges
1:5
5:1
5:-2:0
0:0.1:1
numel(0:0.1:0.3)
1:0.2:2
-1:0.25:1
1:0:5
0.5:3
1:3.9
3:-1:0.5
-3:2:4
1:1
1:NaN
[]:3
1:Inf:5
1:Inf  % MATLAB: error
'a':'e'  % MATLAB: ans = 'abcde'
'a':2:'e'  % MATLAB: ans = 'ace'
int8(1):int8(4)
uint8(5):-1:3  % MATLAB: ans = uint8([5 4 3])
single(0):0.5:2
x = 0:0.1:0.3; r = x(end) == 0.3
x = -1:0.1:1; r = isequal(x, -fliplr(x))  % MATLAB: r = true
% Concatenation
[1, [2 3], []]
[[1; 2], [3 4; 5 6]]
[1 2; 3 4; [5 6]]
[[1 2], [3; 4]]
[1 2; 3]
[[], []]
[zeros(1, 0), zeros(1, 0)]
[zeros(1, 0); 1 2]
[zeros(0, 3); 1 2 3]
[zeros(0, 3); zeros(0, 3)]
[zeros(3, 0), zeros(3, 0)]
[zeros(1, 0); zeros(1, 0)]
[[], zeros(0, 3)]
[true, false]
[true, 2]
[[], true]
[int8(100), 200.7, -1.5]
[int8(1), int16(300)]
[2.5, uint8(1)]
[single(1), 2]
[single(1.5), int8(2)]
['ab', 'cd']
['ab'; 'cd']
['ab'; 'c']  % MATLAB: error
['a', 66]
[72, 'i']
['', 65]
['', '']
['a', []]
[''; 'abc']
[{1}, {2, 3}]
[{1}, 2, 'ab']
[{1}, []]
[{}, 1]
[{1, 2}; {3, 4}]
[{1, 2}; {3}]
[{}; {1, 2}]
[cell(0, 2); {1, 2}]
{1, {2}, []}
{1, 2; 3}
{}
c = {1, 2}; d = {c{:}, 3}
c = {1, 2}; d = {c, 3}  % MATLAB: d = cell(1, 2); d{1} = {1, 2}; d{2} = 3;
a.x = 1; a.y = 2; b.y = 3; b.x = 4; s = [a, b]
a.x = 1; s = [[], a; a]
a.x = 1; b.y = 1; s = [a, b]
a.x = 1; s = [a, 1]
a.x = 1; c = [{1}, a]
s = struct('a', {}); s = [s, struct('a', 1)]
cat(3, [1 2; 3 4], [5 6; 7 8])
cat(1, ones(1, 2, 2), zeros(2, 2, 2))
cat(2, ones(2, 1, 2), zeros(2, 2, 2))
cat(4, 1, 2)
cat(3, [], [1 2])
cat(3, [1 2], [1; 2])
cat(3, {1}, {2})
horzcat()
vertcat(1)
% Conditions, loops and switches
r = 0; if [1 1 0], r = 1; end
r = 0; if [1 2; 3 4], r = 1; end
r = 0; if [], r = 1; end
r = 0; if 'a', r = 1; end
r = 0; if {1}, r = 1; end
r = {}; for v = [1 2; 3 4], r{end+1} = v; end
r = {}; for v = {1, 'a'}, r{end+1} = v; end
r = {}; for v = 'ab', r{end+1} = v; end
r = {}; for v = int8([1 2]), r{end+1} = v; end
r = {}; for v = (1:3)', r{end+1} = v; end
r = {}; for v = reshape(1:8, 2, 2, 2), r{end+1} = v; end
x = [1 2 3]; r = []; for v = x, x(3) = 9; r(end+1) = v; end
r = 0; switch 'ab', case 'a', r = 1; case {'x', 'ab'}, r = 2; end
r = 0; switch 3, case {1, 2}, r = 1; case int8(3), r = 2; end
r = 0; switch true, case 1, r = 1; end
r = 0; switch 'a', case 5, r = 1; otherwise, r = 2; end
