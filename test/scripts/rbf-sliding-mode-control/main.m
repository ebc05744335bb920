%% 径向基函数网络滑模控制，被控对象用四阶龙格库塔法求解
T=.01;x=[.1;0];W=zeros(5,1);c=.5*[-2:2;-2:2];bj=3;
for k=1:1:50
 t(k)=k*T;e=x(1)-sin(t(k));de=x(2)-cos(t(k));s=10*e+de;
 for j=1:5,h(j,:)=exp(-norm([e de]'-c(:,j))^2/(2*bj^2));end
 if abs(s)>.05,sat=sign(s);else sat=s/.05;end
 u(k)=-10*de-W'*h-sin(t(k))-2*sat;W=W+T*15*s*h;
 x=rk4('dyn',t(k),x,T,u(k));X(:,k)=x;
end
figure(1);plot(t,X(1,:),t,sin(t),'linewidth',2);ylabel('$\dot{x}$','interpreter','latex');
function x=rk4(f,t,x,h,varargin)
k1=feval(f,t,x,varargin{:});k2=feval(f,t+h/2,x+h/2*k1,varargin{:});
k3=feval(f,t+h/2,x+h/2*k2,varargin{:});k4=feval(f,t+h,x+h*k3,varargin{:});
x=x+h*(k1+2*k2+2*k3+k4)/6;
end
function d=dyn(~,x,u)
d=[x(2);10*x(1)*x(2)+u];
end
