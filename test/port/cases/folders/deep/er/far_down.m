function y = far_down(x)
y = -x;
end
