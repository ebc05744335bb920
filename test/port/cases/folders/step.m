if pass > limit
    return
end
count = count + pass;
