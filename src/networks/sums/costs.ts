/** What the choice of a method rests on. None of it may depend on the machine, or results would too. */

/** With fewer queries or centres, arranging them costs more than it saves. */
export const MANY: number = 256;
/** A tree pays when responses fall by this many bits across the centres' bounding box. */
export const NARROW: number = 300;

// Every cost is in rough nanoseconds on one core.
export const MULTIPLY_ADD_COST: number = 0.075;
export const EXPONENTIAL_COST: number = 0.9;
