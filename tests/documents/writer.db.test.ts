import { expect, onTestFinished, test } from 'vitest';
import { config } from '@/lib/config';
import { storeTurn, saveReply } from '@/lib/sessions/turns';
import { LOCAL_OWNER } from '@/lib/settings/store';
import { saveTrip } from '@/lib/travel/store';
import { request } from '../support/api';
import { openSession, userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { png, readPdf } from '../support/pdf';
import { startServer } from '../support/server';
import { sampleTrip } from '../support/trip';
import { listed, opened, upload } from './files';

useDatabase();
const model = useModelServer();

const write = (name, markdown) => ({ tool: 'write_document', input: { name, markdown } });
const print = (name?) => ({ tool: 'make_pdf', input: { name } });
const asWriter = (...steps) =>
  model.script(
    { tool: 'delegate', input: { specialist: 'writer', task: 'Write it' } },
    ...steps,
    { text: 'Written.' },
    { text: 'I saved it.' },
  );
const pdfOf = async ({ id }) =>
  readPdf(await (await request('GET', `/api/documents/${id}/file?format=pdf`)).arrayBuffer());
const texts = async () =>
  Promise.all((await listed()).map(async (document) => (await opened(document)).text));

async function pictureHost() {
  const seen = [];
  const server = await startServer(({ url, response }) => {
    seen.push(url.pathname + url.search);
    response.end(png());
  });
  onTestFinished(() => server.close());
  config().origins.WIKIVOYAGE = server.origin;
  return { seen, origin: server.origin };
}

/** A session in which a tool has returned these pictures. */
async function sessionWith(pictures) {
  const session = openSession();
  const found = {
    type: 'dynamic-tool',
    toolName: 'pictures',
    toolCallId: 'a',
    state: 'output-available',
    input: {},
    output: { pictures },
  };
  const reply = {
    id: 'earlier',
    role: 'assistant',
    parts: [found],
    metadata: { state: 'finished' },
  } as never;
  const leased = { reply, lease: crypto.randomUUID() };
  await storeTurn(LOCAL_OWNER, session.sessionId, userMessage('Find pictures') as never, leased);
  await saveReply(session.sessionId, leased);
  return session;
}

test('writing keeps the earlier text, counts as saved, and doubles nothing when run again', async () => {
  await upload('notes.md', 'Mine');
  const session = openSession();
  asWriter(write('notes', 'First'), write('notes.md', 'Second'));
  const reply = await session.say('Rewrite my notes');
  expect(reply.metadata.nothingSaved).toBeUndefined();
  expect(await texts()).toEqual(['Second', 'Mine']);

  asWriter(write('notes', 'Third'));
  await session.again('regenerate');
  expect(await texts()).toEqual(['Third', 'Mine']);
  expect((await opened((await listed())[0])).passages).toEqual([{ index: 1, page: null, text: 'Third' }]);

  asWriter(write('notes', 'Fourth'));
  await session.say('Once more');
  expect(await texts()).toEqual(['Fourth', 'Third', 'Mine']);
});

test('a long document is read in order, a part at a time', async () => {
  await upload('book.md', Array.from({ length: 14 }, (_, at) => `# ${at + 1}\n\nText`).join('\n\n'));
  asWriter(...[0, 13].map((from) => ({ tool: 'read_document', input: { name: 'book', from } })));
  const [first, second] = (await openSession().say('Read my book')).outputs.filter(
    ({ passages }) => passages,
  );
  expect([first.passages.length, first.next, first.outside]).toEqual([12, 13, true]);
  expect([second.passages.map(({ index }) => index), second.next]).toEqual([[13, 14], undefined]);
});

test("a PDF loads a tool's picture and the owner's, and never one that the model chose", async () => {
  const { origin, seen } = await pictureHost();
  const own = await upload('own.png', png(20, 20));
  const urls = [`${origin}/given.png`, `${origin}/given.png?secret=1`, `/api/documents/${own.id}/file`];
  asWriter(write('西湖', `# 西湖游记\n\n${urls.map((url) => `![图](${url})`).join('\n\n')}`), print('西湖'));
  await (await sessionWith([urls[0]])).say('Write it up as a PDF');

  const [pdf, source] = await listed();
  expect(pdf).toMatchObject({ name: '西湖.pdf', kind: 'pdf' });
  for (const document of [pdf, source])
    expect(await pdfOf(document)).toMatchObject({ pictures: 2, text: expect.stringContaining('西湖游记') });
  expect(new Set(seen)).toEqual(new Set(['/given.png']));
});

test("with no name, the PDF is of the session's trip", async () => {
  const session = await sessionWith([]);
  const plan = sampleTrip('en', (await pictureHost()).origin);
  await saveTrip(LOCAL_OWNER, plan, { sessionId: session.sessionId, turn: 'earlier' });
  asWriter(print(null));
  await session.say('Print that');
  const [pdf] = await listed();
  expect(pdf.name).toBe(`${plan.title}.pdf`);
  expect((await pdfOf(pdf)).text).toContain('Flight ZZ 101');
});

test('what cannot be saved goes back to the model, and a claim of it is marked', async () => {
  asWriter(write('a', ' '), print('missing'), print());
  const { outputs, metadata } = await openSession().say('Make me something');
  expect(outputs.flatMap(({ error }) => error ?? [])).toEqual([
    expect.stringContaining('is empty'),
    expect.stringContaining('No document is called'),
    expect.stringContaining('No trip'),
  ]);
  expect(metadata.nothingSaved).toBe(true);
  expect(await listed()).toEqual([]);
});
