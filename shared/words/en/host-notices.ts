/** Notifications of what the host, who runs the server, has done to the player's account. */
export const HOST_NOTICES = {
  renamed: 'The host changed your username',
  renamedHint: 'You sign in as {name}.',
  nameCleared: 'The host cleared your display name',
  nameClearedHint: 'You can choose another in Settings.',
  runRemoved: 'The host removed a run of yours',
  runRemovedHint: 'It is off the boards, and whatever it won has been voided.',
  /** On a league's page, about the player's one attempt at a round. */
  attemptRemoved: 'The host removed your attempt, so it does not count.',
} as const;
