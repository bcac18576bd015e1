/** What a push can announce: a challenge or a duel, a result, a near deadline, or a league's round. */
export const PUSH_KINDS = [
  'received',
  'settled',
  'reminder',
  'duel_received',
  'duel_settled',
  'duel_reminder',
  'round',
] as const;

/** The JSON in a Web Push message. The server words it, so that the worker can show it as it is. */
export interface PushPayload {
  /** Whose news it is. A device on which somebody else is signed in must not show it. */
  userId: string;
  title: string;
  body: string;
  /** The path that a tap opens: what it is about, or the notifications list when one push stands for several. */
  url: string;
  /** The player's unread notifications, for the badge on the icon. */
  unread: number;
}
