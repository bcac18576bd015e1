// Enough of a User-Agent for a player to know their own device by. The header itself is never kept.
// Browsers claim to be each other, so in each list the first that fits is the truth.

const BROWSERS = {
  Edge: /\bEdg(A|iOS)?\//,
  Opera: /\bOP[RT]\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /\bSafari\//,
};

const SYSTEMS = {
  Windows: /\bWindows\b/,
  iPhone: /\biPhone\b/,
  iPad: /\biPad\b/,
  Android: /\bAndroid\b/,
  ChromeOS: /\bCrOS\b/,
  Mac: /\bMacintosh\b/,
  Linux: /\bLinux\b/,
};

export function readUserAgent(header = ''): { browser: string | null; system: string | null } {
  const firstIn = (names: Record<string, RegExp>): string | null =>
    Object.keys(names).find((name) => names[name].test(header)) ?? null;
  return { browser: firstIn(BROWSERS), system: firstIn(SYSTEMS) };
}
