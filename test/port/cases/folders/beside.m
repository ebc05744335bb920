function y = beside(x)
y = local(x);

function y = local(x)
y = x + 1;
