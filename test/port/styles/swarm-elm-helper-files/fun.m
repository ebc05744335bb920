function fitness = fun(x, P, T, hiddennum)
R = size(P,1);
IW = reshape(x(1:R*hiddennum), hiddennum, R);
B = reshape(x(R*hiddennum+1:end), hiddennum, 1);
[LW,TF,TYPE] = elmtrain(P,T,hiddennum,'sig',0,IW,B);
Y = elmpredict(P,IW,B,LW,TF,TYPE);
fitness = sqrt(sum((Y - T).^2) ./ length(T));
end
