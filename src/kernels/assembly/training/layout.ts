// How a network and a set of samples lie in memory. src/training/passes.ts writes this through the functions below.
//
// The samples are cut into tiles of `width` samples. Within a tile each variable is a row of `width` doubles, so the
// lanes of a vector hold different samples and every loop is long, however small the layers are. A tile of data has
// a row of ones, then the inputs, the targets and the errors' weights. A tile is worked on in an area, which has
// rows for the net inputs, outputs and sensitivities of the neurons. Each layer's outputs follow a row of ones too,
// which makes a bias one more column of weights.
import { bytes } from "../memory";

/** Places are offsets in bytes from the start of an area. */
@unmanaged
export class Layer {
  size: i32;
  transfer: i32;
  net: usize;
  output: usize;
  sensitivity: usize;
}

/** A matrix of weights from `depth` consecutive rows to a layer. The links are in the order of their layers. */
@unmanaged
export class Link {
  layer: Layer;
  /** Where its weights start in the vector of all weights. */
  start: i32;
  /** The layer that it reads, or null for the input. */
  source: Layer | null;
  /** 1 if it reads the row of ones before its source, or else 0. */
  bias: i32;
  depth: i32;
}

@unmanaged
export class Pass {
  layers: usize;
  layerCount: i32;
  links: usize;
  linkCount: i32;
  weights: usize;
  weightCount: i32;

  data: usize;
  tileCount: i32;
  width: i32;
  inputCount: i32;
  loss: i32;
  /** A gain and an offset for each output, which bring it to the targets' units. */
  scaling: usize;

  areas: usize;
  areaBytes: usize;
  /** The distance between one set of sensitivities and the next: the loss has one, and then each output. */
  setBytes: usize;
  /** The tiles are dealt into shares, whatever the number of threads. Each has its own area and sums. */
  shareCount: i32;
  shares: usize;
  shareBytes: usize;
}

/** The room for any one of these records, in doubles. */
export function recordSize(): i32 {
  return 16;
}

export function layerAt(pass: Pass, i: i32): Layer {
  return changetype<Layer>(pass.layers + bytes(i * recordSize()));
}

export function linkAt(pass: Pass, i: i32): Link {
  return changetype<Link>(pass.links + bytes(i * recordSize()));
}

export function outputLayer(pass: Pass): Layer {
  return layerAt(pass, pass.layerCount - 1);
}

export function tileAt(pass: Pass, tile: i32): usize {
  return pass.data + tile * bytes(pass.width * (1 + pass.inputCount + 2 * outputLayer(pass).size));
}

/** The first row that a link reads. */
export function sourceRows(pass: Pass, link: Link, tile: usize, area: usize): usize {
  const source = link.source;
  return (source ? area + source.output : tile + bytes(pass.width)) - bytes(link.bias * pass.width);
}

export function describeNetwork(
  at: i32,
  layers: i32,
  layerCount: i32,
  links: i32,
  linkCount: i32,
  weights: i32,
  weightCount: i32,
): void {
  const pass = changetype<Pass>(bytes(at));
  pass.layers = bytes(layers);
  pass.layerCount = layerCount;
  pass.links = bytes(links);
  pass.linkCount = linkCount;
  pass.weights = bytes(weights);
  pass.weightCount = weightCount;
}

export function describeLayer(
  at: i32,
  i: i32,
  size: i32,
  transfer: i32,
  net: i32,
  output: i32,
  sensitivity: i32,
): void {
  const layer = layerAt(changetype<Pass>(bytes(at)), i);
  layer.size = size;
  layer.transfer = transfer;
  layer.net = bytes(net);
  layer.output = bytes(output);
  layer.sensitivity = bytes(sensitivity);
}

/** A `source` of −1 is the input. */
export function describeLink(
  at: i32,
  i: i32,
  layer: i32,
  start: i32,
  source: i32,
  bias: bool,
  depth: i32,
): void {
  const pass = changetype<Pass>(bytes(at));
  const link = linkAt(pass, i);
  link.layer = layerAt(pass, layer);
  link.start = start;
  link.source = source < 0 ? null : layerAt(pass, source);
  link.bias = <i32>bias;
  link.depth = depth;
}

export function describeData(
  at: i32,
  data: i32,
  tileCount: i32,
  width: i32,
  inputCount: i32,
  loss: i32,
  scaling: i32,
): void {
  const pass = changetype<Pass>(bytes(at));
  pass.data = bytes(data);
  pass.tileCount = tileCount;
  pass.width = width;
  pass.inputCount = inputCount;
  pass.loss = loss;
  pass.scaling = bytes(scaling);
}

export function describeAreas(
  at: i32,
  areas: i32,
  areaSize: i32,
  setSize: i32,
  shareCount: i32,
  shares: i32,
  shareSize: i32,
): void {
  const pass = changetype<Pass>(bytes(at));
  pass.areas = bytes(areas);
  pass.areaBytes = bytes(areaSize);
  pass.setBytes = bytes(setSize);
  pass.shareCount = shareCount;
  pass.shares = bytes(shares);
  pass.shareBytes = bytes(shareSize);
}
