export const MAX_LEAGUE_NAME_LENGTH = 40;
export const MAX_MEMBERS = 100;
export const MAX_LEAGUES_PER_PLAYER = 20;

/** How many rounds a device holds beyond today's. */
export const DAYS_AHEAD = 2;

/** How long a round stays open after its day has ended. */
export const GRACE_MS = 48 * 3_600_000;

/** What a member can say of a result. The app chooses how each looks. */
export const REACTIONS = ['clap', 'fire', 'wow', 'laugh', 'ouch'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How many of one round's results a member may react to. */
export const MAX_REACTIONS_PER_ROUND = 20;
