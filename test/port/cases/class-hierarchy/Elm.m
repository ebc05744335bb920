classdef Elm
    % An extreme learning machine.
    properties
        nHidden
        nInputs
        activation = 'sig';
        IW
        beta
    end
    methods
        function self = Elm(nInputs, nHidden)
            self.nInputs = nInputs;
            self.nHidden = nHidden;
            self.IW = cos((1:self.nHidden)' * (1:self.nInputs));
        end
        function self = train(self, X, T)
            self.beta = T * pinv(self.hidden(X));
        end
        function Y = predict(self, X)
            Y = self.beta * self.hidden(X);
        end
        function n = size(self)
            n = self.nHidden;
        end
    end
    methods (Access = private)
        function H = hidden(self, X)
            H = zeros(self.nHidden, size(X, 2));
            for i = 1:self.nHidden
                H(i, :) = tanh(self.IW(i, :) * X + i);
            end
        end
    end
end
