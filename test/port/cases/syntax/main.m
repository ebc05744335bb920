%{
A block comment,
%{
with another inside.
%}
%}
a = 2; b = 3;
one = [a - b];
two = [a -b];
three = [a - b, a -b + 1];
signs = [+1 -2 + 3 - -4];
apart = [a (1) b' ~b a ~= b];
quotes = [a' b']; text = ['it''s' ' % not a comment']; % a comment
rows = [1, 2, ...  the rest of this line is a comment
        3
        % between rows
        4 5 6;];
points = [1./2 .5 1.e1 2.^2 1d2 007];
powers = [-2^2, 2^-1, 2^3^2, -a^2, (-a)^2, - -a, ~a == 0];
grouped = [a - (b - 1), a / (b * 2), (a + b) * 2, 1:2 + 1];
turned = (1:2).'';
fs = {@(x) x + 1, @(y) y * 2};
second = fs{2}(4);
if a > 1 inline_body = 1; else inline_body = 2; end
for k = 1:2 last = k; end
s.end_ = 1; field = s.end_;
word = join_words('a', 'b');
join_words first 'second word';
command = ans;

function text = join_words(a, b)
text = [a '|' b];
end
