import { bytesOf } from "#hex";

/** Compiles a module that the build has embedded in hexadecimal, which compresses better than base 64. */
export function compile(hex: string): WebAssembly.Module {
  const bytes = bytesOf(hex);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // The modules are fixed, so if this one is valid here, compiling as such has been forbidden.
    if (!(cause instanceof WebAssembly.CompileError && WebAssembly.validate(bytes))) throw cause;
    throw new Error(
      "radbas computes in WebAssembly, which this page forbids. Add 'wasm-unsafe-eval' to script-src in its " +
        "Content-Security-Policy, or export the network with genFunction(net, 'name.ts'), which needs none.",
      { cause },
    );
  }
}
