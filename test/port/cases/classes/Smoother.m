classdef Smoother < handle
    % Remembers samples, and predicts their weighted mean.
    properties
        kernel
        rate = 0.5;
    end
    properties (SetAccess = private)
        x = [];
        t = [];
    end
    properties (Dependent)
        count
    end
    methods
        function self = Smoother(kernel)
            self.kernel = kernel;
        end
        function add(self, x, t)
            self.x(end + 1) = x;
            self.t(end + 1) = t;
        end
        function forget(self)
            self.t(1) = 0;
        end
        function y = predict(self, at)
            w = self.kernel.value(self.x - at);
            y = weighted(w, self.t);
        end
        function n = get.count(self)
            n = numel(self.x);
        end
        function set.rate(self, rate)
            self.rate = min(rate, 1);
        end
    end
end

function y = weighted(w, t)
y = sum(w .* t) / sum(w);
end
