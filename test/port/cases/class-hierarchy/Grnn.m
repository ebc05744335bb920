classdef Grnn < Model
    properties
        spread (1,1) double {mustBePositive} = 1
        scale = 2;
    end
    methods
        function obj = Grnn(varargin)
            obj@Model(varargin{:});
            obj.name = 'grnn';
        end
        function y = predict(obj, X)
            y = sim(newgrnn(obj.X, obj.T, obj.spread), X);
        end
    end
    methods (Access = protected)
        function solve(obj)
        end
        function setup(obj)
            obj.scale = obj.scale * 3;
        end
    end
end
