// Valibot keeps a text for each check that can fail. Here that text carries a reason, to be worded later.

import type { Why } from '../words/reasons.ts';

export const formatFault = (...why: Why): string => JSON.stringify(why);

export const parseFault = (text: string): Why => JSON.parse(text);
