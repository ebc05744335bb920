function [w,e]=upd(w,x,y)
global eta centers count
persistent last
if isempty(last),last=0;end
h=exp(-sum((centers-x(ones(4,1),:)).^2,2));
e=y-w'*h;w=w+eta*e*h+.1*last;last=eta*e*h;
[~,j]=max(h);centers(j,:)=centers(j,:)+eta*(x-centers(j,:));count=count+1;
