function [TrainingTime, TrainingAccuracy, TestingAccuracy] = ELM(TrainingData_File, TestingData_File, Elm_Type, NumberofHiddenNeurons, ActivationFunction)
REGRESSION=0;
CLASSIFIER=1;
train_data=load(TrainingData_File);
T=train_data(:,1)';
P=train_data(:,2:size(train_data,2))';
clear train_data;
test_data=load(TestingData_File);
TV.T=test_data(:,1)';
TV.P=test_data(:,2:size(test_data,2))';
clear test_data;
NumberofTrainingData=size(P,2);
NumberofTestingData=size(TV.P,2);
NumberofInputNeurons=size(P,1);
if Elm_Type~=REGRESSION
    sorted_target=sort(cat(2,T,TV.T),2);
    label=zeros(1,1);
    label(1,1)=sorted_target(1,1);
    j=1;
    for i = 2:(NumberofTrainingData+NumberofTestingData)
        if sorted_target(1,i) ~= label(1,j)
            j=j+1;
            label(1,j) = sorted_target(1,i);
        end
    end
    number_class=j;
    temp_T=zeros(number_class, NumberofTrainingData);
    for i = 1:NumberofTrainingData
        for j = 1:number_class
            if label(1,j) == T(1,i)
                break;
            end
        end
        temp_T(j,i)=1;
    end
    T=temp_T*2-1;
end
start_time_train=cputime;
InputWeight=rand(NumberofHiddenNeurons,NumberofInputNeurons)*2-1;
BiasofHiddenNeurons=rand(NumberofHiddenNeurons,1);
tempH=InputWeight*P;
clear P;
ind=ones(1,NumberofTrainingData);
tempH=tempH+BiasofHiddenNeurons(:,ind);
switch lower(ActivationFunction)
    case {'sig','sigmoid'}
        H = 1 ./ (1 + exp(-tempH));
    case {'sin','sine'}
        H = sin(tempH);
    case {'radbas'}
        H = radbas(tempH);
end
clear tempH;
OutputWeight=pinv(H') * T';
TrainingTime=cputime-start_time_train;
Y=(H' * OutputWeight)';
if Elm_Type == REGRESSION
    TrainingAccuracy=sqrt(mse(T - Y));
end
H_test = 1 ./ (1 + exp(-(InputWeight*TV.P+BiasofHiddenNeurons(:,ones(1,NumberofTestingData)))));
TY=(H_test' * OutputWeight)';
if Elm_Type == REGRESSION
    TestingAccuracy=sqrt(mse(TV.T - TY));
end
if Elm_Type == CLASSIFIER
    Miss_Training=0;
    Miss_Testing=0;
    for i = 1 : size(T, 2)
        [x, label_index_expected]=max(T(:,i));
        [x, label_index_actual]=max(Y(:,i));
        if label_index_actual~=label_index_expected
            Miss_Training=Miss_Training+1;
        end
    end
    TrainingAccuracy=1-Miss_Training/size(T,2);
    for i = 1 : size(TY, 2)
        [x, label_index_actual]=max(TY(:,i));
        if label(label_index_actual)~=TV.T(i)
            Miss_Testing=Miss_Testing+1;
        end
    end
    TestingAccuracy=1-Miss_Testing/size(TV.T,2);
end
