n = 3;
passes = 0;
for i = 1:n
    n = 10;          % the range is fixed when the loop starts
    i = i * 2;       % and so is the next value
    passes = passes + i;
end
for down = 10:-3:0, end
tenths = [];
for t = 0:0.1:0.3, tenths(end + 1) = t; end
sums = [];
for column = [1 2; 3 4], sums = [sums sum(column)]; end
for item = {5}, is_cell = iscell(item); end
for small = int8(1):int8(3), halves = double(small / 2); end
for j = 1:5
    switch j
        case 1
            continue
        case {2, 3}
            kind(j) = 1;
        case 4
            break
    end
end
switch upper('b')
    case 'A', letter = 1;
    otherwise, letter = 2;
end
for k = 1:2
    for k = k:3, end
end
try
    progress = 1;
    error('my:id', 'failed at %d', 7);
    progress = 2;
catch problem
    message = problem.message;
    id = problem.identifier;
end
try, never = undefined_thing; catch, recovered = 1; end
while 1
    n = n - 1;
    if n < 5, break, end
end
if n == 4, return, end
unreached = 1;
