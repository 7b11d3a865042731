import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chatCompletions, responses } from './model-wire';
import { startServer } from './server';

interface Reply {
  text?: string;
  tool?: string;
  /** A string is sent as it is, so it can be broken JSON. */
  input?: unknown;
  tools?: { tool: string; input: unknown }[];
  /** Text, in answer to a request that must offer no tools. */
  sql?: string;
  reasoning?: string;
  /** Why the server ended the reply, in place of `stop`. Chat Completions only. */
  finish?: 'length' | 'content_filter';
  /** An error reply. The SDK tries a 429 or a 5xx three times, so script three; it need not wait between them. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** An event stream, sent as it is. */
  raw?: string;
  /** After the text: drop the connection. */
  cut?: boolean;
  /** After the text: wait until the client leaves, which sets the request's `left`. */
  hang?: boolean;
  /** After the text: wait for this, then finish. */
  wait?: Promise<unknown>;
}

export type Step = Reply | ((body) => Reply | Promise<Reply>);

const PROTOCOLS = { '/v1/chat/completions': chatCompletions, '/v1/responses': responses };
const JSON_TYPE = { 'content-type': 'application/json' };
const STREAM_TYPE = { 'content-type': 'text/event-stream' };
const MODELS = ['scripted', 'scripted-small'];

const encode = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const events = (list) => list.map((event) => `data: ${encode(event)}\n\n`);
const callsOf = (step) => step.tools ?? (step.tool ? [step] : []);

function mismatch(step, offered) {
  if (step.sql !== undefined && offered.length > 0) return 'expected a request for SQL, but it offered tools';
  const missing = callsOf(step).find(({ tool }) => !offered.includes(tool));
  return missing && `the step calls ${missing.tool}, but the request offered [${offered}]`;
}

async function play(step, protocol, body, response) {
  if (step.status) {
    response.writeHead(step.status, { ...JSON_TYPE, 'retry-after-ms': '1', ...step.headers });
    return response.end(encode(step.body ?? { error: { message: `Scripted ${step.status}` } }));
  }
  if (step.raw !== undefined) return response.writeHead(200, STREAM_TYPE).end(step.raw);

  const calls = callsOf(step).map(({ tool, input = {} }) => ({
    id: `call_${randomUUID().slice(0, 8)}`,
    name: tool,
    input: encode(input),
  }));
  const answer = {
    id: randomUUID(),
    text: step.sql ?? step.text,
    reasoning: step.reasoning,
    finish: step.finish,
    calls,
  };
  const stream = body.stream && protocol.stream(answer, body);
  const whole = encode(protocol.whole(answer, body));
  const opening = stream ? events(stream.opening) : [whole.slice(0, 1)];
  const closing = stream ? events(stream.closing) : [whole.slice(1)];

  response.writeHead(200, stream ? STREAM_TYPE : JSON_TYPE);
  for (const piece of opening) await new Promise((resolve) => response.write(piece, resolve));
  if (step.hang) return;
  await step.wait;
  // A FIN, because a reset could overtake the text.
  if (step.cut) return response.socket?.end();
  response.end(closing.join(''));
}

/** A model that says what it is scripted to, over real HTTP. Anything off the script is a 400, and fails `verify`. */
export async function startModelServer() {
  const steps: Step[] = [];
  const faults: string[] = [];
  /** Each request for a completion. */
  const requests: { path: string; headers; body; left: boolean }[] = [];
  /** Each GET /models. */
  const listings: { headers }[] = [];

  const server = await startServer(async ({ url, body: text, request: { headers }, response }) => {
    if (url.pathname === '/v1/models') {
      listings.push({ headers });
      return { object: 'list', data: MODELS.map((id) => ({ id, object: 'model' })) };
    }
    try {
      const protocol = PROTOCOLS[url.pathname];
      if (!protocol) throw new Error(`nothing is served at ${url.pathname}`);
      const body = JSON.parse(text);
      const request = { path: url.pathname, headers, body, left: false };
      requests.push(request);
      void once(response, 'close').then(() => (request.left = !response.writableEnded));

      const refusal = protocol.refusal(body);
      if (refusal) throw new Error(`invalid request: ${refusal}`);
      const next = steps.shift();
      if (!next) throw new Error(`unexpected call: ${encode((body.messages ?? body.input).at(-1))}`);
      const step = typeof next === 'function' ? await next(body) : next;
      const problem = mismatch(step, protocol.toolNames(body));
      if (problem) throw new Error(problem);
      await play(step, protocol, body, response);
    } catch (error) {
      faults.push(error.message);
      if (!response.headersSent) response.writeHead(400, JSON_TYPE);
      response.end(encode({ error: { message: error.message, type: 'invalid_request_error' } }));
    }
  });

  return {
    baseUrl: `${server.origin}/v1`,
    requests,
    listings,
    script(...more: Step[]) {
      steps.push(...more);
    },
    /** Throws unless the script was followed to its end, and starts afresh. */
    verify() {
      const unused = steps.splice(0).map((step) => `unused step: ${encode(step) ?? 'a function'}`);
      const problems = [...faults.splice(0), ...unused];
      requests.length = 0;
      listings.length = 0;
      if (problems.length > 0) throw new Error(`The scripted model:\n${problems.join('\n')}`);
    },
    close: () => server.close(),
  };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;
