%% FOA-GRNN
clc; clear
load series.txt
XY = series;
[row,col] = size(XY);
set = row/5;
row = row-set; row1 = row/2;
tr = XY(1:row,1:col-1); t = XY(1:row,col);
tr1 = tr(1:row1,:)'; t1 = t(1:row1)';
tr2 = tr(row1+1:row,:)'; t2 = t(row1+1:row)';
X_axis = rand(); Y_axis = rand();
maxgen = 4; sizepop = 5;
for i = 1:sizepop
    X(i) = X_axis+2*rand()-1;
    Y(i) = Y_axis+2*rand()-1;
    D(i) = (X(i)^2+Y(i)^2)^0.5;
    S(i) = 1/D(i);
    g = 0;
    p = S(i);
    if 0.001 > p
        p = 1;
    end
    net = newgrnn(tr1,t1,p);
    yc = sim(net,tr2);
    y = yc-t2;
    for ii = 1:row1
        g = g+y(ii)^2;
    end
    Smell(i) = (g/row1)^0.5;
end
[bestSmell bestindex] = min(Smell);
X_axis = X(bestindex); Y_axis = Y(bestindex);
bestS = S(bestindex);
Smellbest = bestSmell;
for gen = 1:maxgen
    for i = 1:sizepop
        X(i) = X_axis+2*rand()-1;
        Y(i) = Y_axis+2*rand()-1;
        D(i) = (X(i)^2+Y(i)^2)^0.5;
        S(i) = 1/D(i);
        net = newgrnn(tr1,t1,S(i));
        Smell(i) = sqrt(mse(sim(net,tr2)-t2));
    end
    [bestSmell bestindex] = min(Smell);
    if bestSmell < Smellbest
        X_axis = X(bestindex);
        Y_axis = Y(bestindex);
        bestS = S(bestindex);
        Smellbest = bestSmell;
    end
    yy(gen) = Smellbest;
    Xbest(gen) = X_axis;
end
figure(1)
plot(yy)
title('Optimization process','fontsize',12)
bestS
clear net
