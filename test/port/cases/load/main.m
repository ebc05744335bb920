input = [1 2 3; 4 5 6]; gamma = [7 8]; kept = 1; constructor = 2; unnamed = 3;
save stored.mat input gamma kept constructor unnamed
clear
kept = 50;
mine = 60;
load stored.mat
row = input(2, :);
second = gamma(2);
total = kept + mine + constructor;
has = [exist('kept', 'var') exist('valueOf', 'var')];
clear gamma
factorial_ = gamma(4);
kept = 0;
load('stored.mat', 'kept');
S = load('stored.mat');
from_struct = S.gamma;
