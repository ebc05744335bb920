% Changing one holder of a value never changes another.
a = [1 2 3];
b = a;
b(1) = 10;
c = a;
a(2) = 20;
kept = c;            % neither changes again, so this needs no copy
s.v = [1 2];
t = s;
t.v(1) = 5;
inner = s.v;
s.v(2) = 7;
both = [s.v t.v inner];
box = {a};
a(3) = 30;
taken = box{1};
taken(1) = -1;
boxed = box{1};
given = [4 5 6];
changed = zero_first(given);
same = identity(given);
same(2) = 0;
[p, q] = twins(2);
p(1) = 9;
best = zeros(1, 2);
now_ = zeros(1, 2);
for k = 1:4
    now_(1) = k;
    if k == 2
        best = now_;
    end
end
seen = [];
list = [1 2 3];
for v = list
    list(3) = 100;
    seen(end+1) = v;
end
order = [3 1 2];
order(order) = order;
gone = list;
gone(1) = [];

function x = zero_first(x)
x(1) = 0;
end

function y = identity(x)
y = x;
end

function [a, b] = twins(n)
a = ones(1, n);
b = a;
end
