/** Whether the translator itself stands in for a function, which the library therefore may lack. */
export function isIntrinsic(name: string): boolean {
  return /^(?:narg(?:in|out)(?:chk)?|feval|evalc?|inline|mfilename|whos?|exist|true|false|clear(?:vars)?|run)$/.test(
    name,
  );
}
