clc
clear
load data p t
input_train = p(1:16,:)'; output_train = t(1:16,1)';
[inputn,inputps] = mapminmax(input_train);
[outputn,outputps] = mapminmax(output_train);
maxgen = 3; sizepop = 6; pcross = [0.4]; pmutation = [0.2];
lenchrom = ones(1,2);
bound = [0.2 3; 0.5 2];
individuals = struct('fitness',zeros(1,sizepop),'chrom',[]);
avgfitness = []; bestfitness = []; bestchrom = [];
for i = 1:sizepop
    individuals.chrom(i,:) = Code(lenchrom,bound);
    x = individuals.chrom(i,:);
    individuals.fitness(i) = fun(x,inputn,outputn);
end
[bestfitness bestindex] = min(individuals.fitness);
bestchrom = individuals.chrom(bestindex,:);
avgfitness = sum(individuals.fitness)/sizepop;
trace = [avgfitness bestfitness];
for i = 1:maxgen
    individuals = Select(individuals,sizepop);
    for j = 1:sizepop
        pick = rand;
        while pick == 0
            pick = rand;
        end
        if pick > pmutation
            continue;
        end
        pos = ceil(rand*sum(lenchrom));
        fg = (rand*(1-i/maxgen))^2;
        individuals.chrom(j,pos) = individuals.chrom(j,pos)+(bound(pos,2)-individuals.chrom(j,pos))*fg;
        individuals.fitness(j) = fun(individuals.chrom(j,:),inputn,outputn);
    end
    [newbestfitness,newbestindex] = min(individuals.fitness);
    [worestfitness,worestindex] = max(individuals.fitness);
    if bestfitness > newbestfitness
        bestfitness = newbestfitness;
        bestchrom = individuals.chrom(newbestindex,:);
    end
    individuals.chrom(worestindex,:) = bestchrom;
    individuals.fitness(worestindex) = bestfitness;
    trace = [trace; sum(individuals.fitness)/sizepop bestfitness];
end
[r c] = size(trace);
plot([1:r]',trace(:,2),'b--');
clear inputps outputps

function ret = Code(lenchrom,bound)
flag = 0;
while flag == 0
    pick = rand(1,length(lenchrom));
    ret = bound(:,1)'+(bound(:,2)-bound(:,1))'.*pick;
    flag = all(ret > 0);
end
end

function error = fun(x,inputn,outputn)
net = newgrnn(inputn(:,1:10)*x(2),outputn(1:10),x(1));
an = sim(net,inputn(:,11:end)*x(2));
error = sum(abs(an-outputn(11:end)));
end

function ret = Select(individuals,sizepop)
fitness1 = 10./individuals.fitness;
sumf = fitness1./sum(fitness1);
index = [];
for i = 1:sizepop
    pick = rand;
    for j = 1:sizepop
        pick = pick-sumf(j);
        if pick < 0
            index = [index j];
            break;
        end
    end
end
individuals.chrom = individuals.chrom(index,:);
individuals.fitness = individuals.fitness(index);
ret = individuals;
end
