export { imresize } from "./imresize.ts";
export {
  graythresh,
  im2bw,
  im2double,
  im2gray,
  im2uint8,
  imbinarize,
  imcomplement,
  ind2rgb,
  mat2gray,
  psnr,
  rgb2gray,
} from "./intensity.ts";
export { medfilt2 } from "./medfilt2.ts";
