import { expect, test } from 'vitest';
import { readTemplates } from '@/lib/wikimedia/wikitext';

test.each([
  ["'''[[Song dynasty|Song]]''' [[art]]", 'Song art'],
  ['{{km|3}} away{{dead link|date=May}}, {{EUR|5}}', '3 km away, EUR 5'],
  ['[https://example.org/?a=b Tickets]<br>here&nbsp;&amp; there', 'Tickets here & there'],
  ['A [[File:a.jpg|thumb|The [[lake]]]]view<!-- | x=y --><ref>Book</ref>', 'A view'],
])('reads %s as plain text', (content, text) => {
  const { fields } = readTemplates(`{{See | content=${content} | lat=1}}`).at(-1);
  expect(Object.fromEntries(fields)).toEqual({ content: text, lat: '1' });
});

test('reads on past a template that is never closed', () => {
  expect(readTemplates('{{see|name=A [[ \n{{eat|name=B}}').map(({ name }) => name)).toEqual(['eat']);
});
