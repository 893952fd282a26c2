export const UPRIGHT = 0;
export const CROUCHED = 1;
export const FLAT = 2;

/** What surprise still costs a fighter: a bit for each. */
export const NO_REACTIONS = 1;
export const NO_ATTACKS = 2;
export const OFF_GUARD = 4;

/** A fighter's Turn is open until it takes a proactive action. */
export const TURN_OPEN = 1;
export const TURN_TAKEN = 2;
