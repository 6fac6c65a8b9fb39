// Draws build/icons from the logo. Run it after changing the logo, and commit the result.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser.js';
import { ROOT } from './project.js';

const LINUX_SIDES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIDES = [16, 24, 32, 48, 64, 256];
const MAC_TYPES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
/** Icons in the Dock keep a margin. */
const MAC_SCALE = 0.86;

const logo = readFileSync(join(ROOT, 'renderer/shell/logo.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();

/** @param {number} side */
async function draw(side, scale = 1) {
  const base64 = await page.evaluate(
    async ([svg, side, margin]) => {
      const { document, Image } = globalThis;
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
      canvas.getContext('2d').drawImage(image, margin, margin, side - 2 * margin, side - 2 * margin);
      return canvas.toDataURL().split(',')[1];
    },
    [logo, side, (side * (1 - scale)) / 2],
  );
  return Buffer.from(base64, 'base64');
}

/** A table of 16-byte entries, then the PNGs. */
async function ico() {
  const pictures = await Promise.all(WINDOWS_SIDES.map((side) => draw(side)));
  const head = Buffer.alloc(6 + 16 * pictures.length);
  head.set([0, 0, 1, 0, pictures.length]);
  let offset = head.length;
  for (const [index, picture] of pictures.entries()) {
    const at = 6 + 16 * index;
    head.set([WINDOWS_SIDES[index] % 256, WINDOWS_SIDES[index] % 256, 0, 0, 1, 0, 32], at);
    head.writeUInt32LE(picture.length, at + 8);
    head.writeUInt32LE(offset, at + 12);
    offset += picture.length;
  }
  return Buffer.concat([head, ...pictures]);
}

/** Blocks of a type, a length and a PNG, inside one more block. */
async function icns() {
  const block = (type, body) => {
    const head = Buffer.alloc(8, type);
    head.writeUInt32BE(head.length + body.length, 4);
    return Buffer.concat([head, body]);
  };
  const blocks = Object.entries(MAC_TYPES).map(async ([type, side]) =>
    block(type, await draw(side, MAC_SCALE)),
  );
  return block('icns', Buffer.concat(await Promise.all(blocks)));
}

const save = (name, bytes) => writeFileSync(join(ROOT, 'build/icons', name), bytes);
for (const side of LINUX_SIDES) save(`${side}x${side}.png`, await draw(side));
save('icon.ico', await ico());
save('icon.icns', await icns());
await browser.close();
