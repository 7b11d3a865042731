/** Each limit, passed tenfold, by an app whose heap is capped. */
import { LIMITS } from '@/lib/limits';
import { connect, newTurn } from '../support/client';
import { slowStatement } from '../support/statements';
import { memoryOf, times, type Trial, within } from './trial';

const HEAP_MB = 256;
/** Buffers and the embedded database live outside the heap, so the growth of the whole process is held too. */
const GROWTH_MB = 400;
/** This catches a refusal that never comes. How soon one comes depends on the machine. */
const HANG_MS = 60_000;

const tenfold = (limit: number) => 'x'.repeat(limit * 10);
const todo = (fields: object) => JSON.stringify({ title: 'Too much', ...fields });
const file = () => Buffer.alloc(LIMITS.documentBytes * 10, 'x');
/** With no Content-Length to refuse it by. */
const unannounced = (bytes: Buffer) => new Blob([bytes]).stream();

/** The limit, its route, a body ten times too large, and what the refusal must say. */
const REQUESTS: [string, string, () => BodyInit, RegExp][] = [
  ['message', '/api/chat', () => JSON.stringify(newTurn(tenfold(LIMITS.messageCharacters))), /32,000/],
  ['title', '/api/todos', () => todo({ title: tenfold(LIMITS.titleCharacters) }), /title.*\b1,?000\b/],
  ['notes', '/api/todos', () => todo({ notes: tenfold(LIMITS.notesCharacters) }), /notes.*\b10,?000\b/],
  ['tags', '/api/todos', () => todo({ tags: times(LIMITS.tags * 10, String) }), /tags.*\b20\b/],
  ['JSON body', '/api/todos', () => todo({ notes: tenfold(LIMITS.jsonBodyBytes) }), /\b1 MB/],
  ['upload', '/api/documents?name=big.txt', file, /20 MB/],
  ['import', '/api/import?name=big.txt', file, /20 MB/],
  ['imported to-dos', '/api/import?name=many.txt', () => 'A task\n'.repeat(500_000), /50,000/],
  ['upload of unknown length', '/api/documents?name=big.txt', () => unannounced(file()), /20 MB/],
];

const ROWS = LIMITS.rowsForModel * 10;

/** The limit, a statement that passes it, and what the model must be told. */
const STATEMENTS: [string, string, RegExp][] = [
  ['rows for a model', 'SELECT id FROM todos', /more/],
  ['statement length', `SELECT '${tenfold(LIMITS.statementCharacters)}'`, /8000 characters/],
  ['statement time', slowStatement, /2 seconds/],
];

const calling = (crud: string, request: string) => ({ tool: 'todo', input: { crud, request } });
const isOffered = (body, name: string) => body.tools?.some((tool) => tool.function.name === name);

async function passRequests({ check, note }: Trial, url: string, user) {
  for (const [name, route, body, says] of REQUESTS) {
    const sending = fetch(url + route, { method: 'POST', body: body(), duplex: 'half' } as RequestInit);
    const response = await within(HANG_MS, name, sending);
    const { error } = await response.json();
    check([413, 422].includes(response.status) && says.test(error.message), `${name} was not named`);
    note(name, `${response.status} ${error?.message}`);
  }
  for (const route of ['/api/todos', '/api/sessions', '/api/documents', '/api/changes'])
    check((await user.list(route)).length === 0, `Something refused was stored in ${route}`);
}

async function passStatements({ check, note }: Trial, user, model) {
  async function ask(crud: string, sql: string) {
    let told: string;
    model.answer = (body) => {
      if (!body.tools) return { sql };
      told = body.messages.findLast(({ role }) => role === 'tool')?.content;
      return told ? { text: 'So it is.' } : calling(crud, 'as asked');
    };
    const reply = await user.chat(newTurn('See to my list, would you'));
    await reply.ended;
    return { told, output: reply.events.findLast((event) => event.output)?.output };
  }
  for (let added = 0; added < ROWS; added += 200)
    await ask('c', `INSERT INTO todos (title) VALUES ${times(200, (n) => `('Row ${added + n}')`).join()}`);
  check((await user.titles()).length === ROWS, 'The rows to read were not added');

  for (const [name, sql, says] of STATEMENTS) {
    const { told, output } = await within(HANG_MS, name, ask('r', sql));
    check(says.test(told) && (output.rows ?? []).length <= LIMITS.rowsForModel, `${name} was not named`);
    note(name, output.error ?? `${output.rows.length} rows, more: ${output.more}`);
  }
}

/** A model that would go on for ten times its steps. */
async function passSteps({ check, note }: Trial, user, model) {
  const plan = { tool: 'plan', input: { steps: times(10, (n) => ({ key: `k${n}`, task: `Part ${n}` })) } };
  for (const name of ['turn', 'plan'] as const) {
    const limit = LIMITS[name].steps;
    let steps = 0;
    model.answer = (body) => {
      if (JSON.stringify(body.messages[0]).includes('PostgreSQL')) return { sql: `SELECT ${steps}` };
      if (++steps === 1 && name === 'plan') return plan;
      const goesOn = isOffered(body, 'todo') && steps < limit * 10;
      return goesOn ? calling('r', `look ${steps}`) : { text: 'That is as far as I got.' };
    };
    await (
      await user.chat(newTurn('Keep looking at my list'))
    ).ended;
    check(steps <= limit && steps > limit / 2, `A ${name} took ${steps} steps`);
    note(`steps of a ${name}`, `ended after ${steps}`);
  }
}

async function passTurns({ check, note }: Trial, user, model) {
  async function sendAll(turns: object[]) {
    const answers = await Promise.all(turns.map((turn) => user.send('POST', '/api/chat', turn)));
    const refusals = answers.filter(({ ok }) => !ok);
    const errors = await Promise.all(refusals.map(async (answer) => (await answer.json()).error));
    return { started: answers.filter(({ ok }) => ok), errors };
  }

  model.answer = () => ({ text: 'One moment', hang: true });
  const { sessionId } = newTurn('');
  const one = await sendAll(times(10, () => newTurn('All at once', sessionId)));
  const isBusy = one.errors.every(({ code }) => code === 'session_busy');
  check(one.started.length === 1 && isBusy, `${one.started.length} turns ran in one session`);
  note('turns in a session', `${one.started.length} ran, ${one.errors.length} × ${one.errors[0]?.code}`);
  await user.api('POST', `/api/chat/${sessionId}/stop`);
}

async function passRate({ check, note }: Trial, user, model) {
  model.answer = () => ({ text: 'Hello.' });
  const limit = LIMITS.turnsPerMinute;
  const before = (await user.list('/api/sessions')).length;
  const answers = await Promise.all(
    times(limit * 10, async () => {
      const response = await user.send('POST', '/api/chat', newTurn('Good morning to you'));
      return { status: response.status, text: await response.text() };
    }),
  );
  const ran = answers.filter(({ status }) => status === 200).length;
  const refused = answers.filter(({ status, text }) => status === 429 && text.includes(`${limit} a minute`));
  check(ran === limit && ran + refused.length === answers.length, `${ran} turns ran in a minute`);
  check((await user.list('/api/sessions')).length === before + ran, 'A refused turn was stored');
  note('turns a minute', `${ran} ran, ${refused.length} × 429`);
}

export async function limits(trial: Trial) {
  const model = { answer: undefined };
  const app = await trial.start((body) => model.answer(body), {
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
    ERRAND_CONTEXT_TOKENS: '32000',
    ERRAND_RATE_LIMITS: 'off',
  });
  const user = connect(app.url);
  async function underCap(name: string, work: () => Promise<void>) {
    const before = await memoryOf(app);
    await work();
    const { peak } = await memoryOf(app);
    trial.check(peak - before.resident < GROWTH_MB, `Memory grew from ${before.resident} to ${peak} MB`);
    trial.note(`resident MB before ${name}, and at their peak`, [before.resident, peak]);
  }

  await underCap('the sizes', async () => {
    await passRequests(trial, app.url, user);
    for (const pass of [passStatements, passSteps, passTurns]) await pass(trial, user, model);
  });
  // Only now are turns counted, so that the minute starts empty.
  await app.restart({ settings: { ERRAND_RATE_LIMITS: 'on' } });
  await underCap('the rate', () => passRate(trial, user, model));
}
