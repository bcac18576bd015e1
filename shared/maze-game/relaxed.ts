// The relaxed pace changes only how fast ticks come, so the rules and a replay know nothing of it.

/** A share of the usual 60 ticks a second. */
export const RELAXED_SPEED = 0.7;

/** To spread into a run. One at the usual pace has no such field, as in the first release. */
export const paceOf = ({ relaxed }: { relaxed?: unknown }): { relaxed?: true } =>
  relaxed ? { relaxed: true } : {};
