// A name that a player is free to choose, in any script: a display name, or a league's.

import type { Why } from '../words/reasons.ts';
import { lazily } from '../words/locale.ts';

export type CheckedName = { ok: true; name: string } | { ok: false; why: Why };

/** A family or a flag is one emoji of up to 15 code units, and nothing that people write is much longer. */
const MAX_CHARACTER_UNITS = 24;
/** Room for the spaces and unseen marks round a pasted name. Longer text is refused unread. */
const MAX_STRAY_UNITS = 1000;

/** What a copy or a keyboard slips in unseen, and no script needs: hints for direction and line breaks. */
const STRAYS = /[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]/g;
/** Spaces, and the letters and symbols that are drawn as one. */
const BLANKS = /[\p{Zs}\u115f\u1160\u2800\u3164\uffa0\u{1d159}]+/gu;
/** A joiner or non-joiner shapes the character before it, so it is idle after a space or another joiner. */
const IDLE_JOINERS = /(?<=^|\s|\p{Join_Control})\p{Join_Control}/gu;

/** The unseen characters that scripts and emoji need: joiners, Mongolian's separator, and a region's flag. */
const NEEDED = /[\p{Join_Control}\u180e]|\u{1f3f4}[\u{e0030}-\u{e007a}]{3,6}\u{e007f}/gu;
const FORBIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/u;
/** Unassigned characters count, since a phone may know an emoji before the server does. */
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}\p{Cn}]/u;
/** Tibetan stacks eight marks on a letter. More only spill over other people's lines. */
const PILE_OF_MARKS = /\p{M}{9}/u;

const segmenter = lazily(() => new Intl.Segmenter());

/** The name as it is to be kept, or why it cannot be. `max` is in characters as people count them. */
export function checkFreeName(typed: string, max: number): CheckedName {
  const tooLong: CheckedName = { ok: false, why: ['name_too_long', { max }] };
  if (typed.length > max * MAX_CHARACTER_UNITS + MAX_STRAY_UNITS) return tooLong;

  const name = tidy(typed);
  if (FORBIDDEN.test(name.replace(NEEDED, ''))) return { ok: false, why: ['name_has_controls'] };
  if (!VISIBLE.test(name)) return { ok: false, why: ['name_blank'] };

  const characters = Array.from(segmenter().segment(name), ({ segment }) => segment);
  if (characters.length > max) return tooLong;
  const isPiled = PILE_OF_MARKS.test(name) || characters.some(({ length }) => length > MAX_CHARACTER_UNITS);
  return isPiled ? { ok: false, why: ['name_piled_up'] } : { ok: true, name };
}

function tidy(typed: string): string {
  return typed
    .replace(STRAYS, '')
    .replace(BLANKS, ' ')
    .replace(IDLE_JOINERS, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}
