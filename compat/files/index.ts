export { guessEncoding } from "./decode.ts";
export { diary } from "./diary.ts";
export { mkdir } from "./folders/change.ts";
export { exist, isdir, isfile, isfolder } from "./folders/exist.ts";
export { dir, ls } from "./folders/listing.ts";
export { fileparts, filesep, fullfile, pathsep } from "./folders/names.ts";
export { addpath, cd, genpath, pwd, rmpath, tempdir, tempname } from "./folders/places.ts";
export { abandonScript, enterScript, leaveScript } from "./folders/scripts.ts";
export { genFunction } from "./gen-function.ts";
export { importdata } from "./grids/importdata.ts";
export { csvread, dlmread } from "./grids/numeric.ts";
export { readcell, readmatrix } from "./grids/readmatrix.ts";
export { csvwrite, dlmwrite } from "./grids/write-text.ts";
export { writecell, writematrix } from "./grids/writematrix.ts";
export { imread } from "./images/imread.ts";
export { imwrite } from "./images/imwrite.ts";
export { load, loadVariables } from "./load.ts";
export { setFiles } from "./memory.ts";
export { save } from "./save.ts";
export { fread, fwrite } from "./streams/binary.ts";
export { fprintf } from "./streams/fprintf.ts";
export { fclose, feof, fopen, frewind, fseek, ftell } from "./streams/open.ts";
export { fgetl, fgets, fileread, fscanf, readlines, type_ } from "./streams/read-text.ts";
export { strread, textread, textscan } from "./streams/textscan.ts";
export { detectImportOptions } from "./tables/detection.ts";
export {
  delimitedTextImportOptions,
  type ImportOptions,
  setvaropts,
  setvartype,
  spreadsheetImportOptions,
} from "./tables/import-options.ts";
export { preview, readtable } from "./tables/readtable.ts";
export { writetable } from "./tables/writetable.ts";
export { sheetnames, xlsfinfo, xlsread, xlswrite } from "./workbooks/xls.ts";
