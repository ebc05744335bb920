/**
 * What the WebAssembly module exports; its source is in `assembly/`. A place in memory is an index
 * into the workspace's heap, and a step is a number of elements.
 */
export interface Kernels {
  prepareExp(): void;
  workAreaStart(threads: number): number;
  swapVectors(first: number, second: number, step: number, count: number): void;
  sumSquares(target: number, a: number, aStep: number, rows: number, columns: number): void;
  packRows(
    target: number,
    source: number,
    rowStep: number,
    depthStep: number,
    rows: number,
    depth: number,
  ): void;
  addMatrixProduct(
    c: number,
    cStep: number,
    a: number,
    aRowStep: number,
    aColumnStep: number,
    b: number,
    bRowStep: number,
    bColumnStep: number,
    rows: number,
    columns: number,
    depth: number,
    factor: number,
    lowerOnly: boolean,
  ): void;
  addVectorProduct(
    y: number,
    a: number,
    aStep: number,
    x: number,
    step: number,
    rows: number,
    columns: number,
    factor: number,
    transposed: boolean,
  ): void;
  substitute(
    t: number,
    tRowStep: number,
    tColumnStep: number,
    b: number,
    bRowStep: number,
    bColumnStep: number,
    order: number,
    columns: number,
    unitDiagonal: boolean,
  ): void;
  deflateColumns(
    columns: number,
    rows: number,
    columnCount: number,
    basis: number,
    basisStep: number,
    basisCount: number,
    coefficients: number,
  ): void;
  fillPairwise(
    target: number,
    targetStep: number,
    panels: number,
    points: number,
    rows: number,
    columns: number,
    dimension: number,
    rate: number,
    lowerOnly: boolean,
  ): void;
  shareSymmetricProduct(
    shares: number,
    vectors: number,
    vectorCount: number,
    panels: number,
    points: number,
    dimension: number,
    rate: number,
    bands: number,
    bandLength: number,
    cache: number,
    cachedTiles: number,
    cacheFilled: boolean,
    squared: boolean,
  ): void;
  /**
   * @param firstOwn The centre that the first query must leave out, the next one the next; or −1.
   * @param measure 0 for squared distances; 1 or 2 if dot products in double or single precision stand in for them.
   * @param exponents Whether those products are the responses' logarithms, for one rate and well within range.
   * @param scales A factor on each centre's squared distance, of which `leastScale` is the least; or 0.
   * @param weights One padded run of weights per output.
   * @param soleOutputs Per block, the only output that has weights there, or −1; or 0.
   * @param boxes The bounding boxes of the tree of blocks; or 0, to visit every block.
   * @param winnerOnly Whether sums need be accurate only in relation to the query's largest one.
   * @param relative Whether responses are divided by that of the query's nearest centre.
   */
  sumResponses(
    results: number,
    queries: number,
    queryCount: number,
    firstOwn: number,
    panels: number,
    centreCount: number,
    dimension: number,
    measure: number,
    exponents: boolean,
    scales: number,
    leastScale: number,
    weights: number,
    outputs: number,
    rates: number,
    rateCount: number,
    blockLength: number,
    soleOutputs: number,
    boxes: number,
    largestWeight: number,
    winnerOnly: boolean,
    relative: boolean,
  ): void;
}
