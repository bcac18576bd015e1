import { storageName } from '../../../shared/protocol/base-path.ts';
import type { Prize } from '../../../shared/tour/prizes.ts';

const STORAGE_KEY = storageName('chomp-duel/preferences');

/** How this device's player likes the game. Every field has a default, so new ones need no migration. */
export interface Preferences {
  /** The tag of a language that was chosen over the browser's. */
  language: string | null;
  skin: 'lantern' | 'gator' | 'contrast' | Prize;
  /** Silences the music too. */
  muted: boolean;
  music: boolean;
  vibration: boolean;
  pad: 'left' | 'right' | 'hidden';
  padSize: 'usual' | 'large';
  /** Games run at the relaxed pace, where they may. */
  relaxed: boolean;
  /** A `KeyboardEvent.code` for each direction. The arrow keys always work as well. */
  keys: readonly string[];
  /** What each key that was chosen has typed, by its code. */
  keyCharacters: Partial<Record<string, string>>;
  /** The hint on how to steer has done its job. */
  hasSteered: boolean;
  /** The banners that the player has closed for good. */
  closedBanners: readonly string[];
  /** The ids of the accounts that want Web Push on this device. */
  pushAccounts: readonly string[];
  /** The name of the small game that was opened last. */
  lastSmallGame: string | null;
  /** An invitation that an account asked to claim, until the server has answered. */
  pendingClaim: { accountId: string; code: string } | null;
  /** The same, for a league that it asked to join. */
  pendingJoin: Preferences['pendingClaim'];
}

export const DEFAULT_PREFERENCES: Preferences = {
  language: null,
  skin: 'lantern',
  muted: false,
  music: true,
  vibration: true,
  pad: 'right',
  padSize: 'usual',
  relaxed: false,
  keys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  keyCharacters: {},
  hasSteered: false,
  closedBanners: [],
  pushAccounts: [],
  lastSmallGame: null,
  pendingClaim: null,
  pendingJoin: null,
};

function load(): Preferences {
  try {
    return { ...DEFAULT_PREFERENCES, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return DEFAULT_PREFERENCES;
  }
}

let current = load();
addEventListener('storage', () => (current = load()));

export const preferences = (): Preferences => current;

export function prefer(changes: Partial<Preferences>): void {
  current = { ...current, ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
  } catch {
    // Where storage is blocked or full, the choice lasts until the page closes.
  }
}
