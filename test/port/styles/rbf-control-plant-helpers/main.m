% RBF adaptive control, with the controller and the plant as S-function-like helpers
clear all; close all;
global c b node
node=5;
c=[-1 -0.5 0 0.5 1;-1 -0.5 0 0.5 1];
b=1.0;
T=0.01;
xk=[0.1 0];
W=zeros(node,1);
ut_1=0;
for k=1:1:40
    time(k)=k*T;
    yd(k)=sin(k*T);
    para=ut_1;
    [tt,xx]=ode45('plant',[0 T],xk,[],para);
    xk=xx(length(xx),:);
    x1(k)=xk(1); x2(k)=xk(2);
    in=[yd(k);x1(k);x2(k)];
    dW=ctrl(time(k),W,in,1);
    W=W+T*dW';
    out=ctrl(time(k),W,in,3);
    ut(k)=out(1);
    fn(k)=out(2);
    ut_1=ut(k);
end
figure(1);
subplot(211);
plot(time,yd,'r',time,x1,'k:','linewidth',2);
clear tt xx
