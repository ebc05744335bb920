export { base2dec, bin2dec, dec2base, dec2bin, dec2hex, hex2dec } from "./bases.ts";
export { celldisp } from "./celldisp.ts";
export { strcmp, strcmpi, strmatch, strncmp, strncmpi } from "./compare.ts";
export { compose } from "./compose.ts";
export {
  blanks,
  cellstr,
  char,
  convertCharsToStrings,
  convertStringsToChars,
  newline,
  str2mat,
  string,
  strings,
  strvcat,
} from "./create.ts";
export { extractAfter, extractBefore, extractBetween, insertAfter, insertBefore } from "./extract.ts";
export { append, join, strcat, strjoin } from "./join.ts";
export { jsondecode, jsonencode } from "./json.ts";
export { lower, reverse, strlength, upper } from "./letters.ts";
export { int2str, mat2str, num2str } from "./num2str.ts";
export { matlab } from "./package.ts";
export {
  iscellstr,
  ischar,
  iskeyword,
  isletter,
  isStringScalar,
  isspace,
  isstr,
  isstring,
  isstrprop,
  isvarname,
  namelengthmax,
  validatestring,
} from "./predicates.ts";
export { regexp, regexpi } from "./regexp.ts";
export { regexprep, regexptranslate } from "./regexprep.ts";
export { erase, replace, strrep } from "./replace.ts";
export { contains, count, endsWith, findstr, matches, startsWith, strfind } from "./search.ts";
export { split, splitlines, strsplit, strtok } from "./split.ts";
export { sprintf } from "./sprintf.ts";
export { sscanf } from "./sscanf.ts";
export { str2double } from "./str2double.ts";
export type { Text, TextList } from "./texts.ts";
export { deblank, pad, strip, strjust, strtrim } from "./trim.ts";
