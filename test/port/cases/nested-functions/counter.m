function next = counter(n)
next = @step;
    function value = step()
        n = n + 1;
        value = n;
    end
end
