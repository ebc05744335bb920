first = counter(10);
second = counter(20);
counts = [first(), first(), second(), first()];
given = [1 2 3];
[total, history] = accumulate(given);
