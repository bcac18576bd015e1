/** Who may make an account: anyone, whoever has a live code, or only the host. */
export const REGISTRATIONS = ['open', 'invite', 'closed'] as const;
export type Registration = (typeof REGISTRATIONS)[number];
