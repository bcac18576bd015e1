import { test } from 'vitest';
import { openTerminal, type Terminal } from '../../support/terminal.ts';

/** A test that is handed an 80×24 terminal of its own. */
export const terminalTest = test.extend<{ terminal: Terminal }>({
  terminal: async ({ task: _task }, use) => {
    const terminal = await openTerminal();
    await use(terminal);
    terminal.close();
  },
});
