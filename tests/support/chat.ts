import { randomUUID } from 'node:crypto';
import { toMessage } from '@/lib/sessions/chunks';
import { api, request } from './api';

export async function readChunks(response) {
  const lines = (await response.text()).split('\n').filter((line) => line.startsWith('data: {'));
  return lines.map((line) => JSON.parse(line.slice('data: '.length)));
}

export const userMessage = (text, id: string = randomUUID()) => ({
  id,
  role: 'user',
  parts: [{ type: 'text', text }],
});

/** A reply as a test wants to look at it. */
const described = (message) => ({
  ...message,
  text: message.parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join(''),
  outputs: message.parts.flatMap((part) => part.output ?? []),
});

/** One session, spoken to through the routes as the page does. */
export function openSession(sessionId: string = randomUUID()) {
  let last;
  const post = (message, trigger?) =>
    request('POST', '/api/chat', { sessionId, message: (last = message), trigger });
  const finish = async (response) => described(await toMessage(await readChunks(await response)));
  return {
    sessionId,
    post,
    finish,
    say: (text) => finish(post(userMessage(text))),
    again: (trigger, text?) => finish(post(text ? userMessage(text, last.id) : last, trigger)),
    stored: async () => (await api('GET', `/api/sessions/${sessionId}/messages`)).body.items.map(described),
  };
}

/** The two scripted steps of one to-do call. */
export const todoCall = (crud, sql, request = 'as asked') => [
  { tool: 'todo', input: { crud, request } },
  { sql },
];
