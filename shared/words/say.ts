// Turns an entry of the catalogue, in `en/`, into words. The compiler reads an entry's parameters off its text.

import { lazily, LOCALE } from './locale.ts';
import { formatNumber } from './numbers.ts';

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

const pluralRules = lazily(() => new Intl.PluralRules(LOCALE));

/** The sentence as text. A number is formatted, and any other value stays as it is. */
export function say<Said extends Sentence>(sentence: Said, ...[params]: Filling<Said>): string {
  return fill(sentence, params).join('');
}

/** The sentence as parts for a template, so that a parameter can be markup, such as a link. */
export function sayWith<Said extends Sentence>(
  sentence: Said,
  ...[params]: Filling<Said, string | number | object>
): unknown[] {
  return fill(sentence, params);
}

/** For parameters that the compiler cannot see, such as those in a reply. Prefer `say`. */
export function fill(sentence: Sentence, params: Record<string, unknown> = {}): unknown[] {
  const text =
    typeof sentence === 'string'
      ? sentence
      : (sentence[pluralRules().select(Number(params.count))] ?? sentence.other);
  // Splitting at a group leaves the parameters' names at the odd places.
  return text.split(/\{(\w+)\}/).map((part, place) => {
    const value = place % 2 ? params[part] : part;
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}
