/** Handing an invitation over, and receiving one. */
export const INVITATION = {
  unsynced: 'Saved, with a stake of {stake}. Its link and code will be here after the next sync.',
  terms: 'The first friend to claim it plays for {stake}.',
  qrCode: 'QR code of the link',
  shareLink: 'Share link',
  dare: 'I scored {stake} in Chomp Duel. Can you match it? {link}',

  codeHint: "Type the code of a friend's duel, challenge or league, or paste its link.",
  code: 'Code',
  find: 'Find it',
  codeRule: 'A code is {length} letters and digits.',

  challengesYou: '{name} challenges you',
  offer: 'Match that score in {mode} and the points are yours. Fall short, and you pay them.',
  race: 'Race it for free',
  needsName: 'To play for the stake, you need a name.',
  claim: 'Claim for later',
  nothingToShow: 'No challenge to show',
  claimPending: 'Your claim has not reached the server yet. This device keeps trying.',
  malformed: 'This code is wrong: it should be {length} letters and digits. Perhaps the link was cut short.',
  signInToFind:
    'If you have claimed this invitation, sign in to find it. If not, check the code, or ask your friend for a new link.',
  unavailable: 'This code is wrong, or its invitation has been used, withdrawn or has expired.',
} as const;
