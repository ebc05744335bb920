% Encoding
r = jsonencode(struct('a', [1 2; 3 4.5], 'b', 'x"y', 'c', {{true, [], 'z', {}}}, 'd', [NaN; -Inf], 'e', int8(-3)))
r = jsonencode(struct('k', {1, 'two'}))
r = jsonencode(reshape(1:12, 2, 3, 2))
r = jsonencode(containers.Map({'b', 'a'}, {1, [true false]}))
r = jsonencode(['ab'; 'cd']); s = jsonencode('')
r = jsonencode([NaN Inf], 'ConvertInfAndNaN', false)
r = jsonencode(struct('a', [1 2], 'b', []), 'PrettyPrint', true)  % MATLAB: r = sprintf('{\n  "a": [\n    1,\n    2\n  ],\n  "b": []\n}')
r = jsonencode([pi .1 1e6 1234567 1.5e-7])  % MATLAB: r = '[3.1415926535897931,0.1,1.0E+6,1.234567E+6,1.5E-7]'
x = [1/3; -2e-300; 1e21; realmax]; r = isequal(jsondecode(jsonencode(x)), x)  % formula: r = true
jsonencode(@sin)

% Decoding
r = jsondecode('{"a": [1, null, 3], "b": [[1, 2], [3, 4]], "c": ["x", "y"], "d": [true, false], "e": null, "f": [1, "a"], "g": []}')
r = jsondecode('[{"a": 1, "b": "x"}, {"a": [2, 3], "b": null}]')
r = jsondecode('[{"a": 1}, {"b": 2}]'); s = jsondecode('[[1, 2], [3]]'); t = jsondecode('[[1, 2, 3]]'); u = jsondecode('[[1], [2]]')
r = jsondecode('[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]]')
r = fieldnames(jsondecode('{"9": 1, "2": 2, "first name": 3, "a-b": 4, "end": 5, "__proto__": 6}'))  % formula: r = {'x9'; 'x2'; 'firstName'; 'a_b'; 'xEnd'; 'x__proto__'}
r = jsondecode('{"NaN: \"Inf\":": [NaN, -Infinity, Inf], "s": "NaN \"k\": \u0041"}'); r = struct2cell(r);
jsondecode('{"a": 1,}')
jsondecode([repmat('[', 1, 9999) repmat(']', 1, 9999)])  % formula: error
