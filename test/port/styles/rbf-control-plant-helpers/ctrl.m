function [sys,x0,str,ts]=ctrl(t,x,u,flag)
switch flag,
case 0,
    [sys,x0,str,ts]=mdlInitializeSizes;
case 1,
    sys=mdlDerivatives(t,x,u);
case 3,
    sys=mdlOutputs(t,x,u);
case {2,4,9}
    sys=[];
otherwise
    error(['Unhandled flag = ',num2str(flag)]);
end
function [sys,x0,str,ts]=mdlInitializeSizes
global node
sys=[node 0 2 3 0 1 0];
x0=zeros(node,1);
str=[];
ts=[];
function sys=mdlDerivatives(t,x,u)
global c b node
e=u(1)-u(2); de=cos(t)-u(3);
s=15*e+de;
xi=[u(2);u(3)];
h=zeros(node,1);
for j=1:1:node
    h(j)=exp(-norm(xi-c(:,j))^2/(2*b^2));
end
gama=15;
for i=1:1:node
    sys(i)=-gama*s*h(i);
end
function sys=mdlOutputs(t,x,u)
global c b node
e=u(1)-u(2); de=cos(t)-u(3);
s=15*e+de;
xi=[u(2);u(3)];
for j=1:1:node
    h(j,1)=exp(-norm(xi-c(:,j))^2/(2*b^2));
end
fn=x'*h;
ut=1/133*(-fn-sin(t)+15*de+0.5*sqrt(abs(s))*sign(s));
sys(1)=ut;
sys(2)=fn;
