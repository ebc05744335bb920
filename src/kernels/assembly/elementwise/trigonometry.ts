// JavaScript's own functions. AssemblyScript's give the wrong quadrant for large arguments near a multiple of π/2.

export declare function sin(x: f64): f64;

export declare function cos(x: f64): f64;
