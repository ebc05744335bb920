for rnd = 1:2
    [t1, acc_train, acc_test] = ELM('elm_train.txt', 'elm_test.txt', 1, 8, 'sig');
    test(rnd,1) = acc_test;
    train(rnd,1) = acc_train;
end
AverageTestingAccuracy = mean(test)
StandardDeviation = std(train)
clear t1
