/** What the frame says of the device: sync, the unread count and the notices. */
export const STATUS = {
  sync: 'Sync',
  offline: 'Offline',
  signInToSync: 'Sign in to sync',
  waiting: { other: '{count} waiting' },
  syncing: 'Syncing',
  synced: 'Synced',
  unread: '{figure} unread',
  moreThan: '{count}+',

  notices: 'Notices',
  closeNotice: 'Close notice',
  storageFailing: 'This device is refusing to save. Keep the app open, and free some space if you can.',
  storageBlocked:
    'This browser is blocking site data, so it can keep no run and no login. Allow cookies and site data for this site, then reload.',
  accountDeleted: 'Your account was deleted, and has been cleared from this device.',
  pendingClaim: 'The invitation that you asked for is not yours yet.',
  intercepted: 'This network wants you to sign on before anything syncs.',
  signOn: 'Sign on',
  seeWhy: 'See why',
  strayRuns: {
    one: 'Move {count} earlier run to {username}?',
    other: 'Move {count} earlier runs to {username}?',
  },
  keepRuns: 'Keep my runs',
  updateReady: 'A new version is ready.',
  update: 'Update',
  languageReady: '{language} is ready.',
  /** The button that reloads the app in that language. */
  switchLanguage: 'Switch',
  insecure: 'This address is not HTTPS, so the game cannot be installed or opened offline. All else works.',
  failed: 'That did not work. Please try again.',
} as const;
