% Shares the workspace of its caller.
rate = limit + 1;
count = 0;
