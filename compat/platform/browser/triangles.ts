import Delaunator from "delaunator";

export function delaunator(): typeof Delaunator {
  return Delaunator;
}
