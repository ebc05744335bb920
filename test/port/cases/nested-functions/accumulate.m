function [total, history] = accumulate(x)
clear total
total = 0;
for k = 1:numel(x)
    add(2);
    if k == 1, before = history; end
end
history = [history, before, x];
    function add(factor)
        x(k) = factor * x(k);
        total = total + x(k);
        history(k) = total;
    end
end
