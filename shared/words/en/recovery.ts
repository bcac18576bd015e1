/** The code that gets a player back in when the password is forgotten. */
export const RECOVERY = {
  code: 'Recovery code',
  /** Over the code, in a small notice. */
  fresh: 'Your recovery code is the way back in if you forget your password. It is shown only once.',
  /** These three buttons share one line on a phone. `save` downloads a file. */
  copy: 'Copy',
  save: 'Save',
  done: 'Done',
  /** A text file's contents. */
  file: 'Chomp Duel recovery code\n\nUsername: {username}\nRecovery code: {code}\n\nIf you forget your password, use it at {link}\nIt works once. Whoever has it can take your account.\n',

  offer: 'Save a recovery code, in case you forget your password.',
  /** Beside the offer, with little room. */
  takeOffer: 'Get one',
  about: 'A recovery code sets a new password if you forget yours.',
  madeOn: 'Yours was made on {date}. A new one replaces it.',
  none: 'You have none yet.',
  make: 'Make a new code',
  makeUnanswered: 'No answer came, so your last code may have stopped working. Try again to get the new one.',

  forgot: 'Forgot password?',
  title: 'Get back in',
  hint: 'Use the recovery code that you saved, or a reset code from the host. Your other devices will be signed out.',
  recover: 'Set password',
  recoverUnanswered: 'No answer came. Try again on this device: your code will still work here.',
  askHost: 'No code? The host of this server can give you a reset code.',
  /** `contact` is whatever the host wrote, such as an email address. */
  contact: 'To reach the host: {contact}',
} as const;
