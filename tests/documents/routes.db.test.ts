import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readContent } from '@/lib/documents/read';
import { saveDocument } from '@/lib/documents/store';
import { markdownToPdf } from '@/lib/pdf/markdown';
import { api, request } from '../support/api';
import { addOwner, useDatabase } from '../support/database';
import { png, readPdf } from '../support/pdf';
import { LEASE, listed, opened, pdfInStandardChineseFont, pdfOf, send, upload } from './files';

useDatabase();

const fileOf = ({ id }, query = '') => request('GET', `/api/documents/${id}/file${query}`);
const printed = async (document) => readPdf(await (await fileOf(document, '?format=pdf')).arrayBuffer());

test('a document is stored, opened, downloaded and deleted', async () => {
  const lease = await upload('lease.md', LEASE);
  expect(lease).toMatchObject({
    name: 'lease.md',
    kind: 'markdown',
    mediaType: 'text/markdown',
    size: LEASE.length,
  });
  expect(await listed()).toEqual([lease]);
  const { text, passages } = await opened(lease);
  expect(text).toBe(LEASE);
  expect(passages[2]).toEqual({ index: 3, page: null, text: '## Pets\n\nCats are allowed.' });
  expect(await (await fileOf(lease)).text()).toBe(LEASE);
  expect((await api('DELETE', `/api/documents/${lease.id}`)).body).toEqual(lease);
  expect(await listed()).toEqual([]);
});

test('the list is paged, and files of one name are all kept', async () => {
  const ids = [];
  for (const text of ['a', 'b', 'c']) ids.push((await upload('note.txt', text)).id);
  const first = (await api('GET', '/api/documents?limit=2')).body;
  const second = (await api('GET', `/api/documents?limit=2&cursor=${first.nextCursor}`)).body;
  expect(new Set([...first.items, ...second.items].map(({ id }) => id))).toEqual(new Set(ids));
  expect(second.nextCursor).toBeNull();
});

test.each(['utf8', 'utf16le', 'utf16be', 'gb18030'])(
  'text in %s is read, and downloads as it came',
  async (encoding) => {
    const bytes = iconv.encode('押金两个月。\r\n可以养猫。', encoding, { addBOM: true });
    const note = await upload('租约.txt', bytes);
    expect((await opened(note)).passages).toEqual([
      { index: 1, page: null, text: '押金两个月。\n可以养猫。' },
    ]);
    expect(Buffer.from(await (await fileOf(note)).arrayBuffer())).toEqual(bytes);
  },
);

test("a log loses its terminal's colours", async () => {
  const { passages } = await opened(await upload('build.log', '\u001B[32mpassed\u001B[0m'));
  expect(passages[0].text).toBe('passed');
});

test("a PDF's passages know their pages", async () => {
  expect((await opened(await upload('a.pdf', await pdfOf(['First', '', 'Third'])))).passages).toEqual([
    { index: 1, page: 1, text: 'First' },
    { index: 2, page: 3, text: 'Third' },
  ]);
});

test('a Chinese PDF is read, whether its font is embedded or only named', async () => {
  const text = '押金在退租后退还';
  const embedded = await markdownToPdf(text, { title: '', loadPicture: async () => png() });
  for (const bytes of [embedded, pdfInStandardChineseFont(text)])
    expect((await opened(await upload('租约.pdf', bytes))).passages[0].text).toContain(text);
});

test.each([
  ['a.txt', () => Buffer.alloc(0), 'document_empty'],
  ['a.md', () => '\uFEFF \n', 'document_empty'],
  ['a.txt', () => Buffer.alloc(20_000_001, 'a'), 'document_too_large'],
  ['a.docx', () => Buffer.from('504b030414000600', 'hex'), 'document_unsupported'],
  ['a.pdf', () => pdfOf(['']), 'document_scanned'],
  ['a.pdf', () => pdfOf(['Secret'], { userPassword: 'x' }), 'document_encrypted'],
  ['a.pdf', async () => (await pdfOf(['Cut'])).subarray(0, 200), 'document_broken'],
  ['a.png', () => '<html>Sign in</html>', 'document_broken'],
])('%s is refused with its cause (%#)', async (name, bytes, code) => {
  expect((await send(name, await bytes())).body.error).toEqual({
    code,
    message: expect.stringContaining(name),
  });
  expect(await listed()).toEqual([]);
});

test('only a picture is shown inline, and its bytes decide', async () => {
  const { headers } = await fileOf(await upload('photo.html', png()));
  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'image/png',
    expect.stringMatching(/^inline/),
  ]);
  const page = (await fileOf(await upload('../a"\r\nb.svg', '<svg onload="alert(1)"/>'))).headers;
  expect(page.get('content-type')).toBe('text/plain');
  expect(page.get('content-disposition')).toMatch(/^attachment; filename="a b.svg"/);
});

test("text becomes a PDF as it is written, and Markdown with the owner's pictures alone", async () => {
  expect((await printed(await upload('a.txt', '# one *two*\n1. <b>三</b>'))).text).toContain(
    '# one *two*\n1. <b>三</b>',
  );
  const own = await upload('own.png', png());
  const foreign = await saveDocument((await addOwner()).id, 'a.png', await readContent(png(), 'a.png'));
  const markdown = [own, foreign].map(({ id }) => `![photo](/api/documents/${id}/file)`).join('\n\n');
  expect((await printed(await upload('a.md', markdown))).pictures).toBe(1);
  expect((await (await fileOf(own, '?format=pdf')).json()).error.code).toBe('document_not_text');
});

test("another owner's document does not exist", async () => {
  const { id } = await saveDocument(
    (await addOwner()).id,
    'a.md',
    await readContent(Buffer.from(LEASE), 'a.md'),
  );
  expect(await listed()).toEqual([]);
  for (const [method, rest] of [
    ['GET', ''],
    ['GET', '/file'],
    ['DELETE', ''],
  ])
    expect((await api(method, `/api/documents/${id}${rest}`)).status).toBe(404);
});
