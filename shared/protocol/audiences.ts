/** Who may challenge or duel a player. `known` is those whom they have played, or share a league with. */
export const AUDIENCES = ['anyone', 'known', 'nobody'] as const;
export type Audience = (typeof AUDIENCES)[number];
