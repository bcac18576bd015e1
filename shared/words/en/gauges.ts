/** A game's clock, and what Rush shows beside it. */
export const GAUGES = {
  time: 'Time',
  times: '×{multiplier}',
  multiplier: 'Multiplier {multiplier}',
  chain: 'Chain {chain}',
  bonus: '+{points}',
} as const;

/** For a screen reader. */
export const GAUGE_NEWS = {
  minuteLeft: 'One minute left.',
  secondsLeft: { one: '{count} second left.', other: '{count} seconds left.' },
  raised: 'Multiplier {multiplier}.',
  caught: 'Caught. The multiplier is back to 1.',
  refilled: { left: 'New dots on the left.', right: 'New dots on the right.' },
  chain: 'Chain of {chain}.',
} as const;
