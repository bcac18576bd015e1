import { describe, expect, test } from 'vitest';
import { terminalFor } from '../../support/terminal.ts';

describe.concurrent('with input piped in at a terminal', () => {
  test.for([
    ['play tic', 'n person 1 4 2 5 3', 'X wins!'],
    ['play tic', 'n person 1', 'O to move'],
    ['play hang', 'e e', 'already tried'],
    ['play rps', 'lizard rock', 'You chose rock'],
    ['play rps', 'lizard', 'Please answer'],
    ['play_list', 'chess rps paper', 'You chose paper'],
    ['repl', 'rps rock last_game paper', 'You chose paper'],
    ['repl', 'hang e', 'Guess a letter'],
  ])('%s reads "%s" and ends', async ([command, lines, lastWords], context) => {
    const terminal = await terminalFor(context);
    terminal.type(`printf '%s\\n' ${lines} | chompduel ${command}`);
    await terminal.see(lastWords);
    await terminal.seePrompt();
    expect(await terminal.exitCode()).toBe(0);
  });
});

describe.concurrent('the small games at a terminal', () => {
  test.for(['NO_COLOR=1', 'TERM=dumb'])('need no colour under %s', async (setting, context) => {
    const terminal = await terminalFor(context);
    terminal.type(`${setting} chompduel play tic`);
    await terminal.see('tutorial?');
    terminal.type('n\rperson\r1\r4\r2\r5\r3');
    expect(await terminal.see('X wins!')).toContain('[X]|[X]|[X]');
    expect(terminal.output()).not.toMatch(/\[[\d;]*m/);
  });

  test.for(['C-c', 'C-d'])('end on %s', async (key, context) => {
    const terminal = await terminalFor(context);
    const modes = terminal.modes();
    terminal.type('chompduel play hang');
    await terminal.see('Guess a letter');
    terminal.press(key);
    await terminal.seePrompt();
    expect(terminal.modes()).toEqual(modes);
  });
});
