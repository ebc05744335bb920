% 自组织选取中心，再用梯度下降法训练输出层权值，记录每一步的误差
global eta centers count
eta=0.05;count=0;
X=rand(20,2);Y=X(:,1)>X(:,2);
centers=X(1:4,:);
old=centers;w=zeros(4,1);
for ep=1:5
  for n=randperm(20)
    [w,e(n)]=upd(w,X(n,:),Y(n));
  end
  E(ep)=e*e';
end
moved=norm(old-centers)
clear global eta
