// `npm run icons` draws every PNG icon from icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../test/support/browser.ts';
import { PUBLIC, savePicture } from './pictures.ts';

const COLORS = 24;
const SQUARE = '#ground { rx: 0 }';

const ICONS = [
  { name: 'icon-192', size: 192, style: '' },
  { name: 'icon-512', size: 512, style: '' },
  { name: 'apple-touch-icon', size: 180, style: SQUARE },
  // A launcher may crop this one to a circle of 80% of its width.
  { name: 'maskable-512', size: 512, style: `${SQUARE} #lantern { scale: 0.85 }` },
  // Android shows only this one's silhouette, in the status bar.
  { name: 'badge', size: 96, style: '#ground { display: none }' },
];

const drawing = readFileSync(join(PUBLIC, 'icons/icon.svg'), 'utf8');
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const { name, size, style } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`);
    savePicture(join(PUBLIC, `icons/${name}.png`), await page.screenshot({ omitBackground: true }), COLORS);
  }
} finally {
  await browser.close();
}
