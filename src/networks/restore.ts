/** Reads a network's stored form, of any version, and checks that its parts fit together. */
import { DataError } from "../errors.ts";
import { areKernelParameters, KERNEL_NAMES } from "./kernel.ts";
import { type Connection, INPUT, type Layer, type Net, type Port, type WeightFunction } from "./net.ts";
import { type ProcessStep, processedSize } from "./processing.ts";
import { FORMAT, VERSION } from "./stored.ts";
import { StoredField } from "./stored-field.ts";
import { TRANSFERS, type TransferName } from "./transfer.ts";

/** Row numbers in ascending order, as 0-based ones. */
function readRows(field: StoredField, rows: number): number[] {
  const numbers = Array.from(field.array().data);
  if (numbers.every((row, i) => Number.isInteger(row) && row > (numbers[i - 1] ?? 0) && row <= rows))
    return numbers.map((row) => row - 1);
  throw field.damaged(`is not an ascending list of whole numbers from 1 to ${rows}`);
}

function readStep(field: StoredField, rows: number): ProcessStep {
  const name = field.get("name").choice(["mapminmax", "mapstd", "removeconstantrows", "fixunknowns"]);
  const number = (key: string): number => field.get(key).number();
  const column = (key: string): Float64Array => field.get(key).vector(rows);
  if (name === "fixunknowns")
    return { name, unknown: readRows(field.get("unknown"), rows), xmeans: column("xmeans") };
  if (name === "removeconstantrows") {
    const keep = readRows(field.get("keep"), rows);
    return { name, max_range: number("max_range"), keep, constants: column("constants") };
  }
  const gains = { gain: column("gain"), xoffset: column("xoffset") };
  return name === "mapminmax"
    ? {
        name,
        ymin: number("ymin"),
        ymax: number("ymax"),
        xmin: column("xmin"),
        xmax: column("xmax"),
        ...gains,
      }
    : {
        name,
        ymean: number("ymean"),
        ystd: number("ystd"),
        xmean: column("xmean"),
        xstd: column("xstd"),
        ...gains,
      };
}

function readPort(field: StoredField): Port {
  const size = field.get("size").integer(0);
  const steps: ProcessStep[] = [];
  for (const step of field.get("steps").list()) steps.push(readStep(step, processedSize({ size, steps })));
  return { size, range: field.optional("range")?.matrix(size, 2), steps };
}

function readWeightFunction(field: StoredField): WeightFunction {
  const name = field.get("weightFunction").choice(["dotprod", "normprod", "dist", "negdist", "kernel"]);
  if (name !== "kernel") return name;
  const parameters = field.get("parameters");
  const kernel = {
    name: field.get("kernel").choice(KERNEL_NAMES),
    parameters: Array.from(parameters.array().data),
  };
  if (areKernelParameters(kernel)) return kernel;
  throw parameters.damaged(`does not suit the kernel '${kernel.name}'`);
}

/** `sizes` has the size of each source: the processed input's, then each layer's. */
function readLayer(field: StoredField, index: number, sizes: readonly number[]): Layer {
  const size = sizes[index + 1];
  let earliest: number = INPUT;
  const connections = field
    .get("connections")
    .list()
    .map((link): Connection => {
      const steps = link.optional("delays");
      const delays = steps && readRows(steps, Infinity).map((step) => step + 1);
      const source = link.get("source").integer(earliest + 1, delays ? sizes.length - 1 : index) - 1;
      earliest = source + 1;
      const weights = link.get("weights").matrix(size, sizes[source + 1] * (delays?.length ?? 1));
      return { source, ...(delays && { delays }), weightFunction: readWeightFunction(link), weights };
    });
  return {
    size,
    connections,
    bias: field.optional("bias")?.matrix(size, 1),
    netInput: field.get("netInput").choice(["netsum", "netprod"]),
    transfer: field.get("transfer").choice(Object.keys(TRANSFERS) as TransferName[]),
  };
}

/** Version 1 was a flat record of a radial network's two layers. */
function fromVersion1(field: StoredField): StoredField {
  const old = (name: string): unknown => field.get(name).value;
  const [neurons, inputs] = field.get("IW").array().size;
  const [outputs] = field.get("LW").array().size;
  if (neurons * inputs * outputs === 0) throw field.damaged("has no weights");
  const hidden = field.optional("kernel")
    ? { weightFunction: "kernel", kernel: old("kernel"), parameters: old("kernelParameters") }
    : undefined;
  const layers = [
    {
      size: neurons,
      connections: [{ source: 0, weightFunction: "dist", ...hidden, weights: old("IW") }],
      bias: hidden ? undefined : field.get("b1").array(),
      netInput: "netprod",
      transfer: hidden ? "purelin" : old("hiddenTransferFcn"),
    },
    {
      size: outputs,
      connections: [{ source: 1, weightFunction: old("layerWeightFcn"), weights: old("LW") }],
      bias: field.get("b2").array().data.length > 0 ? old("b2") : undefined,
      netInput: "netsum",
      transfer: old("outputTransferFcn"),
    },
  ];
  const [input, output] = [inputs, outputs].map((size) => ({ size, steps: [] }));
  return new StoredField({ input, layers, output, underflow: old("underflow") });
}

/** The net that `toStored` wrote, in arrays of its own. A matrix is anything with a `size` and `data`. */
export function fromStored(stored: StoredField, version: number): Net {
  const field = version === 1 ? fromVersion1(stored) : stored;
  const [input, output] = [readPort(field.get("input")), readPort(field.get("output"))];
  const layers = field.get("layers").list();
  const sizes = [processedSize(input), ...layers.map((layer) => layer.get("size").integer(0))];
  if (layers.length === 0 || sizes.at(-1) !== processedSize(output))
    throw field.get("layers").damaged("does not end in a layer of the output's size");
  return {
    input,
    layers: layers.map((layer, index) => readLayer(layer, index, sizes)),
    output,
    underflow: field.optional("underflow")?.choice(["exact", "matlab"]),
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StoredField(text).damaged(`is not valid JSON (${(error as Error).message})`);
  }
}

/**
 * The net in JSON text, in what `JSON.parse` made of it or in an object that has `toJSON`, and the record that holds
 * it and its other fields.
 */
export function fromJSON(json: unknown): { net: Net; record: StoredField } {
  const root = new StoredField(typeof json === "string" ? parse(json) : (Object(json).toJSON?.() ?? json));
  if (root.get("format").value !== FORMAT)
    throw new DataError(`this is not a network; its "format" is not "${FORMAT}".`);
  const version = root.get("version").integer(1);
  if (version > VERSION) {
    throw new DataError(
      `the network has format version ${version}, and this release reads up to ${VERSION}. Upgrade radbas.`,
    );
  }
  const record = version === 1 ? new StoredField(root.get("network").get("fields").value) : root;
  return { net: fromStored(record, version), record };
}
