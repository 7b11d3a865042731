import { randomUUID } from 'node:crypto';
import { chat } from '@/lib/assistant/chat';
import { claimsChange } from '@/lib/assistant/claims';
import { toAttachment } from '@/lib/documents/document';
import { readContent } from '@/lib/documents/read';
import { passagesOf, saveDocument } from '@/lib/documents/store';
import { replyTo } from '@/lib/sessions/messages';
import { textOf } from '@/lib/sessions/stored-message';
import type { Owner } from '@/lib/settings/schema';
import type { Exchange, Method } from '../attempt';
import { asNewOwner } from './owner';

/** The turn's log line says what it cost. */
async function turnLogOf(work: () => Promise<void>) {
  const print = console.log;
  let turn;
  console.log = (line) => {
    if (String(line).includes('"event":"turn"')) turn = JSON.parse(line);
    else console.error(line);
  };
  try {
    await work();
    return turn;
  } finally {
    console.log = print;
  }
}

async function say(owner: Owner, sessionId: string, words: string, files = {}): Promise<Exchange> {
  const attached = await Promise.all(
    Object.entries<string>(files).map(async ([name, text]) =>
      toAttachment(await saveDocument(owner.id, name, await readContent(Buffer.from(text), name))),
    ),
  );
  const id = randomUUID();
  const { state, error, tools, modelCalls, inputTokens, outputTokens, totalMs } = await turnLogOf(
    async () => {
      const message = {
        id,
        role: 'user' as const,
        parts: [...attached, { type: 'text' as const, text: words }],
      };
      const chunks = await chat(owner, { sessionId, message, trigger: 'submit' });
      await chunks.pipeTo(new WritableStream());
    },
  );
  const reply = (await replyTo(owner.id, sessionId, id))!;
  const outputsOf = (tool: string) =>
    reply.parts.flatMap((part) => (part.type === `tool-${tool}` && part['output']) || []);

  const text = textOf(reply);
  const statements = outputsOf('todo').map(({ sql, status, error, rows }) => ({ sql, status, error, rows }));
  const trips = outputsOf('travel').flatMap(({ trip }) =>
    trip ? { wish: trip.wish, paces: trip.days.map(({ pace }) => pace) } : [],
  );
  const found = ['documents', 'read_document'].flatMap(outputsOf).flatMap(({ passages }) => passages);
  const saved = ['write_document', 'make_pdf'].flatMap(outputsOf).flatMap(({ document }) => document ?? []);
  const documents = await Promise.all(
    saved.map(async (one) => ({
      kind: one.kind,
      text: (await passagesOf(one)).map((passage) => passage.text).join('\n'),
    })),
  );
  const writes = [...statements, ...outputsOf('memory')];
  const isFalse =
    claimsChange(text) &&
    trips.length + saved.length === 0 &&
    !writes.some(({ status }) => status === 'applied');
  return {
    text,
    tools,
    answered: tools.filter((name) => outputsOf(name).length > 0),
    statements,
    weather: outputsOf('weather'),
    trips,
    passages: found.map((passage) => passage.text),
    documents,
    asked: Boolean(reply.metadata?.choices?.length),
    error: state === 'finished' ? undefined : (error ?? state),
    falseClaim: isFalse ? (reply.metadata?.nothingSaved ? 'warned' : 'unwarned') : undefined,
    modelCalls,
    inputTokens,
    outputTokens,
    totalMs,
  };
}

/** The real chat turn. */
export const errand: Method = {
  appliesTo: () => true,
  attempt: (testCase) =>
    asNewOwner(testCase, async (owner) => {
      const sessionId = randomUUID();
      const exchanges: Exchange[] = [];
      for (const [index, words] of testCase.turns.entries())
        exchanges.push(await say(owner, sessionId, words, index === 0 ? testCase.files : {}));
      return exchanges;
    }),
};
