classdef Point
    properties
        x = 0;
        copy = 5;
    end
    properties (Dependent)
        twice
    end
    methods
        function p = Point(x)
            if nargin > 0
                for k = numel(x):-1:1
                    p(k).x = x(k);
                end
            end
        end
        function v = all_x(p)
            v = [p.x];
        end
        function p = set.twice(p, v)
            p = p.moved(v / 2);
        end
        function v = get.twice(p)
            v = 2 * p.x;
        end
        function p = moved(p, x)
            p.x = x;
        end
        function r = mtimes(a, b)
            r = Point(a * b.x);
        end
    end
end
