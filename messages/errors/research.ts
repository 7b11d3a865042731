import type { ErrorCatalogue } from '../catalogue';

export const researchErrors = {
  searxng_json_off: {
    status: 502,
    en: 'SearXNG refused the search. Add “json” to search.formats in its settings.yml, then restart it.',
    zh: 'SearXNG 拒绝了搜索。请在它的 settings.yml 中把“json”加入 search.formats，然后重启它。',
  },
  search_engines_silent: {
    status: 502,
    en: 'The search engines behind SearXNG did not answer. Try again in a few minutes.',
    zh: 'SearXNG 使用的搜索引擎没有响应，请过几分钟再试。',
  },
  tavily_key_refused: {
    status: 502,
    en: 'Tavily did not accept the key. Check TAVILY_API_KEY.',
    zh: 'Tavily 不接受这个密钥，请检查 TAVILY_API_KEY。',
  },
} satisfies ErrorCatalogue;
