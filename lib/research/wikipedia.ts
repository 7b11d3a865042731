import { hasChinese } from '../text/chinese';
import { pageUrl, queryPages, type Wiki } from '../wikimedia/client';
import { type Hits, MAX_RESULTS } from './findings';

/** The opening of each article that matches, from the edition in the query's language. */
export async function searchWikipedia(query: string, signal: AbortSignal): Promise<Hits> {
  const wiki: Wiki = { site: 'Wikipedia', language: hasChinese(query) ? 'zh' : 'en' };
  const pages = await queryPages(
    wiki,
    {
      generator: 'search',
      gsrsearch: query,
      gsrlimit: MAX_RESULTS,
      prop: 'extracts|pageimages',
      exintro: 1,
      explaintext: 1,
      exlimit: 'max',
      pithumbsize: 500,
    },
    signal,
  );
  return {
    sources: pages.map(({ title, extract }) => ({ title, url: pageUrl(wiki, title), text: extract })),
    pictures: pages.map(({ thumbnail }) => thumbnail?.source),
  };
}
