function y = on_path(x)
y = local(x);
end

function y = local(x)
y = x * 10;
end
