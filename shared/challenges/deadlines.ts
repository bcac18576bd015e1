export const DAY_MS = 86_400_000;

/** How long a receiver has to answer a challenge, and again to play it after accepting. */
export const DEADLINE_MS = 30 * DAY_MS;

/** How long before a deadline its one reminder is due. */
export const REMINDER_MS = 3 * DAY_MS;
