import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPassages } from '@/lib/documents/passages';

const texts = (text) => toPassages([text], { numbered: false }).map((passage) => passage.text);
const ink = (text) => text.replace(/\s/g, '');

test('a heading begins a passage, and stays with what it heads', () => {
  expect(texts('# A\n\n## B\n\none\n\ntwo\n\n## C\nthree')).toEqual([
    '# A\n\n## B\n\none\n\ntwo',
    '## C\nthree',
  ]);
});

test('long prose is cut between sentences', () => {
  const cut = texts('押金在退租后十四天内退还。'.repeat(100));
  expect(cut.length).toBeGreaterThan(3);
  for (const text of cut) expect(text).toMatch(/^押金.*。$/);
});

test('passages are short and whole characters, and lose nothing', () => {
  const run = fc.tuple(
    fc.constantFrom('a', '中', '🙂', 'b ', '. ', '。', '\n', '\n\n', '\n# h\n'),
    fc.nat(700),
  );
  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const text = runs.map(([piece, times]) => piece.repeat(times)).join('');
      const cut = texts(text);
      expect(ink(cut.join(''))).toBe(ink(text));
      expect(cut.filter((one) => Buffer.byteLength(one) > 1800 || !one.isWellFormed())).toEqual([]);
    }),
  );
});
