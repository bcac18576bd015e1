// A right-to-left language mirrors the layout, which it can do only where a style says start and end.

export interface StyleSheet {
  path: string;
  code: string;
}

const EXCUSE = '/* never mirrored */';
const DECLARATION = /(?<=[{;/]\s*)([a-z-]+):\s([^;{}]+);[^\n]*/g;
const SIDED_PROPERTY = /(^|-)(left|right)(-|$)/;
const ALIGNMENT = /^(text-align|float|clear|justify-\w+)$/;
const BOX_SHORTHAND = /^(inset|(scroll-)?(margin|padding)|border-(width|style|color))$/;

/** One finding for each declaration that tells left from right, unless its line ends with the excuse. */
export function findPhysicalSides({ path, code }: StyleSheet): string[] {
  return [...code.matchAll(DECLARATION)]
    .filter(([whole, property, value]) => isSided(property, value) && !whole.endsWith(EXCUSE))
    .map(({ 1: property, index }) => {
      const line = code.slice(0, index).split('\n').length;
      return `${path}:${line}: this ${property} needs its logical form (inline-start, inline-end), or ${EXCUSE} after it`;
    });
}

function isSided(property: string, value: string): boolean {
  if (SIDED_PROPERTY.test(property)) return true;
  if (ALIGNMENT.test(property)) return /\b(left|right)\b/.test(value);
  const parts = partsOf(value);
  if (BOX_SHORTHAND.test(property)) return parts.length === 4 && parts[1] !== parts[3];
  if (property !== 'border-radius' || parts.includes('/')) return false;
  const [topLeft, topRight = topLeft, bottomRight = topLeft, bottomLeft = topRight] = parts;
  return topLeft !== topRight || bottomLeft !== bottomRight;
}

/** Split at the spaces that are outside brackets. */
function partsOf(value: string): string[] {
  let depth = 0;
  const marked = value.replaceAll(/[()]|\s+/g, (sign) => {
    if (sign === '(' || sign === ')') depth += sign === '(' ? 1 : -1;
    return depth === 0 && sign.trim() === '' ? '\0' : sign;
  });
  return marked.split('\0');
}
