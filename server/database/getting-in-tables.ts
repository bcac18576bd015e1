// The codes that let a player into an account, or into the server.

/** One for each player at most. */
interface RecoveryCodes {
  player_id: string;
  /** With the id of the request that made it, this gives the code again. */
  seed: string;
  hash: string;
  /** Of the code that was spent to get this one, together with the id of that request. */
  spent_hash: string | null;
  /** The player has said that they have it somewhere safe. */
  is_kept: 0 | 1;
  created_at: number;
}

/** Codes that run out: one that signs in another device, and one with which the host lets a player back in. */
interface BriefCodes {
  player_id: string;
  kind: 'link' | 'reset';
  hash: string;
  /** A link code goes with the login that asked for it. */
  login_id: string | null;
  expires_at: number;
}

interface HostInvitations {
  code: string;
  note: string | null;
  max_uses: number;
  created_at: number;
  expires_at: number;
}

/** How many accounts each code has made, whoever gave it out. */
interface Admissions {
  code: string;
  accounts: number;
}

export interface GettingInTables {
  recovery_codes: RecoveryCodes;
  brief_codes: BriefCodes;
  host_invitations: HostInvitations;
  admissions: Admissions;
}
