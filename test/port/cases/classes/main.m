% A kernel smoother made of classes.
k = Kernel(2);
same = k;
same.width = 5;
same.notes(2) = 7;
wider = k.widen(3);
both = k + wider;
widths = [k.width, same.width, wider.width, both.width];
notes = [k.notes, same.notes];
[low, high] = k.support();
half = value(Kernel.fromSpread(1.5), 1.5);
tall = Scaled(2, 10);
values = [tall.value(1), value(tall, 1), k.value(1)];
kinds = [isa(tall, 'Kernel'), isa(k, 'Scaled'), isobject(k), isa(k, 'handle')];
name = class(tall);

model = Smoother(tall);
alias = model;
for i = 1:3
    model.add(i, i^2);
end
add(alias, 4, 16);
estimate = predict(model, 2.5);
kept = model.t;
model.forget;
targets = alias.t;
n = model.count;
model.rate = 3;
rate = alias.rate;
try
    model.x = 1;
    guarded = false;
catch
    guarded = true;
end
kernels = {k, tall};
at = @model.predict;
again = at(2.5);
clear at
peaks = cellfun(@(item) item.value(0), kernels);
clear k same wider both tall model alias kernels
