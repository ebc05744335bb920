function out = SSA(fobj, dim, opts)
% Sparrow search.
if ~isfield(opts,'pop'), opts.pop = 20; end
if ~isfield(opts,'P_percent'), opts.P_percent = 0.2; end
if isfield(opts,'ST')
    ST = opts.ST;
else
    ST = 0.8;
end
if isfield(opts,'iter'), M = opts.iter; end
if ~isfield(opts,'verbose') || isempty(opts.verbose)
    opts.verbose = false;
end
pop = opts.pop;
pNum = round(pop*opts.P_percent);
lb = opts.lb.*ones(1,dim);
ub = opts.ub.*ones(1,dim);
for i = 1:pop
    x(i,:) = lb + (ub-lb).*rand(1,dim);
    fit(i) = fobj(x(i,:));
end
pFit = fit;
pX = x;
[fMin,bestI] = min(fit);
bestX = x(bestI,:);
for t = 1:M
    [ans,sortIndex] = sort(pFit);
    [fmax,B] = max(pFit);
    worse = x(B,:);
    r2 = rand(1);
    for i = 1:pNum
        if r2 < ST
            x(sortIndex(i),:) = pX(sortIndex(i),:)*exp(-(i)/(rand(1)*M));
        else
            x(sortIndex(i),:) = pX(sortIndex(i),:)+randn(1)*ones(1,dim);
        end
        x(sortIndex(i),:) = Bounds(x(sortIndex(i),:),lb,ub);
        fit(sortIndex(i)) = fobj(x(sortIndex(i),:));
    end
    for i = (pNum+1):pop
        if i > pop/2
            x(sortIndex(i),:) = randn(1)*exp((worse-pX(sortIndex(i),:))/(i)^2);
        else
            x(sortIndex(i),:) = bestX + abs(pX(sortIndex(i),:)-bestX).*Levy(dim);
        end
        x(sortIndex(i),:) = Bounds(x(sortIndex(i),:),lb,ub);
        fit(sortIndex(i)) = fobj(x(sortIndex(i),:));
    end
    for i = 1:pop
        if fit(i) < pFit(i)
            pFit(i) = fit(i);
            pX(i,:) = x(i,:);
        end
        if pFit(i) < fMin
            fMin = pFit(i);
            bestX = pX(i,:);
        end
    end
    curve(t) = fMin;
    if opts.verbose, disp(t); end
end
out.fMin = fMin;
out.bestX = bestX;
out.curve = curve;

function s = Bounds(s,Lb,Ub)
temp = s;
I = temp < Lb;
temp(I) = Lb(I);
J = temp > Ub;
temp(J) = Ub(J);
s = temp;

function o = Levy(d)
beta = 1.5;
sigma = (gamma(1+beta)*sin(pi*beta/2)/(gamma((1+beta)/2)*beta*2^((beta-1)/2)))^(1/beta);
u = randn(1,d)*sigma; v = randn(1,d);
o = u./abs(v).^(1/beta);
