clc; clear; close all;
%% Problem
data = LoadData();
CostFunction = @(x) RBFCost(x, data);
nVar = 3; VarSize = [1 nVar];
VarMin = 0.1; VarMax = 3;
MaxIt = 4; nPop = 5;
w = 1; wdamp = 0.99; c1 = 1.5; c2 = 2.0;
%% Initialization
empty_particle.Position = [];
empty_particle.Cost = [];
empty_particle.Velocity = [];
empty_particle.Best.Position = [];
empty_particle.Best.Cost = [];
particle = repmat(empty_particle, nPop, 1);
GlobalBest.Cost = inf;
for i = 1:nPop
    particle(i).Position = VarMin + (VarMax - VarMin)*rand(VarSize);
    particle(i).Velocity = zeros(VarSize);
    particle(i).Cost = CostFunction(particle(i).Position);
    particle(i).Best.Position = particle(i).Position;
    particle(i).Best.Cost = particle(i).Cost;
    if particle(i).Best.Cost < GlobalBest.Cost
        GlobalBest = particle(i).Best;
    end
end
BestCost = zeros(MaxIt, 1);
for it = 1:MaxIt
    for i = 1:nPop
        particle(i).Velocity = w*particle(i).Velocity ...
            + c1*rand(VarSize).*(particle(i).Best.Position - particle(i).Position) ...
            + c2*rand(VarSize).*(GlobalBest.Position - particle(i).Position);
        particle(i).Position = particle(i).Position + particle(i).Velocity;
        particle(i).Position = max(particle(i).Position, VarMin);
        particle(i).Position = min(particle(i).Position, VarMax);
        particle(i).Cost = CostFunction(particle(i).Position);
        if particle(i).Cost < particle(i).Best.Cost
            particle(i).Best.Position = particle(i).Position;
            particle(i).Best.Cost = particle(i).Cost;
            if particle(i).Best.Cost < GlobalBest.Cost
                GlobalBest = particle(i).Best;
            end
        end
    end
    BestCost(it) = GlobalBest.Cost;
    disp(['Iteration ' num2str(it) ': Best Cost = ' num2str(BestCost(it))]);
    w = w*wdamp;
end
[z, out] = CostFunction(GlobalBest.Position);
disp(out.RMSE)
clear CostFunction
