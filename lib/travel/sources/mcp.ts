/** Just enough of MCP's streamable HTTP to call one tool, over the client that every other service uses. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import manifest from '@/package.json';
import { AppError, isAppError } from '../../errors';
import { callService } from '../../http/client';
import type { Reply, ServiceRequest } from '../../http/client-send';
import { singleton } from '../../singleton';

const PROTOCOL = '2025-06-18';
const HANDSHAKE_MS = 4000;

type Server = Pick<ServiceRequest, 'service' | 'url' | 'signal' | 'timeoutMs'>;

interface Session {
  headers: Record<string, string>;
  /** Settles when `notifications/initialized` has been answered, and is then removed. */
  announcing?: Promise<unknown>;
}

const sessions = singleton('mcpSessions', () => new Map<string, Promise<Session>>());

const messageSchema = z.object({ result: z.unknown().optional(), error: z.unknown().optional() });
const greetingSchema = z.object({
  protocolVersion: z
    .string()
    .regex(/^[\w.-]+$/)
    .catch(PROTOCOL),
});
const resultSchema = z.object({
  isError: z.boolean().nullish(),
  structuredContent: z.unknown().optional(),
  content: z.array(z.object({ text: z.string().optional() })).default([]),
});

const eventData = (stream: string) =>
  stream
    .split(/\r?\n\r?\n/)
    .map((event) => [...event.matchAll(/^data:(.*)$/gm)].map(([, data]) => data).join('\n'))
    .filter((data) => data.trim());

/** A stream may carry progress and logs before the answer. */
function resultOf({ headers, bytes }: Reply, service: string): unknown {
  const text = bytes.toString();
  const answer = (headers.get('content-type')?.includes('event-stream') ? eventData(text) : [text])
    .map((json) => messageSchema.parse(JSON.parse(json)))
    .find(({ result, error }) => result ?? error);
  if (!answer) throw new AppError('service_bad_reply', { service });
  if (answer.error) throw new AppError('search_failed', { service });
  return answer.result;
}

function post<T>(server: Server, headers: Session['headers'], message: object, read: (reply: Reply) => T) {
  return callService(
    {
      ...server,
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body: JSON.stringify({ jsonrpc: '2.0', ...message }),
      // Pictures can come inline.
      maxBytes: 10_000_000,
    },
    read,
  );
}

/** Takes no signal: a session is shared, so one plan that stops must not fail another. */
async function open({ service, url }: Server): Promise<Session> {
  const server = { service, url, timeoutMs: HANDSHAKE_MS };
  const clientInfo = { name: 'Errand', version: manifest.version };
  const params = { protocolVersion: PROTOCOL, capabilities: {}, clientInfo };
  const session: Session = await post(
    server,
    {},
    { id: randomUUID(), method: 'initialize', params },
    (reply) => {
      const { protocolVersion } = greetingSchema.parse(resultOf(reply, service));
      const id = reply.headers.get('mcp-session-id');
      return { headers: { 'mcp-protocol-version': protocolVersion, ...(id && { 'mcp-session-id': id }) } };
    },
  );
  session.announcing = post(server, session.headers, { method: 'notifications/initialized' }, () => null)
    .catch(() => null)
    .finally(() => delete session.announcing);
  return session;
}

function sessionWith(server: Server, expired?: Promise<Session>): Promise<Session> {
  const kept = sessions.get(server.url);
  if (kept && kept !== expired) return kept;
  const opening = open(server);
  sessions.set(server.url, opening);
  opening.catch(() => sessions.delete(server.url));
  return opening;
}

/** The tool's data. A text block can hold instructions for a model, so only the JSON in it is read. */
function dataOf(reply: Reply, service: string): unknown {
  const { isError, structuredContent, content } = resultSchema.parse(resultOf(reply, service));
  const json = content
    .map(({ text = '' }) => text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))
    .find(Boolean);
  // A failure may be nothing but a plain sentence.
  if (isError || !(structuredContent ?? json)) throw new AppError('search_failed', { service });
  return structuredContent ?? JSON.parse(json ?? '');
}

/** `timeoutMs` covers the handshake too. */
export async function callTool<T>(
  server: Server & { timeoutMs: number },
  tool: { name: string; arguments: object },
  schema: z.ZodType<T>,
): Promise<T> {
  server.signal?.throwIfAborted();
  const deadline = performance.now() + server.timeoutMs;
  const call = ({ headers }: Session) =>
    post(
      { ...server, timeoutMs: Math.max(1, deadline - performance.now()) },
      headers,
      { id: randomUUID(), method: 'tools/call', params: tool },
      (reply) => schema.parse(dataOf(reply, server.service)),
    );

  const opening = sessionWith(server);
  let session = await opening;
  // The call does not wait for the notification, which saves a round trip. If it overtook it, it is made again.
  const early = session.announcing !== undefined;
  try {
    return await call(session);
  } catch (error) {
    if (!isAppError(error) || !session.headers['mcp-session-id']) throw error;
    const rejected = error.values.status === 400 || error.values.status === 404;
    if (!rejected && !(early && error.code === 'search_failed')) throw error;
    if (!early) session = await sessionWith(server, opening);
    await session.announcing;
    return call(session);
  }
}
