import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from './server';
import { flights, hotels, leftTickets, plan, stationList } from './transport-replies';

// A loopback stand-in for Transitous, 12306, Kiwi.com and trivago. It follows their contracts, with made-up data.

const toolResult = (data) => ({
  structuredContent: data,
  content: [{ type: 'text', text: JSON.stringify(data) }],
});

/**
 * `env` points a process at this server, and `origins` can be assigned to `config().origins`.
 * `overrides[name]` is an HTTP status to fail with, or a function of the reply and the search that changes the reply
 * (for an MCP server, the tool's result). The names are `transitous`, `railChina`, `kiwi` and `trivago`.
 * Kiwi answers as a stream and wants a session; trivago answers in JSON and has none.
 */
export async function startTransportServices() {
  const requests: (URL & { rpc? })[] = [];
  const overrides: Record<string, number | ((reply, search) => unknown)> = {};
  const sessions = new Set();
  const settings = { delayMs: 0, stations: stationList() };

  function mcp({ id, method, params }, { request, response, change }, kiwi) {
    if (method === 'initialize' && kiwi) {
      const session = randomUUID();
      sessions.add(session);
      response.setHeader('mcp-session-id', session);
    } else if (kiwi && !sessions.has(request.headers['mcp-session-id'])) return 404;
    if (id === undefined) return 202;
    const result =
      method === 'initialize'
        ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} } }
        : change(toolResult((kiwi ? flights : hotels)(params.arguments)), params.arguments);
    if (typeof result === 'number') return result;
    const message = { jsonrpc: '2.0', id, result };
    if (!kiwi) return message;
    response.setHeader('content-type', 'text/event-stream');
    return [{ jsonrpc: '2.0', method: 'notifications/message' }, message]
      .map((event) => `event: message\r\ndata: ${JSON.stringify(event)}\r\n\r\n`)
      .join('');
  }

  function railChina({ pathname, searchParams }, { request, response, change }) {
    if (pathname.endsWith('/station_name.js')) return settings.stations;
    if (pathname.endsWith('/init')) {
      response.setHeader('set-cookie', ['JSESSIONID=made-up; Path=/otn', 'route=1; Path=/']);
      return "<script>var CLeftTicketUrl = 'leftTicket/queryG';</script>";
    }
    if (request.headers.cookie !== 'JSESSIONID=made-up; route=1') return 403;
    return change(leftTickets(searchParams), searchParams);
  }

  const server = await startServer(async ({ url, body, request, response }) => {
    const rpc = body ? JSON.parse(body) : undefined;
    requests.push(Object.assign(url, { rpc }));
    await sleep(settings.delayMs);
    const [, name] = url.pathname.split('/');
    const change = overrides[name] ?? ((reply) => reply);
    const call = { request, response, change };
    const answers = {
      transitous: () => (call.change as Function)(plan(url.searchParams), url.searchParams),
      railChina: () => railChina(url, call),
      kiwi: () => mcp(rpc, call, true),
      trivago: () => mcp(rpc, call, false),
    };
    const answer = typeof change === 'number' ? change : (answers[name]?.() ?? 404);
    if (typeof answer === 'object') return answer;
    if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(answer);
    return undefined;
  });
  const origins = {
    TRANSITOUS: `${server.origin}/transitous`,
    RAIL_CHINA: `${server.origin}/railChina`,
    KIWI: `${server.origin}/kiwi`,
    TRIVAGO: `${server.origin}/trivago`,
  };
  const env = Object.fromEntries(Object.entries(origins).map(([name, url]) => [`ERRAND_URL_${name}`, url]));
  return Object.assign(settings, server, { requests, overrides, sessions, origins, env });
}
