/** The page on which a pilot plays. */
export const WATCH = {
  learn: 'Learn',
  speed: 'Speed',
  times: '{speed}×',
  pilot: 'Pilot',
  game: 'Game',
  beatIt: 'Beat the computer',
} as const;

export const ACTIVITIES = {
  'getting ready': '{pilot} is getting ready',
  'eating dots': '{pilot} is eating dots',
  'going for the pill': '{pilot} is going for the pill',
  'waiting by the pill': '{pilot} is waiting by the pill',
  'taking the pill': '{pilot} is taking the pill',
  'hunting a ghost': '{pilot} is hunting a ghost',
  'going for the fruit': '{pilot} is going for the fruit',
  wandering: '{pilot} is wandering',
  fleeing: '{pilot} is fleeing',
} as const;

export const GHOST_MODES = {
  home: 'at home',
  scatter: 'scatter',
  chase: 'chase',
  frightened: 'frightened',
  returning: 'returning',
} as const;
