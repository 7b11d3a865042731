import { expect, test } from 'vitest';
import { config } from '@/lib/config';
import { search, switchToTavily, tools, useSearchServices } from './services';

const web = useSearchServices();

test('offers web search only when one is set', () => {
  expect(Object.keys(tools())).toEqual(['wikipedia', 'web_search']);
  config().origins.SEARXNG = 'off';
  expect(Object.keys(tools())).toEqual(['wikipedia']);
  switchToTavily();
  expect(Object.keys(tools())).toEqual(['wikipedia', 'web_search']);
});

test.each([
  ['West Lake & more', 'en'],
  ['西湖', 'zh'],
])('searches Wikipedia for %s in its language', async (query, language) => {
  const { origin, text, picture, requests } = web.services;
  expect(await search('wikipedia', { query })).toEqual({
    status: 'found',
    outside: true,
    sources: [{ title: 'West Lake', url: `${origin}/wikipedia/${language}/wiki/West_Lake`, text }],
    pictures: [picture],
  });
  expect(requests[0].url.searchParams.get('gsrsearch')).toBe(query);
});

test('asks SearXNG for pictures only when they are wanted', async () => {
  const { picture, requests } = web.services;
  expect((await search('web_search')).pictures).toEqual([]);
  expect((await search('web_search', { pictures: true })).pictures).toEqual([picture]);
  expect(requests.map(({ url }) => url.searchParams.get('categories'))).toEqual(['general', 'images']);
});

test('sends Tavily its key in a header, and names the setting when it is refused', async () => {
  switchToTavily();
  expect((await search('web_search', { pictures: true })).pictures).toEqual([web.services.picture]);
  expect(web.services.requests).toMatchObject([
    { headers: { authorization: 'Bearer made-up' }, body: { include_images: true } },
  ]);
  web.services.reply = 401;
  expect((await search('web_search')).error.message).toContain('TAVILY_API_KEY');
});

test('keeps a few web addresses, with known fields of bounded length', async () => {
  const odd = ['javascript:alert(1)', 'data:text/html,x', 'https://me:secret@a.example/', 'nowhere', null, 7];
  const good = [0, 0, 1, 2, 3, 4, 5].map((n) => `https://a.example/(${n})`);
  const content = `a\0b ${'长'.repeat(5000)}`;
  web.services.reply = {
    results: [...odd, ...good].map((url) => ({ url, img_src: url, content, extra: 1 })),
  };
  const urls = [0, 1, 2, 3, 4].map((n) => `https://a.example/%28${n}%29`);
  const { sources, pictures } = await search('web_search', { pictures: true });
  expect(sources).toEqual(urls.map((url) => ({ title: 'a.example', url, text: `a b ${'长'.repeat(595)}…` })));
  expect(pictures).toEqual(urls);
});

test.each([
  ['web_search', { results: [] }, 'empty'],
  ['web_search', { results: [], unresponsive_engines: [['bing', 'timeout']] }, 'search_engines_silent'],
  ['web_search', 403, 'searxng_json_off'],
  ['web_search', { error: 'No query' }, 'service_bad_reply'],
  ['wikipedia', { batchcomplete: true }, 'empty'],
  ['wikipedia', 500, 'service_down'],
])('%s tells nothing found from a failure: %j is %s', async (name, reply, expected) => {
  web.services.reply = reply;
  const { status, error } = await search(name);
  expect(status === 'failed' ? error.code : status).toBe(expected);
});
