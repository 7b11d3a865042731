import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { sectionsOf } from '@/components/chat/sections';

const html = (text) =>
  renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins: [remarkGfm] }, text));

test('paragraphs part, and a list with blank lines stays whole', () => {
  expect(sectionsOf('One\n\n**Two**\n\n1. a\n\n2. b\n\n三')).toEqual([
    'One\n\n',
    '**Two**\n\n1. a\n\n2. b\n\n',
    '三',
  ]);
});

test('the sections of any text read as the whole does', () => {
  const LINES = [
    '',
    '',
    '',
    '',
    '',
    'words',
    '**bold** words',
    '***',
    '# Title',
    '===',
    '- item',
    '* item',
    '2. item',
    '  inside',
    '    code',
    '> quote',
    '| a | b |',
    '|---|---|',
    '```',
    '~~~',
    '<pre>',
    '<!-- note',
    '[link][to]',
    '[to]: /there',
  ];
  const texts = fc
    .array(fc.constantFrom(...LINES), { maxLength: 14, size: 'max' })
    .map((lines) => lines.join('\n'));
  fc.assert(
    fc.property(texts, (text) => {
      expect(sectionsOf(text).map(html).filter(Boolean).join('\n')).toBe(html(text));
    }),
    { numRuns: 1000, seed: 1 },
  );
});
