/** What happened on a tick, as a mask of the bits below: `if (events & ATE_DOT) chomp()`. */
export type Events = number;

export const NO_EVENTS = 0;
export const TURNED = 1;
export const ATE_DOT = 2;
export const ATE_ENERGIZER = 4;
export const ATE_GHOST = 8;
export const ATE_FRUIT = 16;
export const WON_LIFE = 32;
export const DIED = 64;
export const CLEARED_LEVEL = 128;
/** The actors have been set out again, for a new life or level. */
export const GOT_READY = 256;
export const GAME_OVER = 512;
export const RAISED_MULTIPLIER = 1024;
/** One half of the maze was cleared, and the other has new dots. */
export const REFILLED_HALF = 2048;
export const SHUT_GATE = 4096;
/** A ghost ran into a shut gate, and is dazed. */
export const BROKE_GATE = 8192;
export const LIT_ROCKET = 16_384;
export const BURST_ROCKET = 32_768;
