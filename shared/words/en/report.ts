/** Telling the host, who runs the server, of a name, a league or a run. */
export const REPORT = {
  /** Each is a small button, and then the heading of its sheet. */
  name: 'Report this name',
  league: 'Report this league',
  run: 'Report this run',
  privacy: 'Only the host sees your report, with your name.',
  offensive: 'It is offensive',
  impersonation: 'It pretends to be somebody else',
  spam: 'It is spam or advertising',
  /** About a run. */
  cheating: 'It looks like cheating',
  sent: 'Reported to the host. Thank you.',
} as const;
