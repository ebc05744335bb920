classdef Kernel
    % A radial kernel: a value class.
    properties
        width = 1;
        notes = [0 0];
    end
    properties (Constant)
        Floor = 1e-3;
    end
    methods
        function obj = Kernel(width)
            if nargin > 0
                obj.width = width;
            end
        end
        function y = value(obj, r)
            y = exp(-(r / obj.width).^2);
        end
        function obj = widen(obj, factor)
            obj.width = obj.width * factor;
        end
        function c = plus(a, b)
            c = Kernel(a.width + b.width);
        end
        function [low, high] = support(obj)
            high = obj.width * sqrt(-log(Kernel.Floor));
            low = -high;
        end
    end
    methods (Static)
        function k = fromSpread(spread)
            k = Kernel(spread / sqrt(log(2)));
        end
    end
end
