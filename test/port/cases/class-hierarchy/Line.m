classdef Line < Model
    properties
        w
    end
    methods
        function [y, slope] = predict(obj, X, shift)
            if nargin < 3, shift = 0; end
            y = obj.w(1) * X + obj.w(2) + shift;
            slope = obj.w(1);
        end
    end
    methods (Access = protected)
        function solve(obj)
            obj.w = obj.T / [obj.X; ones(size(obj.X))];
        end
    end
end
