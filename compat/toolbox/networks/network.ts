import type { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { Instance } from "../../language/values/instance.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { encodeNetwork, type NetworkJSON } from "./json.ts";
import type { NetworkParts } from "./parts.ts";
import { getProperty, propertyNames, setProperty } from "./properties.ts";
import { simulate } from "./simulate.ts";
import { summarise } from "./summary.ts";
import type { Views } from "./views.ts";

// The call signatures and the properties, which the class defines from its table of names.
export interface Network extends Omit<Views, "IW" | "LW" | "b"> {
  /** `net(X)` is `sim(net, X)`. */
  (X: Cell): Cell<Matrix>;
  (X: Plain): Matrix;
  (X: Value): Matrix | Cell<Matrix>;
  name: string;
  /** `IW.get(1, 1)` has a centre in each row. */
  IW: Views["IW"];
  /** `LW.get(2, 1)` has a row per output and a column per neuron. */
  LW: Views["LW"];
  /** `b.get(1)` is the column of hidden biases, and `b.get(2)` that of output biases, which may be empty. */
  b: Views["b"];
  iw: Views["IW"];
  lw: Views["LW"];
  performFcn: string;
  trainFcn: string;
  divideFcn: string;
  adaptFcn: string;
  trainParam: Struct;
}

/**
 * A two-layer radial-basis network. Call it as `net(X)`, and read it as in MATLAB: `net.IW.get(1, 1)` is
 * `net.IW{1,1}`. To change a weight, use `assign(net, "b", braces(1), biases)`.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: only an interface can make a class callable
export class Network extends Instance {
  /** @internal */
  declare readonly parts: NetworkParts;

  /** @internal Takes ownership of `parts`. */
  constructor(parts: NetworkParts) {
    super();
    const net = Object.setPrototypeOf((X: Value): Value => simulate(parts, X), Network.prototype);
    net.parts = parts;
    // A function has a name of its own, which would hide the network's.
    delete net.name;
    // biome-ignore lint/correctness/noConstructorReturn: the instance has to be a function
    return net;
  }

  static {
    for (const name of [...propertyNames(), "iw", "lw"]) {
      Object.defineProperty(Network.prototype, name, {
        get(this: Network): Value {
          return this.getField(name);
        },
        set(this: Network, value: Value): void {
          this.setField(name, value);
        },
      });
    }
    // Being a function, it should have `call`, `apply` and `bind` too.
    for (const name of ["call", "apply", "bind"] as const) {
      Object.defineProperty(Network.prototype, name, { value: Function.prototype[name] });
    }
  }

  override get className(): string {
    return "network";
  }

  override fieldNames(): readonly string[] {
    return propertyNames();
  }

  override getField(name: string): Value {
    return getProperty(this.parts, name);
  }

  override setField(name: string, value: Value): void {
    setProperty(this.parts, name, value);
  }

  override copy(): Network {
    const { centres, biases, weights, offsets, settings } = this.parts;
    return new Network({
      ...this.parts,
      centres: centres.copy(),
      biases: biases.copy(),
      weights: weights.copy(),
      offsets: offsets?.copy(),
      settings: settings && copy(settings),
      // A copy is made to be changed.
      sealed: false,
    });
  }

  override toString(): string {
    return summarise(this.parts);
  }

  /** What `JSON.stringify` writes. `networkFromJSON` reads it back, bit for bit. */
  toJSON(): NetworkJSON {
    return encodeNetwork(this.parts);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}

export function toNetwork(net: Value | undefined, caller: string): Network {
  if (net instanceof Network) return net;
  throw mismatch(`${caller}: net`, "a network, such as newgrnn makes", net);
}
