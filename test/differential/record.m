% Runs the cases of the named topics (by default, all) in Octave and stores the results beside them as JSON.
1;

function text = json_list(items)
  text = ['[' strjoin(items(:)', ',') ']'];
end

function text = json_numbers(values)
  items = arrayfun(@(x) sprintf('%.17g', x), full(double(values(:))), 'UniformOutput', false);
  text = regexprep(json_list(items), '(NaN|NA|-?Inf)', '"$1"');
end

function text = json_fields(s)
  members = cellfun(@(name) ['"' name '":' json_value(s.(name))], fieldnames(s), 'UniformOutput', false);
  text = ['{' strjoin(members(:)', ',') '}'];
end

function text = json_value(value)
  if iscell(value)
    values = json_list(cellfun(@json_value, value, 'UniformOutput', false));
  elseif isstruct(value)
    values = json_list(arrayfun(@json_fields, value, 'UniformOutput', false));
  elseif isobject(value) || is_function_handle(value)
    text = sprintf('{"class":"%s"}', class(value));
    return
  elseif iscomplex(value)
    % The imaginary parts follow the real ones.
    values = json_numbers([real(value(:)); imag(value(:))]);
  else
    values = json_numbers(value);
  end
  text = sprintf('{"class":"%s","size":%s,"values":%s}', class(value), json_numbers(size(value)), values);
end

% Locals end in two underscores so that they can be told from the variables of the case.
function workspace__ = run_case(code__)
  printed__ = evalc(code__);
  workspace__ = struct();
  for name__ = who()'
    if ~endsWith(name__{1}, '__')
      workspace__.(name__{1}) = eval(name__{1});
    end
  end
end

function text = result_of(line)
  code = regexprep(line, '^.*% (MATLAB|radbas|formula|SciPy|scikit-learn): *', '');
  try
    text = json_fields(run_case(code));
  catch failure
    text = '"error"';
    if ~strcmp(code, 'error')
      printf('%s\n    fails: %s\n', line, strtok(failure.message, "\n"));
    end
  end
end

function record_topic(file)
  lines = strtrim(strsplit(fileread(file), "\n"));
  packages = strsplit(strjoin(regexp(fileread(file), '(?<=^% Octave packages: )[^\n]*', 'match')));
  packages = packages(~cellfun(@isempty, packages));
  cellfun(@(name) pkg('load', name), packages);
  lines = unique(lines(~cellfun(@isempty, regexp(lines, '^[^%]'))), 'stable');
  entries = cellfun(@(line) [jsonencode(line) ': ' result_of(line)], lines, 'UniformOutput', false);
  output = fopen(regexprep(file, '\.m$', '.json'), 'w');
  fprintf(output, '{"octave": "%s", "cases": {\n%s\n}}\n', version(), strjoin(entries, ",\n"));
  fclose(output);
  cellfun(@(name) pkg('unload', name), packages);
end

warning('off', 'all');
topics = argv();
if isempty(topics)
  topics = {'*'};
end
for file = glob(fullfile(fileparts(mfilename('fullpath')), 'cases', strcat(topics, '.m')))'
  record_topic(file{1});
end
