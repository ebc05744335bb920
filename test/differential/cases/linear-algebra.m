% Norms and products
r = [norm([3 -4]) norm([3 -4], 1) norm([3 -4], Inf) norm([3 -4], -Inf) norm([3 -4], 3) norm([3 -4], 'inf')]
A = [1 -2 3; 4 5 -6]; r = [norm(A) norm(A, 1) norm(A, Inf) norm(A, 'fro')]
r = norm([])
r = norm([3e200 4e200])
r = norm([3e-200 4e-200])
r = norm([1 NaN; 2 3])
r = norm(single([3 4]))
r = norm(magic(3), 3)  % MATLAB: error
r = norm(ones(2, 2, 2))
r = vecnorm([3 1; 4 -1])
r = vecnorm([3 1; 4 -1], 1, 2)
r = vecnorm([3 1; 4 -1], Inf)
r = dot([1 2 3], [4; 5; 6])
r = dot([1 2; 3 4], [5 6; 7 8])
r = dot([1 2; 3 4], [5 6; 7 8], 2)
r = dot([1 2], [1 2 3])
r = cross([1 2 3], [4 5 7])
r = cross([1; 2; 3], [4; 5; 7])
r = cross([1 2 3; 0 1 5], [4 5 7; 2 2 1])
r = cross([1 2], [3 4])  % MATLAB: error
r = kron([1 2; 3 4], [1 -1 2])
r = kron([1; 2], eye(2))
r = kron(2, [1 2; 3 4])
r = trace(magic(4))
r = trace([1 2 3])  % MATLAB: error
r = [issymmetric([1 2; 2 1]) issymmetric([1 2; 3 1])]
% Singular values. The signs of the vectors are arbitrary.
r = svd(magic(4))
r = svd([1 2 3; 4 5 6])
r = svd([1 2; 3 4; 5 6; 7 9])
r = svd([3 4])
r = svd([1 NaN; 2 3])
[U, S, V] = svd([1 2; 3 4; 5 7]); r = U * S * V'; U = abs(U); V = abs(V);
[U, S, V] = svd([1 2; 3 4; 5 7; 0 1], 'econ'); r = U * S * V'; U = abs(U); V = abs(V);
[U, S, V] = svd([1 2 3; 4 5 7], 0); r = U * S * V'; U = abs(U); V = abs(V);  % MATLAB: r = [1 2 3; 4 5 7]; S = [diag(svd(r)) [0; 0]]
[U, S, V] = svd([1 2 3; 4 5 7]); r = U * S * V'; U = abs(U); V = abs(V);
r = [rank(magic(4)) rank(magic(5)) rank(zeros(2)) rank([]) rank([1 2 3]) rank([1 0; 0 1e-3], 1e-2)]
r = [cond([1 2; 3 4]) cond([1 2; 3 4], 1) cond([1 2; 3 4], Inf) cond([1 2; 3 4], 'fro') cond([1 2 3; 4 5 7])]
r = cond(zeros(2))
r = pinv(magic(4))
r = pinv([1 2; 3 4; 5 7])
r = pinv([1 2 3; 2 4 6])
r = pinv([1 2 3])
r = pinv(4)
r = pinv(zeros(2, 3))
r = pinv([1 0; 0 1e-3], 1e-2)
r = pinv(single([1 2; 3 4; 5 7])); r = class(r)
r = abs(null(magic(4)))
r = null([1 2 3]); r = r * r'
r = size(null(eye(2)))
r = orth(magic(4)); r = r * r'
r = lsqminnorm([2 3], 8)  % MATLAB: r = [16; 24] / 13
% QR
[Q, R] = qr([1 2; 3 4; 5 7])
[Q, R] = qr([1 2; 3 4; 5 7], 0)
[Q, R] = qr(magic(3))
[Q, R] = qr([1 2 3; 4 5 7])
[Q, R, P] = qr([1 2 9; 3 4 1; 5 7 2]); P = full(P);
[Q, R, p] = qr([1 2; 3 4; 5 7], 0)
r = triu(qr([1 2; 3 4]))
% Eigenvalues
r = eig([2 1 0; 1 3 1; 0 1 4])
r = eig([1 2; 3 4])
r = eig(magic(3))
r = eig(magic(4))
r = sort(eig(magic(5)))
r = eig([1 5 2; 0 3 1; 0 0 2])
r = eig(7)
[V, D] = eig([2 1; 1 2])
[V, D] = eig([2 1 0; 1 3 1; 0 1 4]); V = abs(V);
[V, D] = eig([1 2; 3 4]); V = abs(V);
[V, D] = eig([1 200; 0.03 4]); V = abs(V);
[V, d] = eig([2 1; 1 3], 'vector'); V = abs(V);
[V, D] = eig([2 1; 1 3], [2 0.5; 0.5 1]); V = abs(V);
r = sort(eig([1 2; 3 4], [2 1; 0 1]))
r = eig([0 1; -1 0])
r = eig([1 2 3])
% Matrix functions
r = expm([1 2; 3 4])
r = expm([0 1; -1 0])
r = expm([2 1; 1 2])
r = expm(zeros(2))
r = sqrtm([5 2; 2 3])
r = sqrtm([4 1; 2 3])
r = sqrtm([4 1; 2 3] * 1e-12)
r = sqrtm([1 2; 2 1])
r = sqrtm([1 2; 3 4])
% Hard inputs
r = expm([-49 24; -64 31])
r = svd([1 2; 3 4] * 1e-200)
r = svd([1 2; 3 4] * 1e200)
r = eig([2 1; 1 3] * 1e-200)
r = sort(eig([1 2; 3 4] * 1e-200))
r = eig([1 2; 3 4] * 1e200)
r = pinv([1 2; 3 4; 5 7] * 1e-200)
r = eig([0 1; 0 0])
r = eig(zeros(3))
r = eig(circshift(eye(4), 1))
r = max(eig([1 3 5; 1/3 1 2; 1/5 1/2 1]))
r = rank(hilb(12))
r = size(pinv(zeros(0, 3)))  % MATLAB: r = [3 0]
r = eig([0 -1 0; 1 0 1; 0 -1 0])
r = sort(eig([1 2 3; 4 5 6; 7 8 9]))
r = max(eig([1; 2; 3; 4; 5] * [2 -1 3 1 7]))  % MATLAB: r = 48
r = sort(eig([0 1 0; 2 0 1; 0 3 0]))
% Complex eigenvalues
[V, D] = eig([1 3 5; 1/3 1 2; 1/5 1/2 1]); w = V(:, 1) / sum(V(:, 1)); V = abs(V); r = isreal(w);
[V, D] = eig([1 -2; 3 1])
[V, D] = eig([1 2; 3 4])
[V, D] = eig(magic(3))
r = eig([1 0 0; 2 3 0; 4 5 3])
r = eig([4 -5 0 3; 0 4 -3 -5; 5 -3 4 0; 3 0 5 4])
[V, D] = eig([1 -2; 3 1], [2 1; 0 1]); V = V(1, :) ./ V(2, :); D = sort(imag(diag(D)));
r = eig(single([0 2; -2 0]))
% Complex matrices
A = complex([1 2; 3 4], [0 1; -2 1]); r = A * A; s = A * [1; 2]; t = [1 2] * A; u = A' * A;
A = complex([1 2; 3 4], [0 1; -2 1]); r = A \ [1; 2]; s = [1 2] / A; t = [4 3; 1 2] \ A; u = inv(A);
A = complex([1 2; 3 4; 0 1], [0 1; -2 1; 1 1]); r = A \ [1; 2; 3]; s = pinv(A); t = svd(A); u = [rank(A) cond(A)];
A = complex([1 2; 3 4], [0 1; -2 1]); r = [det(A) trace(A)]; s = A^3; t = A^-1; u = expm(A); v = sqrtm(A);
A = complex([1 2; 3 4], [0 1; -2 1]); r = [norm(A) norm(A, 1) norm(A, Inf) norm(A, 'fro') norm(A(:)) cond(A, 1)]; s = vecnorm(A);
x = complex([1 2 3], [1 0 -1]); r = dot(x, x + 1); s = kron(x, x.'); t = cross(x, [1 0 2]); u = issymmetric(x.' * x);
A = complex([2 1; 1 3], [0 -1; 1 0]); [V, D] = eig(A); r = isreal(D); V = abs(V);
A = complex([1 2 0; 3 4 1; 1 1 1], [0 1 2; -2 1 0; 0 0 1]); r = sort(eig(A)); [V, D] = eig(A); s = norm(A * V - V * D) < 1e-13; clear V D
r = rank(complex([1 2; 2 4], [1 2; 2 4]))
r = complex([1 2], [1 1]) * complex([1 2], [1 1])
r = complex([1 2; 3 4], 1) \ [1 2 3]
r = inv(complex([1 2], [1 1]))
r = sqrtm([0 1; -1 0])
r = sqrtm([4 1 0; 0 4 1; 0 0 4])

% A few eigenvalues, and diagonals
A = toeplitz([4 -3 1 0 2]); r = eigs(A, 2); s = eigs(A, 2, 'smallestreal'); t = eigs(A, diag(1:5), 1, 'sm'); u = svds(A(:, 1:3), 2);  % formula: A = toeplitz([4 -3 1 0 2]); e = eig(A); r = e([5 4]); s = e(1:2); g = eig(A, diag(1:5)); [~, k] = min(abs(g)); t = g(k); u = svd(A(:, 1:3))(1:2); clear e g k
A = toeplitz([4 -3 1 0 2]); [V, D] = eigs(sparse(A), 2); r = round(1e9 * (A * V - V * D)) + 0; clear V D  % formula: r = zeros(5, 2);
B = reshape(1:12, 4, 3); r = full(spdiags(B, -1:1, 4, 4)); s = full(spdiags(B(:, 1), 0, ones(4))); t = full(spdiags(B, [0 1 3], 4, 5));
