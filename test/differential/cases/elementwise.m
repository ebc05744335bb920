% Constants
r = [pi eps realmax realmin flintmax] ./ [1 2^-52 2^1023 2^-1022 2^53]
r = eps([1 10 1e5 -3 0.1]) * 2^40
r = eps(0) == 2^-1074
r = eps([Inf NaN])
r = eps('single')
r = eps(single(100))
r = realmax('single')
r = realmin('single')
r = flintmax('single')
r = intmax
r = intmin('int8')
r = intmax('uint16')
r = intmax('double')
% Parts and rounding
r = abs([-1.5 0 2; -Inf NaN 3])
r = abs(int8([-128 5]))
r = abs('a')
r = abs(true)
r = abs([])
r = abs({1})
r = sign([-2 0 3 NaN])
r = sign(int8([-4 0 9]))
r = [real([1 -2]) imag([1 -2]) conj([1 -2]) angle([1 -2])]
r = round([-2.5 -0.5 0.5 1.5 2.4999 0.49999999999999994 NaN Inf])
r = round(-2.5)
r = round(4503599627370497 * [1 -1]) - 4503599627370497 * [1 -1]
r = round(pi, 3)  % MATLAB: r = 3.142
r = round([1234.567 -1250], -2)  % MATLAB: r = [1200 -1300]
r = round([1253 1.345 0.012345 0], 2, 'significant')  % MATLAB: r = [1300 1.3 0.012 0]
r = round(1e300, 20)  % MATLAB: r = 1e300
r = round(single([1.5 2.25]))
r = round(int16(7))
r = [floor([-1.5 1.5]) ceil([-1.5 1.5]) fix([-1.5 1.5])]
r = floor(reshape(0.5:7.5, 2, 2, 2))
r = ceil(zeros(0, 3))
% Exponentials
r = sqrt([0 2 9 Inf NaN])
r = sqrt(-1)
r = sqrt([4 -4])
r = sqrt(single(2))
r = sqrt(int8(4))  % MATLAB: error
r = exp([-Inf -1 0 1 710])
r = exp(single([1 2]))
r = log([0 1 2 Inf NaN])
r = log([1 -1])
r = log10([1 10 1000 1e-3 2])
r = log10(10 .^ (1:22)) == 1:22
r = log2([1 8 10 0])
[f, e] = log2([8 10 0 -0.3 1 - eps / 2])
r = [expm1(1e-10) log1p(1e-10)]
r = [realsqrt(4) reallog(2) realpow(2, 0.5)]
r = nextpow2([1 2 3 1000 1024 0.3 0])
r = pow2([0 3 -1 0.5])
r = pow2([1 3], [4 -1])
r = nthroot([27 -27 8 0 64], 3)
r = nthroot(125, 3) == 5
r = nthroot([16 81], [2; 4])  % MATLAB: r = [4 9; 2 3]
r = nthroot(-16, 2)
% Trigonometry
x = [-2 -0.5 0 0.3 7]; r = [sin(x); cos(x); tan(x); atan(x)]
x = [-2 0.3 7]; r = [sec(x); csc(x); cot(x); acot(x)]
x = [-1 -0.2 0.7]; r = [asin(x); acos(x); asind(x); acosd(x)]
x = [-3 1 2]; r = [asec(x); acsc(x); asecd(x); acscd(x); acotd(x); atand(x)]
r = asin(2)
r = acosd([0 1.1])
x = [-2 0.3 7]; r = [sinh(x); cosh(x); tanh(x); sech(x); csch(x); coth(x); asinh(x); acsch(x)]
r = [acosh([1 2]) atanh([-0.5 1]) asech(0.5) acoth(3)]
r = acosh(0.5)
r = sin([Inf NaN])
r = sind(0:90:720) == [0 1 0 -1 0 1 0 -1 0]
r = cosd(-360:90:0) == [1 0 -1 0 1]
x = [-400 -30 10 45 135 200]; r = [sind(x); cosd(x); tand(x); secd(x); cscd(x); cotd(x)]
r = tand([90 -90 180 45])  % MATLAB: r = [Inf -Inf 0 1]
r = [deg2rad([90 -45]) rad2deg([pi 1])]
r = [sinpi([1 0.5 0.25]) cospi([0.5 1 1/3])]
r = atan2([1 -1 0], [1; -1])
r = atan2d(1, [-1 0 1])
r = hypot([3 5], [4; 12])
r = hypot(3e200, 4e200)
r = hypot(3e-200, 4e-200)
[t, r] = cart2pol([1 0 -1], [1 2 -1])
[t, r, z] = cart2pol(1, 2, 3)
[x, y] = pol2cart([0 pi / 3], 2)
[a, e, r] = cart2sph([1 2], [2 -1], [3 1])
[x, y, z] = sph2cart(0.3, 0.5, 2)
% Tests
x = [1 NaN -Inf]; r = [isnan(x); isinf(x); isfinite(x)]
r = isnan('ab')
r = isfinite(int8([1 2]))
r = isnan([])
r = isinf(Inf)
% Division
r = mod([-7 -1 0 5 7], 3)
r = mod([-7 7], -3)
r = mod([5 -5], 0)
r = mod([5.5 -5.5], 2)
r = mod(0.3, 0.1)
r = mod([1 2.2 -4], 0.7)
r = mod(1:6, [2; 3])
r = mod(2^40 + 3, 7)
r = mod(int8([-7 7]), 3)
r = mod(uint8(200), uint8(7))
r = mod([Inf NaN], 2)
r = mod('az', 26)  % MATLAB: r = [19 18]
r = rem([-7 7 0], 3)
r = rem([5.5 -5.5], -2)
r = rem(5, 0)
r = rem([1 2 3], [1 2])
r = idivide(int32([7 -7]), int32(2))  % MATLAB: r = int32([3 -3])
r = idivide(int32([7 -7]), int32(2), 'floor')
r = idivide(int32([7 -7]), int32(2), 'ceil')
r = idivide(int32([7 -7]), int32(2), 'round')
r = idivide(7, 2)
% Whole numbers
r = gcd([12 -18 0 7], 6)
r = gcd(uint8(12), uint8(18))
r = gcd(1.5, 2)
r = lcm([4 5 21], 6)
r = primes(50)
r = primes(2)
r = primes(9)
r = size(primes(1), 2)
r = isprime([0 1 2 9; 25 97 7919 1000003])
r = isprime(2^31 - 1)
r = factor(360)
r = factor(1)
r = factor(600851475143)
r = factorial([0 1 5; 10 20 171])
r = factorial(-1)
r = factorial(2.5)
r = nchoosek(5, 2)
r = nchoosek(50, 25) == 126410606437752
r = nchoosek(4, 0)
r = nchoosek([2 4 6 8], 2)
r = nchoosek(1:5, 3)
r = nchoosek('abc', 2)
r = nchoosek(2, 3)
r = perms([1 2 3])
r = perms(1:4)
r = perms('ab')
r = bitand([12 255 2^40 + 5], 2^40 + 6)
r = bitor(uint8([12 1]), 3)
r = bitxor(2^31 + 1, [1 2^31])
r = bitand(int8(-3), int8(14))
r = bitxor(true, [true false])
r = bitand(-1, 1)  % MATLAB: error
r = bitshift([1 5 255], 3)
r = bitshift(100, [-1 -2 -9])
r = bitshift(uint8(255), 1)
r = bitget(11, 1:4)  % MATLAB: r = [1 1 0 1]
r = bitset(8, 2)
r = bitset(uint8(15), 1, 0)
r = bitcmp(uint8(5))
% Special functions
r = erf([-Inf -1 0 1e-3 0.5 3 NaN])
r = erfc([-1 0 2 Inf])
r = erfc(10)
r = erfinv([-1 -0.5 0 0.999 2])
r = erfcinv([0 1e-5 1 1.5])
r = gamma([0.5 1 5 -0.5 7.3])
r = gamma([0 -1 172])  % MATLAB: r = [Inf Inf Inf]
r = gammaln([0 0.5 1 10 1000.5])
r = gammaln(-0.5)  % MATLAB: error
r = psi([0.5 1 20])
r = beta([1 2.5], 3)
r = betaln(500, 600)
r = gammainc([0 0.5 3 Inf], 2)
r = gammainc(30, 2.5, 'upper')
r = betainc([0 0.2 0.9 1], 2, 3.5)
r = betainc(0.4, [1 2], [3 4], 'upper')
r = besselj(0, [0 1e-10 1e-3 1 5 20 26 100 1e4])
r = besselj(1, [0 0.5 12 300])
r = besselj(1, -3)  % MATLAB: r = -besselj(1, 3)
r = besselj(0:5, 2.5)
r = besselj([0.5 2.3 -0.5 -2.7 -3], 4)
r = besselj(2.5, [30 32 1000])
r = besselj(100, 3)
r = besselj(50, [49 200 2600])
r = besselj(0.5, -1)  % radbas: error
r = besseli([0 1 2.5 -0.5 -2], 3)
r = besseli(0, 600)
r = besselk([0 1 2.5 10], 2)
r = besselk(0, [1e-6 0.1 9])
r = besselk(3, 200)
r = sinc([0 0.5 -1.25])
r = humps([0 0.3 1])  % MATLAB: r = [1/0.1 + 1/0.85, 100 + 1/0.4, 1/0.5 + 1/0.05] - 6
r = square([0 1 4 -1 7])  % MATLAB: r = [1 1 -1 -1 1]
r = square([1 2], 25)  % MATLAB: r = [1 -1]
r = sawtooth([0 pi -pi / 2])  % MATLAB: r = [-1 0 0.5]
r = sawtooth([0 pi / 2 pi 1.5 * pi], 0.5)  % MATLAB: r = [-1 0 1 0]
r = heaviside([-1 0 2])  % MATLAB: r = [0 0.5 1]
r = peaks(4)
[x, y, z] = peaks([-1 0 2])
r = peaks([0 1; 0 1], [1 1; 2 2])
