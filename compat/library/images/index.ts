export { hsv2rgb, rgb2hsv } from "./hsv.ts";
export { fspecial, imfilter } from "./imfilter.ts";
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
export { entropy, graycomatrix, graycoprops } from "./texture.ts";
