// The arithmetic of MT19937, four words at a time. The state is in the first area, as 32-bit words.
import { AREAS, put, x } from "./areas";

const STATE_BYTES: usize = 4 * 624;
const OFFSET_BYTES: usize = 4 * 397;

/** Replaces the state with the next. */
export function twist(): void {
  for (let at: usize = 0; at < STATE_BYTES; at += 16) {
    const next = x(at + 4);
    const joined = v128.bitselect(x(at), next, i32x4.splat(0x80000000));
    const odd = i32x4.shr_s(i32x4.shl(next, 31), 31);
    const mixed = v128.xor(i32x4.shr_u(joined, 1), v128.and(odd, i32x4.splat(0x9908b0df)));
    const words = v128.xor(x(at + OFFSET_BYTES), mixed);
    v128.store(at, words, AREAS);
    // A second copy after the state saves the reads above from wrapping round.
    v128.store(at + STATE_BYTES, words, AREAS);
  }
}

/** Puts the output of each word of the state in the result area. */
export function temper(): void {
  for (let at: usize = 0; at < STATE_BYTES; at += 16) {
    let words = v128.xor(x(at), i32x4.shr_u(x(at), 11));
    words = v128.xor(words, v128.and(i32x4.shl(words, 7), i32x4.splat(0x9d2c5680)));
    words = v128.xor(words, v128.and(i32x4.shl(words, 15), i32x4.splat(0xefc60000)));
    put(at, v128.xor(words, i32x4.shr_u(words, 18)));
  }
}
