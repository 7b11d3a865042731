import { randomUUID } from 'node:crypto';

/** A server-sent event stream, read as it comes. `ended` is false if the connection broke. */
function follow(response: Response) {
  const events = [];
  async function read() {
    let rest = '';
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (rest + text).split('\n');
      rest = lines.pop();
      for (const line of lines) if (line.startsWith('data: {')) events.push(JSON.parse(line.slice(6)));
    }
  }
  return {
    status: response.status,
    events,
    ended: read().then(
      () => true,
      () => false,
    ),
    text: () => events.flatMap((event) => (event.type === 'text-delta' ? event.delta : [])).join(''),
    /** How a reply ended: its `state`, and any `error`. */
    outcome: () => events.findLast(({ type }) => type === 'finish')?.messageMetadata,
  };
}

/** A message in a session of its own, unless one is named. */
export const newTurn = (text: string, sessionId: string = randomUUID()) => ({
  sessionId,
  message: { id: randomUUID(), role: 'user', parts: [{ type: 'text', text }] },
});

/** One user of a running Errand, over real HTTP. */
export function connect(url: string, headers = {}) {
  const send = (method: string, route: string, body?: unknown) =>
    fetch(url + route, {
      method,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });

  async function api(method: string, route: string, body?: unknown) {
    const response = await send(method, route, body);
    return { status: response.status, body: await response.json() };
  }

  /** Every page of a list. */
  async function list(route: string, query = {}) {
    const items = [];
    let cursor = '';
    do {
      const search = new URLSearchParams({ ...query, limit: '500', cursor });
      const { status, body } = await api('GET', `${route}?${search}`);
      if (status !== 200) throw new Error(`${route} answered ${status}: ${body.error.message}`);
      items.push(...body.items);
      cursor = body.nextCursor;
    } while (cursor);
    return items;
  }

  return {
    send,
    api,
    list,
    titles: async () => (await list('/api/todos', { view: 'all' })).map(({ title }) => title),
    messages: ({ sessionId }) => list(`/api/sessions/${sessionId}/messages`),
    chat: async (turn, trigger?: string) => follow(await send('POST', '/api/chat', { ...turn, trigger })),
    rejoin: async ({ sessionId }) => follow(await send('GET', `/api/chat/${sessionId}/stream`)),
    news: async () => follow(await send('GET', '/api/events')),
  };
}
