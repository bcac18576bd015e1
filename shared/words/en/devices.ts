/** Signing in on one device with a code from another. */
export const LINKING = {
  offer: 'Sign in on another device',
  warning: 'Never give this code to anyone, not even the host. Whoever has it can sign in as you.',
  show: 'Show a code',
  qrCode: 'QR code that signs in another device',
  steps: 'Scan it with your other device. Or tap Sign in there, then Use a code, and type these.',
  stepsInApp: 'In the installed app, tap Sign in, then Use a code, and type these.',
  lasts: { other: 'It works once, within {count} minutes.' },
  expired: 'The code has expired.',

  useCode: 'Use a code',
  title: 'Sign in with a code',
  hint: 'On a device where you are signed in, open Settings, then Sign in on another device.',
  code: 'Code',
  usePassword: 'Use a password',
  question: 'Sign in as {username}?',
  onlyIfYours:
    'Go on only if this is your account, and you made the code yourself. If someone sent you this link, what you play here would go to their account.',
  signsOut: 'This signs {username} out of this device.',
  confirm: 'Yes, sign me in',
  refuse: 'That is not me',
  already: 'You are already signed in as {username}.',
} as const;

/** The list of an account's signed-in devices. */
export const DEVICES = {
  title: 'Signed-in devices',
  /** "Firefox on Android" */
  browserOn: '{browser} on {system}',
  unknown: 'Unknown device',
  current: 'This device',
  /** The date may be a day early. */
  used: 'Last used around {date}',
  since: 'Signed in {when}',
  signOut: 'Sign out',
  signOutNamed: 'Sign out {device}',
  signOutOthers: 'Sign out all others',
  more: { one: '{count} more is not shown.', other: '{count} more are not shown.' },
  keepsScores: 'A device that you sign out keeps its unsent scores until you sign in there again.',
} as const;
