import { describe, expect, test } from 'vitest';
import { findCatalogueFaults } from '../../scripts/lint/catalogue.ts';
import { findCircles } from '../../scripts/lint/circles.ts';
import { findLooseAddresses } from '../../scripts/lint/loose-addresses.ts';
import { findLooseWords } from '../../scripts/lint/loose-words.ts';
import { findPhysicalSides } from '../../scripts/lint/physical-sides.ts';
import { parseSource } from '../../scripts/lint/source.ts';

describe('circles', () => {
  const circlesAmong = (files: Record<string, string>) =>
    findCircles(Object.entries(files).map(([path, code]) => parseSource(path, code)));

  test.each([
    ["import '../a/one.ts';"],
    ["import type { One } from '../a/one.ts';"],
    ["export { one } from '../a/one.ts';"],
    ["await import('../a/one.ts');"],
  ])('%s closes a circle of three, deep in the tree', (closing) => {
    const findings = circlesAmong({
      'web/screens/a/one.ts': "import '../b/inner/two.ts';",
      'web/screens/b/inner/two.ts': "import '../../c/three.ts';",
      'web/screens/c/three.ts': closing,
    });
    expect(findings).toEqual([expect.stringContaining('web/screens/a, web/screens/b, web/screens/c')]);
  });

  test('layers are no circle, nor is a folder with the files above it', () => {
    const files = {
      'web/main.ts': "import './a/one.ts';",
      'web/a/one.ts': "import '../b/two.ts'; import '../c/three.ts'; import '../main.ts';",
      'web/b/two.ts': "import '../c/three.ts';",
    };
    expect(circlesAmong(files)).toEqual([]);
  });
});

describe('loose words', () => {
  const looseIn = (code: string) => findLooseWords(parseSource('page.ts', code));

  test.each([
    'html`<p>Hello</p>`',
    'html`<b>${count}</b> won`',
    'html`<a aria-label="Back to ${place}"></a>`',
    "html`<p>${isOn ? 'On' : nothing}</p>`",
    "const title = 'Try again';",
    'announce(`${name} takes the lead.`);',
    "throw new ApiError('busy', 'The server is busy.');",
  ])('are found in %s', (code) => {
    expect(looseIn(`\n${code}`)).toEqual([expect.stringContaining('page.ts:2:')]);
  });

  test.each([
    'html`<p class="muted centred" @click=${() => go()}>${say(PAGE.hello)} · ${count}&nbsp;×</p>`',
    "html`<a aria-label=${say(PAGE.back)} class=\"${isOn ? 'button primary' : ''}\"></a>`",
    "html`<a @keydown=${({ key }) => key === 'Escape' && close()}></a>`",
    "const picture = 'M5 5l14 14M19 5 5 19';",
    "throw new RangeError('Cannot play that maze.');",
  ])('are not found in %s', (code) => {
    expect(looseIn(code)).toEqual([]);
  });
});

test.each([
  ['html`<a href="/runs/${id}"></a>`', 1],
  ["navigate('/');", 1],
  ["navigate(pageUrl('/'));", 0],
])('loose addresses in %s: %i', (code, count) => {
  expect(findLooseAddresses(parseSource('page.ts', code))).toHaveLength(count);
});

describe('physical sides', () => {
  const sidesIn = (declaration: string) =>
    findPhysicalSides({ path: 'a.css', code: `a:hover {\n  color: red;\n  ${declaration}\n}` });

  test.each([
    'margin-left: 4px;',
    'right: 0;',
    'border-top-left-radius: 4px;',
    'text-align: right;',
    'padding: 0 calc(1px + 2%) 0\n 8px;',
    'border-radius: 16px 16px 4px;',
  ])('%s is found', (declaration) => {
    expect(sidesIn(declaration)).toEqual([expect.stringContaining('a.css:3:')]);
  });

  test.each([
    'margin-inline-start: 4px;',
    'padding: 0 min(4px, 2vw) 8px;',
    'inset: 0 4px auto 4px;',
    'border-radius: 24px 24px 0 0;',
    'left: 50%; /* never mirrored */',
  ])('%s passes', (declaration) => {
    expect(sidesIn(declaration)).toEqual([]);
  });
});

test.each([
  ["export const A = { b: 'b' } as const;", 'b.ts:1: another section is named A'],
  ['export const B = { ...A };', 'b.ts:1: the catalogue holds only'],
  ["import { A } from './a.ts';", 'b.ts:1: the catalogue holds only'],
])('the catalogue refuses %s', (code, finding) => {
  const files = [
    parseSource('shared/words/en/a.ts', "export const A = ['a'];"),
    parseSource('shared/words/en/b.ts', code),
  ];
  expect(findCatalogueFaults(files)).toEqual([expect.stringContaining(finding)]);
});
