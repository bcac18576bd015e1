/** A run's page, its viewer, and run files. */
export const REPLAY = {
  title: 'Replay',
  noRun: 'No run to show',
  yourRun: 'Your {score} in {mode}',
  theirRun: '{name}’s {score} in {mode}',
  race: 'Race this run',
  needsUpdate: 'Update to play: this run is newer than your copy of the app.',
  saveFile: 'Save run file',
  shareLink: 'Share link',

  openFile: 'Open a run file',
  badFile: '{file} cannot be opened. {reason}',
  scoreHolds: 'Its score of {score} holds.',

  picture: 'The replay',
  play: 'Play',
  pause: 'Pause',
  position: 'Position',
  timeOf: '{time} of {length}',
  speed: 'Speed {speed}×',
  times: '{speed}×',
} as const;
