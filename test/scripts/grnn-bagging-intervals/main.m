% Bagged GRNNs: the spread of the members' answers as a prediction interval
X = rand(3,50);
T = [1 -2 .5]*X + .05*randn(1,50);
B = 6;
nets = cell(B,1); Y = zeros(B,50);
for b = 1:B
    i = randi(50,1,50);
    nets{b} = newgrnn(X(:,i),T(i),.2);
    Y(b,:) = nets{b}(X);
    oob{b} = setxor(1:50,i);
end
lo = prctile(Y,10); hi = prctile(Y,90); md = median(Y);
width = mean(hi-lo)
left_out = cellfun('length',oob)
errorbar(1:50,md,md-lo,hi-md,'.')
clear nets
