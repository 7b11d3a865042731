import { landscapePng } from './png';
import { startServer } from './server';

/** A loopback stand-in for Wikipedia's search, SearXNG and Tavily. Set `text`, or `reply` (JSON, or a status to fail with). */
export async function startSearchServices() {
  const server = await startServer(({ url, body, request, response }) => {
    services.requests.push({ url, headers: request.headers, body: body && JSON.parse(body) });
    if (url.pathname.endsWith('.png')) return void response.end(landscapePng(3));
    const { reply, text, picture } = services;
    if (typeof reply === 'number') return void response.writeHead(reply).end();
    if (reply) return reply;
    const page = { title: 'West Lake', url: 'https://lakes.example/west', content: text, score: 1 };
    if (url.pathname === '/searxng/search') return { results: [{ ...page, img_src: picture }] };
    if (url.pathname === '/tavily/search') return { results: [page], images: [picture] };
    return { query: { pages: [{ title: 'West Lake', extract: text, thumbnail: { source: picture } }] } };
  });
  const services = {
    ...server,
    requests: [],
    reply: undefined,
    text: 'A freshwater lake in Hangzhou, crossed by three causeways.',
    picture: `${server.origin}/lake.png`,
    origins: {
      WIKIPEDIA: `${server.origin}/wikipedia/{lang}`,
      SEARXNG: `${server.origin}/searxng`,
      TAVILY: `${server.origin}/tavily`,
    },
  };
  return services;
}
