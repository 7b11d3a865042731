import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { markdownToPdf } from '@/lib/pdf/markdown';
import { png, readPdf } from '../support/pdf';

const JPEG = Buffer.from(
  '/9j/4AAQSkZJRgABAQEAAAAAAAD/2wBDACgcHiMeGSgjISMtKygwPGRBPDc3PHtYXUlkkYCZlo+AjIqgtObDoKrarYqMyP/L2u71////m8H////6/+b9//j/2wBDASstLTw1PHZBQXb4pYyl+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj4+Pj/wAARCAAGAAgDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAaEAACAgMAAAAAAAAAAAAAAAAAEgITERQh/8QAFQEBAQAAAAAAAAAAAAAAAAAAAAP/xAAVEQEBAAAAAAAAAAAAAAAAAAAAAf/aAAwDAQACEQMRAD8AvZLZr5hlAAicf//Z',
  'base64',
);

const print = async (markdown, options = {}) =>
  readPdf(await markdownToPdf(markdown, { title: 'Notes', loadPicture: async () => png(), ...options }));

test('every kind of block keeps its words, in order', async () => {
  const { text } = await print(
    '# 西湖\n\n*a* **b** ~~c~~ `d`\n\n> quote\n\n3. three\n   - inner\n\n- [x] done\n\n---\n\n| h | i |\n|-|-|\n| j<br>k |\n\n```\ncode\n```\n\n<b>raw</b>',
  );
  expect(text.replace(/\s+/g, ' ')).toBe(
    '西湖 a b c d quote 3. three • inner ✓ done h i j k code <b>raw</b> Notes 1 / 1',
  );
});

test('only web and mail addresses become links', async () => {
  const { links } = await print(
    '[a](https://a.example/西) [b](file:///x) [c](javascript:x) [d][ref]\n\n[ref]: mailto:d@d.example',
  );
  expect(links).toEqual(['https://a.example/%E8%A5%BF', 'mailto:d@d.example']);
});

test('Chinese wraps with nothing lost, and no line starts with punctuation', async () => {
  const written = '湖边有柳树，桥上有人。“真好”，他说、笑。'.repeat(30);
  const lines = (await print(written)).text.split('\n').slice(0, -1);
  expect(lines.length).toBeGreaterThan(10);
  expect(lines.join('')).toBe(written);
  expect(lines.filter((line) => /^[，。、”]|“$/.test(line))).toEqual([]);
});

test('a word longer than a line, in a row taller than a page, is all there', async () => {
  const { pages, text } = await print(`| a |\n|-|\n| ${'w'.repeat(5000)} |`);
  expect(pages.length).toBeGreaterThan(1);
  expect(text.match(/w/g)).toHaveLength(5000);
});

test('characters that the font lacks never print as boxes', async () => {
  expect((await print('Go🎉👨‍👩‍👧 Dvořák 서울 it’s')).text).toContain("Go Dvorák ?? it's");
});

test('pages are numbered, and none ends with a heading', async () => {
  const sections = Array.from({ length: 80 }, (_, n) => `## Heading\n\n${'Body\n\n'.repeat(1 + (n % 7))}`);
  const { pages } = await print(sections.join(''));
  expect(pages.length).toBeGreaterThan(8);
  expect(pages.map((page) => page.split('\n').slice(-2))).toEqual(
    pages.map((_, n) => ['Body', `Notes ${n + 1} / ${pages.length}`]),
  );
});

test('a heading and its caption stay with their table', async () => {
  const sections = Array.from(
    { length: 80 },
    (_, n) => `## Day\n\nSunny\n\n| Stop |\n|-|\n${'| Row |\n'.repeat(1 + (n % 7))}\n`,
  );
  const { pages } = await print(sections.join(''));
  expect(pages.length).toBeGreaterThan(8);
  expect(pages.map((page) => page.split('\n').at(-2))).toEqual(pages.map(() => 'Row'));
});

test('an empty document is one page', async () => {
  expect((await print('')).pages).toEqual(['Notes 1 / 1']);
});

test.each([
  ['a PNG', 1, () => png()],
  ['a JPEG', 1, () => JPEG],
  ['a failed load', 0, () => Promise.reject(new Error('gone'))],
  ['a load that never ends', 0, () => new Promise(() => {})],
  ['a GIF', 0, () => Buffer.from('GIF89a')],
  ['half a JPEG', 0, () => JPEG.subarray(0, -4)],
  ['half a PNG', 0, () => png().subarray(0, 50)],
  ['a PNG that does not inflate', 0, () => png(4, 4, Buffer.from('nonsense'))],
  ['a PNG with an unknown filter', 0, () => png(4, 4, deflateSync(Buffer.alloc(68, 9)))],
  ['a PNG with more pixels than it says', 0, () => png(4, 4, deflateSync(Buffer.alloc(1e6)))],
  ['a PNG of absurd size', 0, () => png(60_000, 60_000, deflateSync(''))],
  ['a PNG of no size', 0, () => png(0, 0)],
])('%s keeps its caption and draws %i pictures', async (_name, pictures, loadPicture) => {
  const pdf = await print('![The lake](lake)\n\nAfter', { loadPicture, pictureWaitMs: 300 });
  expect(pdf).toMatchObject({ pictures, text: 'The lake\nAfter\nNotes 1 / 1' });
});

test('pictures load a few at a time, once each, up to a limit', async () => {
  const asked = [];
  let [running, most] = [0, 0];
  async function loadPicture(url) {
    asked.push(url);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error('gone');
  }
  await print(Array.from({ length: 200 }, (_, n) => `![p](${n >> 1})`).join(' '), { loadPicture });
  expect([most, asked.length, new Set(asked).size]).toEqual([6, 60, 60]);
});
