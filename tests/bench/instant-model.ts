import { setTimeout as sleep } from 'node:timers/promises';
import { chatCompletions } from '../support/model-wire';
import { startServer } from '../support/server';

const SLOW_MS = 50;

/** Answers at once, or after 50 ms to "slow". "todo" gets a tool call, and a request that does not stream gets SQL. */
export function startInstantModel() {
  return startServer(async ({ body: json, response }) => {
    const body = JSON.parse(json);
    if (!body.stream)
      return chatCompletions.whole(
        { id: 'r', text: `INSERT INTO todos (title) VALUES ('Milk')`, calls: [] } as never,
        body,
      );

    const { role, content } = body.messages.at(-1);
    if (content.startsWith('slow')) await sleep(SLOW_MS);
    const call = { id: 'call_1', name: 'todo', input: '{"crud":"c","request":"add milk"}' };
    const answer =
      role === 'user' && content.startsWith('todo')
        ? { calls: [call] }
        : { text: 'Here is a short answer.', calls: [] };
    const { opening, closing } = chatCompletions.stream({ id: 'r', ...answer } as never, body);
    const events = [...opening, ...closing].map(
      (event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
    return undefined;
  });
}
