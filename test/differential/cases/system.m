% Errors
try, error('plain'); catch e, m = e.message; id = e.identifier; end, clear e
try, error('%d of %s', 3, 'x'); catch e, m = e.message; end, clear e
try, error('fit:bad', 'spread %g', 0.5); catch e, m = e.message; id = e.identifier; end, clear e
try, error('Note: %d', 1); catch e, m = e.message; id = e.identifier; end, clear e
try, error('50% a\nb'); catch e, m = e.message; end, clear e  % MATLAB: m = '50% a\nb'
try, error(struct('message', 'm', 'identifier', 'a:b')); catch e, m = e.message; id = e.identifier; end, clear e
error(''); r = 1
try, throw(MException('a:b', 'n = %d', 2)); catch e, m = e.message; id = e.identifier; c = class(e); end, clear e  % MATLAB: m = 'n = 2'; id = 'a:b'; c = 'MException'
try, try, error('a:b', 'x'); catch e, rethrow(e); end, catch f, id = f.identifier; end, clear e f
try, error('boom'); catch, m = lasterr; end
assert(true); r = 1
assert(1 > 2)
try, assert(false, 'a:b', 'n = %d', 2); catch e, m = e.message; id = e.identifier; end, clear e
try, assert(false); catch e, m = e.message; end, clear e  % MATLAB: m = 'Assertion failed.'
warning('a:b', 'n = %d', 2); [m, id] = lastwarn  % MATLAB: m = 'n = 2'; id = 'a:b'
lastwarn('m', 'a:b'); [m, id] = lastwarn
% Dates
r = datenum(2024, 2, 29)
r = datenum(2000, 1, 1, 12, 30, 15)
r = datenum(2023, 14, 1:2)
r = datenum([2020 3 1; 1999 12 31])
r = datenum([2020 3 1 6 0 0])
r = datenum('15-Mar-2020 14:05:09')
r = datenum('2020-03-15', 'yyyy-mm-dd')
r = datenum({'03/15/2020', '12/01/1999'})
r = datenum('20200315T140509', 'yyyymmddTHHMMSS')
r = datenum('no date')
r = datevec(737865.75)
r = datevec([1; 730486])
r = datevec('15-Mar-2020 14:05:09')
[y, m, d] = datevec([737865 737866])
r = datestr(737865)
r = datestr(737865.587)
r = datestr([737865.5; 737866])
r = datestr([2020 3 15 14 5 9])
r = datestr(737865.587, 31)
r = datestr(737865.587, 30)
r = datestr(737865.587, 13)
r = datestr(737865.587, 16)
r = datestr(737865.587, 2)
r = datestr(737865.587, 'yyyy-mm-dd_HH-MM-SS')
r = datestr(737865.587, 'dddd, mmmm dd')
r = datestr(datenum(2020, 3, 15, 1, 2, 3.25), 'HH:MM:SS.FFF')
r = datestr('2020-03-15', 'dd/mm/yy')
r = weekday([737865 737871])
r = etime([2020 3 1 0 0 1.5], [2020 2 28 23 59 0])
r = size(clock)
r = abs(now - datenum(clock)) < 1e-4
