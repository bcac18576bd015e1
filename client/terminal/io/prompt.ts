import { type Completer, createInterface, type Interface } from 'node:readline';
import { isFullTerminal } from './terminal.ts';
import { either, printable } from './text.ts';

/** No answer is coming: the input ended, or the player pressed Ctrl+C or Ctrl+D. */
class InputEnded extends Error {}

/** What the Up and Tab keys offer at a prompt. */
interface Assistance {
  history: readonly string[];
  complete: Completer;
}

interface Input {
  reader: Interface;
  lines: AsyncIterator<string>;
}

const UNASSISTED: Assistance = { history: [], complete: (line) => [[], line] };

// One reader serves every question, since it holds the lines that were piped or typed ahead.
let input: Input | undefined;
let assistance = UNASSISTED;
const history: string[] = [];

function openInput(): Input {
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: isFullTerminal(),
    crlfDelay: Infinity,
    history,
    completer: (line: string) => assistance.complete(line),
  });
  // Back from Ctrl+Z, readline leaves its input paused.
  reader.on('SIGCONT', () => reader.resume());
  return { reader, lines: reader[Symbol.asyncIterator]() };
}

/** Lets go of the keyboard, so that the maze can take it or the process can end. `ask` takes it back. */
export function closePrompt(): void {
  input?.reader.close();
  // A terminal can be read again after Ctrl+D. A pipe that has ended must stay ended.
  if (isFullTerminal()) input = undefined;
}

let conversations = 0;

/** Runs something that asks questions, until it is done or the answers stop. One may run inside another. */
export async function converse(conversation: () => Promise<void>): Promise<void> {
  conversations++;
  try {
    await conversation();
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    if (--conversations === 0) closePrompt();
  }
}

async function readLine(prompt: string): Promise<IteratorResult<string>> {
  const { reader, lines } = (input ??= openInput());
  if (!isFullTerminal()) {
    process.stdout.write(prompt);
    return lines.next();
  }
  // Raw only while asking, or Ctrl+C could not stop a long command in the REPL.
  process.stdin.setRawMode(true);
  reader.setPrompt(prompt);
  reader.prompt(true);
  return lines.next().finally(() => process.stdin.setRawMode(false));
}

/** The next line of input, trimmed. Call it inside `converse`. */
export async function ask(question: string, offered = UNASSISTED): Promise<string> {
  assistance = offered;
  history.splice(0, Infinity, ...offered.history);
  const { done, value } = await readLine(`${question} `);
  if (done) {
    console.log();
    closePrompt();
    throw new InputEnded();
  }
  const answer = value.trim();
  // Nothing echoes a pipe, and without its answers the transcript would make no sense.
  if (!process.stdin.isTTY) console.log(printable(answer));
  return answer;
}

/** Asks until the answer is one of the choices, the start of one, or a synonym. */
export async function choose<Choice extends string>(
  question: string,
  choices: readonly Choice[],
  synonyms: Record<string, NoInfer<Choice>> = {},
): Promise<Choice> {
  for (;;) {
    const answer = (await ask(`${question} (${choices.join('/')})`)).toLowerCase();
    if (Object.hasOwn(synonyms, answer)) return synonyms[answer];
    const matches = choices.filter((choice) => choice.startsWith(answer));
    if (matches.length === 1) return matches[0];
    console.log(`Please answer ${either(choices)}.`);
  }
}
