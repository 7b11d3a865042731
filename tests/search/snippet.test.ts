import { expect, test } from 'vitest';
import { snippet } from '@/lib/search/snippet';

test.each([
  ['## Shop\n\n- milk\n  * [x] eggs\n1. tea\n> jam', 'Shop milk eggs tea jam'],
  ['**Buy** *fresh* ~~old~~ `milk` at [Bo’s](https://example.com)', 'Buy fresh old milk at Bo’s'],
  ['| a | b |\n|:--|--:|\n| milk | 2 |\n\n---\n```sql\nx\n```', 'a b milk 2 x'],
  ['milk 2 * 3 - 1 in my_list_2 --port\n-5 °C', 'milk 2 * 3 - 1 in my_list_2 --port -5 °C'],
])('shows text without its Markdown marks (%#)', (text, shown) => {
  expect(snippet(text, 'milk')).toBe(shown);
});

test('starts and ends on whole words', () => {
  const text = `${'remember afterwards '.repeat(5)}milk ${'strawberries '.repeat(20)}`;
  expect(snippet(text, 'milk')).toMatch(/^…remember afterwards milk( strawberries)+…$/);
});

test.each([
  ['cafe', 'Café'],
  ['art', 'artist'],
  ['牛奶', '牛奶'],
])('is placed where %s was found', (query, found) => {
  expect(snippet(`start ${'filler '.repeat(30)}${found}`, query)).toMatch(new RegExp(`^…filler.* ${found}$`));
});
