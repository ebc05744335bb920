% Making text
r = char([72 105])
r = char([65 66; 67 68])
r = char('a', 'bcd')
r = char('a', '', 'b')
r = char({'one', 'three'})
r = char({})
r = char(string('abc'))  % MATLAB: r = 'abc'
r = strvcat('a', '', 'bcd')
r = str2mat('a', 'bc')  % MATLAB: r = ['a '; 'bc']
r = cellstr(['ab '; 'cde'])
r = cellstr('a ')
r = cellstr('')
r = cellstr({'a ', 'b'})
r = cellstr(5)  % MATLAB: error
r = blanks(3)
r = newline
r = cellstr(string([1 2.5; pi 1e6]))  % MATLAB: r = {'1', '2.5'; '3.1416', '1000000'}
r = cellstr(string([true false]))  % MATLAB: r = {'true', 'false'}
r = size(strings(2, 3))  % MATLAB: r = [2 3]
% Joining
r = strcat('a', 'b', 'c')
r = strcat('a ', ' b')
r = strcat('a', 66)
r = strcat(['a '; 'bc'], 'x')
r = strcat({'a', 'b'}, '_', {'c', 'd'})
r = strcat('a', {' '}, 'b')
r = strcat('n', num2str((1:3)'))
r = strcat({'a', 'b'}, {'c', 'd', 'e'})
r = char(strcat(string('a'), ' ', 'b'))  % MATLAB: r = 'a b'
r = append('a ', {'b', 'c'})  % MATLAB: r = {'a b', 'a c'}
r = strjoin({'a', 'b', 'c'})
r = strjoin({'a', 'b'}, ', ')
r = strjoin({'a', 'b'}, '\n')
r = strjoin({'a', 'b', 'c'}, {'+', '-'})
r = strjoin({1, 2})
r = join({'a', 'b'; 'c', 'd'})  % MATLAB: r = {'a b'; 'c d'}
r = join({'a', 'b'; 'c', 'd'}, '-', 1)  % MATLAB: r = {'a-c', 'b-d'}
r = join({'a', 'b', 'c'}, {'+', '='})  % MATLAB: r = {'a+b=c'}
r = compose('%d:%s', [1; 2], {'a'; 'b'})  % MATLAB: r = {'1:a'; '2:b'}
r = compose('%.1f', [1 2; 3 4])  % MATLAB: r = {'1.0', '2.0'; '3.0', '4.0'}
% Comparing
r = strcmp('a', 'a')
r = strcmp('a', 'ab')
r = strcmp('', '')
r = strcmp(1, 1)
r = strcmp('a', 97)
r = strcmp('a', {'a', 'b'; 1, 'a'})
r = strcmp({'a'; 'b'}, 'b')
r = strcmp({'a', 'b'}, {'a', 'c'})
r = strcmp({'a'}, {'a', 'c'})
r = strcmp({}, 'a')
r = strcmp({'a', 'b'}, {'a', 'b', 'c'})  % MATLAB: error
r = strcmp(['ab'; 'cd'], ['ab'; 'cd'])
r = strcmp(['ab'; 'cd'], {'ab'; 'x'})
r = strcmp('ab', ['a'; 'b'])
r = strcmpi('ABC', {'abc', 'abd'})
r = strncmp('abcd', 'abxy', 2)
r = strncmp('ab', 'abc', 3)
r = strncmpi({'ABc', 'xy'}, 'abd', 2)
r = strmatch('ap', {'apple', 'pear', 'ap'})
r = strmatch('ap', char('apple', 'pear', 'ap'), 'exact')
r = validatestring('li', {'linear', 'rbf'})
r = validatestring('R', {'red', 'reddish'})
r = validatestring('x', {'linear', 'rbf'})
r = validatestring('b', {'blue', 'black'})
% Searching
r = strfind('abcabc', 'bc')
r = strfind('aaaa', 'aa')
r = strfind('abc', 'x')  % MATLAB: r = []
r = strfind({'aba', 'ca'}, 'a')
r = strfind([0 1 1 0 1], [0 1])  % MATLAB: r = [1 4]
r = findstr('b', 'abcb')
r = contains('abc', 'b')  % MATLAB: r = true
r = contains({'a.b', 'ab'}, '.')  % MATLAB: r = [true false]
r = contains('ABC', {'x', 'b'}, 'IgnoreCase', true)  % MATLAB: r = true
r = startsWith({'data1', 'x'}, 'data')
r = endsWith('file.MAT', '.mat', 'IgnoreCase', true)
r = endsWith({'a.m', 'b.c', 'c.h'}, {'.m', '.h'})
r = count({'aaaa', 'b'}, 'aa')  % MATLAB: r = [2 0]
r = matches({'ab', 'abc'}, 'ab')  % MATLAB: r = [true false]
% Replacing and extracting
r = strrep('hello', 'l', 'LL')
r = strrep('2222', '22', '*')
r = strrep('abc', '', 'x')
r = strrep('a_b', '_', '\_')
r = strrep('ab', 'a', '$&')
r = strrep({'ab', 'bb'}, 'b', '')  % MATLAB: r = {'a', ''}
r = strrep(1, 'a', 'b')
r = replace('2222', '22', '*')  % MATLAB: r = '**'
r = replace('ab', {'a', 'b'}, {'b', 'a'})  % MATLAB: r = 'ba'
r = erase({'a.mat', 'b.txt'}, {'.mat', '.txt'})  % MATLAB: r = {'a', 'b'}
r = extractBefore('a_b_c', '_')  % MATLAB: r = 'a'
r = extractAfter({'a_b_c', 'x'}, '_')  % MATLAB: r = {'b_c', ''}
r = extractAfter('abcd', 2)  % MATLAB: r = 'cd'
r = extractBefore('abcd', 9)  % MATLAB: error
r = extractBetween('<a><bc>', '<', '>')  % MATLAB: r = {'a'; 'bc'}
r = extractBetween('abcde', 2, 4)  % MATLAB: r = {'bcd'}
r = extractBetween('x(1)', '(', ')', 'Boundaries', 'inclusive')  % MATLAB: r = {'(1)'}
r = insertAfter('a,b,c', ',', ' ')  % MATLAB: r = 'a, b, c'
r = insertBefore('abc', 2, '-')  % MATLAB: r = 'a-bc'
% Splitting
r = strsplit('a b  c')
r = strsplit('a,b,,c', ',')
r = strsplit('a,b,,c', ',', 'CollapseDelimiters', false)  % MATLAB: r = {'a', 'b', '', 'c'}
r = strsplit('a, b;c', {', ', ';'})
r = strsplit(sprintf('a\tb'), '\t')
r = strsplit('a.b|c', {'.', '|'})
r = strsplit('a1b22c', '\d+', 'DelimiterType', 'RegularExpression')
[r, m] = strsplit('a-b+c', {'-', '+'})
r = split('a,b,,c', ',')  % MATLAB: r = {'a'; 'b'; ''; 'c'}
r = split({'a b'; 'c d'})  % MATLAB: r = {'a', 'b'; 'c', 'd'}
r = split({'a b', 'c d'})  % MATLAB: r = cat(3, {'a', 'c'}, {'b', 'd'})
r = split('a b', ' ', 2)  % MATLAB: r = {'a', 'b'}
r = split({'a b'; 'c'})  % MATLAB: error
r = splitlines(sprintf('a\r\nb\nc'))  % MATLAB: r = {'a'; 'b'; 'c'}
[t, r] = strtok('  one two three')
[t, r] = strtok('a,b;c', ';,')
[t, r] = strtok({'a b', 'c d'})
t = strtok('file.mat', '.')
% Trimming, padding and case
r = strtrim(sprintf(' \t a b \n'))
r = strtrim({' a', 'b '})
r = strtrim(['  a '; ' bc '])
r = strtrim(5)
r = deblank([' a ' 0])
r = deblank(['a  '; 'bc '])
r = strip('  a ')  % MATLAB: r = 'a'
r = strip('00700', 'left', '0')  % MATLAB: r = '700'
r = pad({'a', 'bcd'})  % MATLAB: r = {'a  ', 'bcd'}
r = pad('7', 3, 'left', '0')  % MATLAB: r = '007'
r = pad('a', 4, 'both')  % MATLAB: r = ' a  '
r = strjust(['a  '; 'bc '])
r = strjust('a    ', 'center')
r = strjust('  a', 'left')
r = upper('abC1')
r = lower({'AB', 'c'})
r = upper(['ab'; 'cd'])
r = lower(5)
r = reverse('abc')  % MATLAB: r = 'cba'
r = strlength({'a', 'bcd'})  % MATLAB: r = [1 3]
% Asking
r = [ischar('a'), ischar({'a'}), ischar(''), ischar(97)]
r = [iscellstr({'a', ''}), iscellstr({'a', 1}), iscellstr({}), iscellstr('a')]
r = [isstring('a'), isstring(string('a'))]  % MATLAB: r = [false true]
r = isspace(sprintf('a b\t'))
r = isspace([32 32])  % MATLAB: r = [false false]
r = isletter('a1_B')
r = isstrprop('a1 B', 'digit')
r = isstrprop('a1 B', 'upper')
r = isstrprop({'a1', '.'}, 'alphanum')
r = [isvarname('a1'), isvarname('1a'), isvarname('for'), isvarname(5)]
r = iskeyword('end')
% Regular expressions
r = regexp('a1b22', '\d+')
[s, e] = regexp('a1b22', '\d+')
r = regexp('a1b22', '\d+', 'match')
r = regexp('a1b22', '\d+', 'match', 'once')
r = regexp('abc', '\d', 'match', 'once')
r = regexp('abc', '\d', 'once')
r = regexp('abc', '\d', 'match')  % MATLAB: r = {}
r = regexp('x=1, y=22', '(\w)=(\d+)', 'tokens')
r = regexp('x=1', '(\w)=(\d+)', 'tokens', 'once')  % MATLAB: r = {'x', '1'}
r = regexp('ab', '\w', 'tokens')  % MATLAB: r = {{'a'}, {'b'}}
r = regexp('ab', '(a)|(b)', 'tokens')
r = regexp('ab', '((a)b)', 'tokens')  % MATLAB: r = {{'ab'}}
r = regexp('b', '(a)?(b)', 'tokens')  % MATLAB: r = {{'', 'b'}}
r = regexp('x=12', '(\w)=(\d+)', 'tokenExtents')
r = regexp('x=12', '(?<key>\w)=(?<value>\d+)', 'names')
r = regexp('a1b2', '(?<d>\d)', 'names')  % MATLAB: r = struct('d', {'1', '2'})
r = regexp('a, b,c', ',\s*', 'split')
[m, s] = regexp('a1b', '\d', 'match', 'split')
r = regexp({'a1', 'b22'}, '\d+', 'match', 'once')
r = regexp({'a1'; 'b22'}, '\d')
r = regexp('a1', {'\d', '[a-z]'})
r = regexp('aBc', 'b', 'ignorecase')
r = regexpi('aBc', 'b', 'match')
r = regexp('aBc', '(?i)b')
r = regexp('cat concat', '\<cat\>')
r = regexp('a]b', '[]]')
r = regexp('aab', '(a)\1', 'match')
r = regexp('x1 y2', '(?<=y)\d', 'match')
r = regexp(sprintf('a\nb'), 'a.b')
r = regexp(sprintf('a\nb'), '^b', 'lineanchors')
r = regexp('abc', 'x*')  % MATLAB: r = []
r = regexp('aAb', '\x{41}')
r = regexp(5, 'a')  % MATLAB: error
r = regexprep('a1b22', '\d+', '#')
r = regexprep('a1b22', '\d+', '#', 'once')
r = regexprep('a1b2c3', '\d', '#', 2)  % MATLAB: r = 'a1b#c3'
r = regexprep('John Smith', '(\w+) (\w+)', '$2, $1')
r = regexprep('ab', 'a', '[$0]')  % MATLAB: r = '[a]b'
r = regexprep('a_b', '_', '\\_')
r = regexprep('a b', ' ', '\n')
r = regexprep('5', '(\d)', '\$$1')  % MATLAB: r = '$5'
r = regexprep({'a1', 'b2'}, '\d', '')
r = regexprep('abc', {'a', 'b'}, {'b', 'x'})
r = regexprep('ABC', 'b', 'x', 'ignorecase')
r = regexprep('abc', '^', '>', 'emptymatch')
r = regexprep('one two', '\<(\w)', '${upper($1)}')  % MATLAB: r = 'One Two'
r = regexprep('My my', 'my', 'our', 'preservecase')  % MATLAB: r = 'Our our'
r = regexptranslate('escape', 'a.b*')
r = regexptranslate('wildcard', '*.m')
