classdef (Abstract) Model < handle
    %MODEL What all regressors have.
    properties
        name = 'model';   % shown in reports
    end
    properties (SetAccess = protected)
        trained = false;
    end
    properties (Access = protected)
        X
        T
    end
    properties (Access = private)
        calls = 0;
    end
    properties (Constant)
        Grid = linspace(0, 1, 3);
    end
    methods
        function obj = Model(varargin)
            for k = 1:2:numel(varargin)
                obj.(varargin{k}) = varargin{k+1};
            end
            obj.setup();
        end
        function fit(obj, X, T)
            % Keeps the samples.
            obj.X = X;
            obj.T = T;
            obj.solve();
            obj.trained = true;
        end
        function [e, y] = score(obj, X, T)
            y = obj.predict(X);
            obj.calls = obj.calls + 1;
            if nargout > 1, obj.count(); end
            e = sqrt(mean((y - T).^2));
        end
        function n = busier(obj, other)
            n = obj.calls > other.calls;
        end
        function f = scorer(obj)
            f = @(varargin) obj.count(varargin{:});
        end
        function disp(obj)
            fprintf('<%s>\n', obj.name);
        end
    end
    methods (Access = private)
        function n = count(obj)
            obj.calls = obj.calls + 10;
            n = obj.calls;
        end
    end
    methods (Access = protected)
        function setup(~)
        end
    end
    methods (Abstract)
        y = predict(obj, X)
    end
    methods (Abstract, Access = protected)
        solve(obj)
    end
end
