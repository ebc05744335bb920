% Sorting
[s, i] = sort([3 1 2 1])
[s, i] = sort([3 1 2 1 3], 'descend')
[s, i] = sort([2 NaN -Inf 1 NaN Inf])
[s, i] = sort([2 NaN -Inf 1 NaN Inf], 'descend')
[s, i] = sort([3 1; 2 4; 1 0])
[s, i] = sort([3 1 2; 2 4 0], 2, 'descend')
[s, i] = sort(reshape([4 1 3 2 0 5 1 7], 2, 2, 2), 3)
[s, i] = sort([3 1], 1)
[s, i] = sort([])
[s, i] = sort(zeros(0, 3))
[s, i] = sort(5)
[s, i] = sort(mod((1:60) * 7, 11))
[s, i] = sort(mod((1:60)' * 7, 11), 'descend')
sort('hello')
sort([true false true])
sort(int8([3 -1]))
[s, i] = sort({'pear', 'Apple', 'apple', '', 'app'})
sort({1, 2})
sort([1 2], 'sideways')
r = sort([2 NaN 1], 'MissingPlacement', 'first')  % MATLAB: r = [NaN 1 2]
r = sort([2 NaN 1], 'descend', 'MissingPlacement', 'last')  % MATLAB: r = [2 1 NaN]
r = sort([-2 3 2 -1], 'ComparisonMethod', 'abs')  % MATLAB: r = [-1 2 -2 3]
r = cellstr(sort(["b", "a"]))  % MATLAB: r = {'a', 'b'}
[s, i] = sortrows([2 1; 1 3; 2 0; 1 3])
[s, i] = sortrows([2 1; 1 3; 2 0], 2)
[s, i] = sortrows([2 1; 1 3; 2 0], [-1 2])
[s, i] = sortrows([NaN 2; 1 NaN; NaN 1; 1 0])
sortrows(['ba'; 'ab'; 'aa'])
sortrows({'b', 'x'; 'a', 'z'; 'a', 'y'})
sortrows([1 2], 3)
sortrows(zeros(0, 2))
r = sortrows([1 2; 3 1; 1 5], 'descend')  % MATLAB: r = [3 1; 1 5; 1 2]
r = sortrows([1 2; 3 1; 1 5], [1 2], {'ascend', 'descend'})  % MATLAB: r = [1 5; 1 2; 3 1]
r = sortrows({'a', 2; 'b', 1}, 2)  % MATLAB: r = {'b', 1; 'a', 2}
[issorted([1 2 2]), issorted([2 1]), issorted([1 NaN]), issorted([NaN 1]), issorted([]), issorted({'a', 'b'})]
[issorted([1 2; 1 3], 'rows'), issorted([1 3; 1 2], 'rows')]
r = [issorted([3 2 2], 'descend'), issorted([1 2 2], 'strictascend'), issorted([3 1], 'monotonic')]  % MATLAB: r = [true false true]
[v, i] = maxk([1 NaN 5 3 5], 3)  % MATLAB: v = [5 5 3]; i = [3 5 4]
[v, i] = mink([4 1; 2 NaN; 3 0], 2)  % MATLAB: v = [2 0; 3 1]; i = [2 3; 3 1]
v = maxk([1 2; 4 3], 5, 2)  % MATLAB: v = [2 1; 4 3]
% Distinct elements
unique([3 1 2 1])
unique([3 1; 2 1])
unique([NaN 1 NaN])
unique('hello')
unique([true true])
unique(int8([2; 1; 2]))
unique(zeros(1, 0))  % MATLAB: ans = zeros(1, 0)
unique({'b', 'a', 'b'})
unique({'b'; 'a'; 'b'})
unique([3 1 3 2], 'stable')
unique([1 2; 0 5; 1 2], 'rows')
unique({1, 2})
[c, ia, ic] = unique([3; 1; 3; 2], 'first')
[c, ia, ic] = unique([3; 1; 3; 2], 'last')
[c, ia, ic] = unique([1 2; 0 5; 1 2], 'rows', 'first')
[c, ia, ic] = unique([3 1 3 2])  % MATLAB: c = [1 2 3]; ia = [2; 4; 1]; ic = [3; 1; 3; 2]
[c, ia, ic] = unique([3 1 3 2], 'stable')  % MATLAB: c = [3 1 2]; ia = [1; 2; 4]; ic = [1; 2; 1; 3]
[c, ia, ic] = unique({'b', 'a', 'b'})  % MATLAB: c = {'a', 'b'}; ia = [2; 1]; ic = [2; 1; 2]
r = cellstr(unique(["b"; "a"; "b"]))  % MATLAB: r = {'a'; 'b'}
% Membership
ismember(2, [1 2 3])
ismember([1 5; NaN 3], [3 1 NaN])
[tf, loc] = ismember([4 2 9], [2 4 6])
[tf, loc] = ismember(0:20, [19 3 7 11 2 5 17 13 23 29 0])
[tf, loc] = ismember([1 2], [2 1 2])  % MATLAB: tf = [true true]; loc = [2 1]
ismember([], [1 2])
ismember([1 2], [])
ismember('abc', 'cat')
[tf, loc] = ismember('b', {'a', 'b'})
[tf, loc] = ismember({'x', 'a'; 'b', ''}, {'a', 'b'})
ismember({'ab', 'a'}, 'ab')
ismember('a', {})
[tf, loc] = ismember([1 2; 3 4; 2 1], [3 4; 1 2], 'rows')
ismember(1, {'a'})
r = ismember("b", ["a", "b"])  % MATLAB: r = true
% Two sets
union([3 1], [2 1])
union([3; 1], [2 1])
union({'b', 'a'}, {'c', 'a'})
union([1 2; 3 4], [1 2; 0 0], 'rows')
union([3 1], [2 1], 'stable')
union('ba', 'c')
union([1 NaN], NaN)
[c, ia, ib] = union([5 1 5], [2 1])  % MATLAB: c = [1 2 5]; ia = [2; 1]; ib = 1
intersect([3 1 2], [2 3 9])
intersect([3; 1], [1 3])
intersect([1 2], [3 4])  % MATLAB: ans = zeros(1, 0)
intersect({'b', 'a'}, {'c', 'a'})
intersect([3 1 2], [2 3], 'stable')
[c, ia, ib] = intersect([3; 1; 2], [2; 9; 3])
[c, ia, ib] = intersect([1 2; 3 4], [0 0; 1 2], 'rows')
setdiff(1:6, [2 4])
setdiff((1:4)', [2 4])
setdiff(1:4, [2; 4])  % MATLAB: ans = [1 3]
setdiff([3 1 3], [])  % MATLAB: ans = [1 3]
setdiff([1 2], [1 2])
setdiff([1 NaN], NaN)
setdiff([5 1 3], 1, 'stable')
setdiff({'a', 'b', 'c'}, {'b'})
setdiff({'ab', 'c'}, 'ab')
setdiff(magic(3), 1:5)
[c, ia] = setdiff([5; 1; 3], 1)
[c, ia] = setdiff([1 2; 3 4; 0 1], [3 4], 'rows')
setxor([1 2 3], [3 4])
setxor([5 1], [1 2], 'stable')
[c, ia, ib] = setxor([5; 1; 3], [1; 2])
% Groups
[g, m] = findgroups([5 NaN 2 5])  % MATLAB: g = [2 NaN 1 2]; m = [2 5]
[g, m] = findgroups({'b'; 'a'; 'b'})  % MATLAB: g = [2; 1; 2]; m = {'a'; 'b'}
r = splitapply(@(x) sum(x, 1), [1 2; 3 4; 5 6], [2; 1; 2])  % MATLAB: r = [3 4; 6 8]
[lo, k] = splitapply(@min, [4 3 9 1], [1 1 2 NaN])  % MATLAB: lo = [3 9]; k = [2 1]
splitapply(@sum, [1 2], [1 3])  % MATLAB: error
