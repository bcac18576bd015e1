// Turns an entry of the catalogue, in `en/`, into words. The compiler reads an entry's parameters off its text.

import { LANGUAGE } from './en/language.ts';
import { formatsOf, lazily } from './locale.ts';

/** A form for each of the language's plural categories. The parameter `count` chooses among them. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A whole sentence or label, with `{name}` where a parameter goes. */
export type Sentence = string | Plural;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

export type ParamsOf<Said extends Sentence, Value = string | number> = Said extends string
  ? Record<NamesIn<Said>, Value>
  : Record<Exclude<NamesIn<Said[keyof Said]>, 'count'>, Value> & { count: number };

/** The parameters as an argument, which a sentence that has none goes without. */
export type Filling<Said extends Sentence, Value = string | number> = [Said] extends [string]
  ? [NamesIn<Said>] extends [never]
    ? []
    : [params: Record<NamesIn<Said>, Value>]
  : [params: ParamsOf<Said, Value>];

/** What a language does with parameters. */
interface Grammar {
  direction: string;
  plurals(): Intl.PluralRules;
  numbers(): Intl.NumberFormat;
}

export const grammarOf = ({ tag, direction }: typeof LANGUAGE): Grammar => ({
  direction,
  plurals: lazily(() => new Intl.PluralRules(tag)),
  numbers: lazily(() => new Intl.NumberFormat(formatsOf(tag))),
});

const OWN_GRAMMAR = grammarOf(LANGUAGE);

const [START_ISOLATE, END_ISOLATE] = '\u2068\u2069';
/** A letter that is written from the right, in a text that has isolated nothing yet. */
const LOOSE_RIGHT_TO_LEFT = /^[^\u2068]*[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A chat would take the mark after a link for a part of it. */
const LINK = /^https?:/;

/** Keeps a text from reordering the sentence round it. Where both run from the left, it stays as it is. */
export function isolate(text: string, direction = LANGUAGE.direction): string {
  const mayDisturb = direction === 'rtl' ? !LINK.test(text) : LOOSE_RIGHT_TO_LEFT.test(text);
  return mayDisturb ? START_ISOLATE + text + END_ISOLATE : text;
}

/** The sentence as text. A number is formatted, and a text is isolated. */
export function say<Said extends Sentence>(sentence: Said, ...[params]: Filling<Said>): string {
  return params === undefined && typeof sentence === 'string' ? sentence : fill(sentence, params).join('');
}

/** The sentence as parts for a template, so that a parameter can be markup, such as a link. */
export function sayWith<Said extends Sentence>(
  sentence: Said,
  ...[params]: Filling<Said, string | number | object>
): unknown[] {
  return fill(sentence, params);
}

/** For parameters that the compiler cannot see, such as those in a reply. Prefer `say`. */
export function fill(
  sentence: Sentence,
  params: Record<string, unknown> = {},
  { direction, plurals, numbers } = OWN_GRAMMAR,
): unknown[] {
  const text =
    typeof sentence === 'string'
      ? sentence
      : (sentence[plurals().select(Number(params.count))] ?? sentence.other);
  // Splitting at a group leaves the parameters' names at the odd places.
  return text.split(/\{(\w+)\}/).flatMap((part, place) => {
    if (place % 2 === 0) return [part];
    const value = params[part];
    if (typeof value === 'number') return [numbers().format(value)];
    if (typeof value === 'string') return [isolate(value, direction)];
    return direction === 'rtl' ? [START_ISOLATE, value, END_ISOLATE] : [value];
  });
}
