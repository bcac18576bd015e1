import { describe, expect, test } from 'vitest';
import { runChompduel } from '../../support/terminal.ts';

async function play(args: string, answers: string[], lineEnd = '\n') {
  const { code, stdout, stderr } = await runChompduel(['play', ...args.split(' ')], {
    input: answers.join(lineEnd),
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

const SQUARES = '123456789'.split('');

describe.concurrent('tic-tac-toe', () => {
  test('shows the tutorial if asked, and lets two people play', async () => {
    const output = await play('tic', ['yes', 'person', '1', '4', '2', '5', '3']);
    expect(output).toContain('Three in a row wins');
    expect(output).toMatch(/\[X\]\|\[X\]\|\[X\][^]*X wins!\n$/);
  });

  test('takes any case, stray spaces and Windows line ends, and a wrong answer costs nothing', async () => {
    const answers = ['maybe', ' NO ', '', 'Person\t', '0', 'ten', ' 1', '1', '4', '2', '5', '3 '];
    const output = await play('tic', answers, '\r\n');
    expect(output).not.toContain('Three in a row wins');
    expect(output.match(/Please answer/g)).toHaveLength(4);
    expect(output).toMatch(/Square 1 is taken[^]*X wins!\n$/);
  });

  test('at win the computer beats a careless player, and at lose it gives way', async () => {
    expect(await play('tic --seed 1', ['n', 'c', 'win', ...SQUARES])).toContain('The computer wins.');
    expect(await play('tic --seed 1', ['n', 'c', 'lose', ...SQUARES])).toContain('You win!');
  });

  test('--computer-first gives the computer X', async () => {
    expect(await play('tic --computer-first', ['n', 'c', 'draw'])).toMatch(
      /computer takes square[^]*O to move/,
    );
  });
});

describe.concurrent('hangman', () => {
  test('a loss shows the word, and the same seed can then be won with it', async () => {
    const lost = await play('hang --seed 5eed', 'qzxjvkwfbyghmp'.split(''));
    const [, word] = /0 chances left[^]*The word was ([A-Z]+)\./.exec(lost)!;

    const won = await play('hang --seed 5eed', ['?', word[0], word[0].toLowerCase(), ` ${word} `], '\r\n');
    expect(won).toMatch(/one letter from A to Z[^]*already tried[^]*Congratulations/);
    expect(won).not.toContain('5 chances');
  });
});

describe.concurrent('rock-paper-scissors', () => {
  test('asks again after a wrong choice, and one seed wins, loses and draws once each', async () => {
    const outputs = await Promise.all(
      ['ROCK', ' p', 'Scissors'].map((hand) => play('rps --seed 7', ['lizard', hand])),
    );
    expect(outputs[0]).toContain('Please answer rock, paper or scissors.');
    expect(new Set(outputs.map((output) => /You win|You lose|a draw/.exec(output)![0])).size).toBe(3);
  });

  test('never repeats a control character', async () => {
    const output = await play('rps', ['\x1b[2J\u202e\x9b', 'r']);
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });
});
