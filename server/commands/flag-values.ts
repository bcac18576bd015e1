// Each reads a flag's text, or says what it must be like.
import { InvalidArgumentError } from 'commander';

const MAX_CONTACT_LENGTH = 200;

export function integerFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function parsePublicUrl(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new InvalidArgumentError('It must be like https://game.example.org.');
}

/** `game`, `/game` and `/game/` are one path. Lower case only, since pages are found however they are typed. */
export function parseBasePath(text: string): string {
  const segments = text.trim().split('/').filter(Boolean);
  if (segments.every((each) => /^[a-z\d_~-][a-z\d_~.-]{0,63}$/.test(each))) {
    return segments.map((each) => `/${each}`).join('');
  }
  throw new InvalidArgumentError('It must be like /game, in lower-case letters, digits and - _ . ~');
}

function parseOrigin(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('It must be like https://game.example.org, with no path.');
}

export function parsePushServices(list: string): string[] {
  const names = list.match(/[^\s,]+/g) ?? [];
  return names.map((name) => parseOrigin(name.includes('://') ? name : `https://${name}`).origin);
}

export function parseHostContact(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (line.length <= MAX_CONTACT_LENGTH) return line;
  throw new InvalidArgumentError(`It may have at most ${MAX_CONTACT_LENGTH} characters.`);
}

export function parseContact(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol === 'https:' || url?.protocol === 'mailto:') return url.href;
  throw new InvalidArgumentError('It must be like mailto:you@example.org or https://example.org.');
}
