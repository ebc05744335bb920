%Adaptive PID control based on RBF identification
clear all;
close all;
xite=0.25;
alfa=0.05;
x=[0,0,0]';
ci=30*ones(3,6);
bi=40*ones(6,1);
w=10*ones(6,1);
h=[0,0,0,0,0,0]';
ci_1=ci;ci_2=ci_1;
bi_1=bi;bi_2=bi_1;
w_1=w;w_2=w_1;
ts=0.001;
sys=tf(523500,[1,87.35,10470,0]);
dsys=c2d(sys,ts,'z');
[num,den]=tfdata(dsys,'v');
u_1=0;u_2=0;y_1=0;y_2=0;y_3=0;
xc=[0,0,0]';
error_1=0;error_2=0;
kp_1=0.03;ki_1=0.001;
for k=1:1:100
   time(k)=k*ts;
   S=1;
   if S==1
      rin(k)=1.0*sign(sin(2*pi*k*ts));
   elseif S==2
      rin(k)=0.5;
   end
   yout(k)=-den(2)*y_1-den(3)*y_2-den(4)*y_3+num(2)*u_1+num(3)*u_2;
   for j=1:1:6
      h(j)=exp(-norm(x-ci(:,j))^2/(2*bi(j)*bi(j)));
   end
   ymout(k)=w'*h;
   d_w=0*w;
   for j=1:1:6
      d_w(j)=xite*(yout(k)-ymout(k))*h(j);
   end
   w=w_1+d_w+alfa*(w_1-w_2);
   d_bi=0*bi;
   for j=1:1:6
      d_bi(j)=xite*(yout(k)-ymout(k))*w(j)*h(j)*(bi(j)^-3)*norm(x-ci(:,j))^2;
   end
   bi=bi_1+d_bi+alfa*(bi_1-bi_2);
   for j=1:1:6
     for i=1:1:3
      d_ci(i,j)=xite*(yout(k)-ymout(k))*w(j)*h(j)*(x(i)-ci(i,j))*(bi(j)^-2);
     end
   end
   ci=ci_1+d_ci+alfa*(ci_1-ci_2);
   yu=0;
   for j=1:1:6
      yu=yu+w(j)*h(j)*(-x(1)+ci(1,j))/bi(j)^2;
   end
   dyout(k)=yu;
   error(k)=rin(k)-yout(k);
   kp(k)=kp_1+0.2*error(k)*dyout(k)*xc(1);
   if kp(k)<0
      kp(k)=0;
   end
   du(k)=kp(k)*xc(1)+ki_1*xc(3)+0.001*abs(error(k))^0.5*sign(error(k));
   u(k)=u_1+du(k);
   if u(k)>=10
      u(k)=10;
   end
   x(1)=du(k);x(2)=yout(k);x(3)=y_1;
   u_2=u_1;u_1=u(k);
   y_3=y_2;y_2=y_1;y_1=yout(k);
   ci_2=ci_1;ci_1=ci;
   bi_2=bi_1;bi_1=bi;
   w_2=w_1;w_1=w;
   xc(1)=error(k)-error_1;
   xc(3)=error(k);
   error_2=error_1;error_1=error(k);
   kp_1=kp(k);
end
figure(1);
plot(time,rin,'b',time,yout,'r');
xlabel('time(s)');ylabel('rin,yout');
clear sys dsys
