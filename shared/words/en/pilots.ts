export const PILOT_TITLES = { gator: 'Gator', lookahead: 'Lookahead' } as const;
