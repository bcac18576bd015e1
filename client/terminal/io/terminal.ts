/** Whether a person is typing at a terminal that can move its cursor. */
export function isFullTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}
