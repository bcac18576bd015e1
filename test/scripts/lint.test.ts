import { describe, expect, test } from 'vitest';
import { findCircles } from '../../scripts/lint/circles.ts';
import { findLooseAddresses } from '../../scripts/lint/loose-addresses.ts';
import { findLooseWords } from '../../scripts/lint/loose-words.ts';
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
