classdef Scaled < Kernel
    properties
        height = 1;
    end
    methods
        function obj = Scaled(width, height)
            obj = obj@Kernel(width);
            obj.height = height;
        end
        function y = value(obj, r)
            y = obj.height * value@Kernel(obj, r);
        end
    end
end
