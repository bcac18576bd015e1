export const FIRST_RATING = 1500;

/** A player is on the board of ratings from this many rated duels. */
export const DUELS_TO_BE_RANKED = 3;
