import type { Net } from "../../../src/networks/index.ts";
import { checkOutputs } from "../../language/call.ts";
import type { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { Instance } from "../../language/values/instance.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import type { Port } from "./components.ts";
import { encodeNetwork, type NetworkJSON } from "./json.ts";
import { detached, type NetworkParts } from "./parts.ts";
import { getProperty, propertyNames, setProperty } from "./properties.ts";
import { RADIAL_RULES, type Rules } from "./rules.ts";
import { finalStates, outputsFor } from "./simulate.ts";
import { summarise } from "./summary.ts";
import type { Views } from "./views.ts";

// The call signatures and the properties, which the class defines from its table of names.
export interface Network extends Views {
  /** `net(X)` is `sim(net, X)`. */
  (X: Cell, ...rest: Value[]): Cell<Matrix>;
  (X: Plain, ...rest: Value[]): Matrix;
  (X: Value, ...rest: Value[]): Matrix | Cell<Matrix>;
  name: string;
  /** `net.inputs{1}`. */
  readonly input: Port;
  /** The last of `net.outputs`. */
  readonly output: Port;
  /** @doubles */
  iw: Views["IW"];
  /** @doubles */
  lw: Views["LW"];
  performFcn: string;
  trainFcn: string;
  divideFcn: string;
  adaptFcn: string;
  trainParam: Struct;
}

/**
 * A network. Call it as `net(X)`, and read it as in MATLAB: `net.IW.get(1, 1)` is `net.IW{1,1}`. To change a
 * weight, use `assign(net, "b", braces(1), biases)`.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: only an interface can make a class callable
export class Network extends Instance {
  /** @internal */
  declare readonly parts: NetworkParts;

  /** @internal Takes ownership of `parts`. */
  constructor(parts: NetworkParts) {
    super();
    const call = (X: Value, ...rest: Value[]): Value => outputsFor(parts, X, rest);
    const net = Object.setPrototypeOf(call, new.target.prototype);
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

  /** @internal */
  get rules(): Rules {
    return RADIAL_RULES;
  }

  override get className(): string {
    return "network";
  }

  override fieldNames(): readonly string[] {
    return propertyNames();
  }

  override getField(name: string): Value {
    return getProperty(this.parts, this.rules, name);
  }

  override setField(name: string, value: Value): void {
    setProperty(this.parts, this.rules, name, value);
  }

  /** @internal `[Y, Xf, Af] = net(X, Xi, Ai)`. */
  callOutputs(count: number, [X, ...rest]: readonly Value[]): Value[] {
    checkOutputs("net", count, 3);
    return [outputsFor(this.parts, X, rest), ...finalStates(this.parts)];
  }

  /** @internal An independent network of the same kind, with this name and these settings, that computes `net`. */
  withNet(net: Net): Network {
    const { name, settings } = this.parts;
    const Kind = this.constructor as typeof Network;
    return new Kind({ name, net: detached(net), settings: settings && copy(settings) });
  }

  override copy(): Network {
    return this.withNet(this.parts.net);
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
