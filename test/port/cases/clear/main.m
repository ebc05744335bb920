old = 1;
clear
for round_ = 1:2
    clear grown
    for k = 1:3 - round_
        grown(k) = k;
    end
    lengths(round_) = length(grown);
end
tmp1 = 1; tmp2 = 2; other = 3;
clear tmp*
flags = [exist('tmp1', 'var') exist('other', 'var') exist('old')];
max = 5;
clear max
largest = max([1 2]);
x = 1:5;
clear x
x(2) = 7;
dropped = 1;
clearvars -except lengths flags largest x grown
