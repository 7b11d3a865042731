import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { search, switchToTavily, useSearchServices } from '../research/services';

const web = useSearchServices();

test('reads a recorded Tavily search into short sources', async () => {
  const file = `${process.env.ERRAND_CORPUS_DIR}/services/samples/tavily/search.json`;
  const recorded = JSON.parse(readFileSync(file, 'utf8'));
  switchToTavily();
  web.services.reply = recorded;
  const { status, sources } = await search('web_search');
  expect(status).toBe('found');
  expect(sources.map(({ url }) => url)).toEqual(recorded.results.slice(0, 5).map(({ url }) => url));
  for (const source of sources) {
    expect(Object.keys(source)).toEqual(['title', 'url', 'text']);
    expect(source.text).toMatch(/^.{20,600}$/u);
  }
});
