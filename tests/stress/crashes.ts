/** `kill -9` in the middle of panel writes and chat turns, again and again on one database. */
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../support/client';
import { askToNote, takeNote } from './note-taker';
import { times, type Trial, until } from './trial';

const ROUNDS = 50;
const WRITERS = 3;

type PanelTodo = { title: string; mayBe: string[] };
type ChatTurn = { title: string; request: object; reply?: object };

/** Adds, edits and deletes until the server dies. A to-do `mayBe` as last acknowledged, or as last asked for. */
async function usePanel(user, name: string, { todos, changes }) {
  for (let number = 0; ; number++) {
    const todo = { title: `${name}-${number}`, mayBe: ['absent'] };
    todos.push(todo);
    async function write(state: string, method: string, route: string, fields?: object) {
      todo.mayBe.push(state);
      const { status, body } = await user.api(method, route, fields);
      if (status >= 300) throw new Error(`${method} ${route} answered ${status}`);
      todo.mayBe = [state];
      changes.push(body.change.id);
      return body.todo;
    }
    const { id } = await write('added', 'POST', '/api/todos', { title: todo.title, notes: 'added' });
    await write('edited', 'PATCH', `/api/todos/${id}`, { notes: 'edited' });
    if (number % 2) await write('absent', 'DELETE', `/api/todos/${id}`);
  }
}

async function useChat(user, name: string, { turns, changes }) {
  for (let number = 0; ; number++) {
    const title = `${name}-${number}`;
    const turn = { title, request: askToNote(title), reply: undefined };
    turns.push(turn);
    turn.reply = await user.chat(turn.request);
    const isWhole = await turn.reply.ended;
    changes.push(...turn.reply.events.flatMap(({ output }) => output?.changeId ?? []));
    if (!isWhole) return;
    if (turn.reply.outcome()?.state !== 'finished') throw new Error(`The turn ${title} failed`);
  }
}

async function checkTurn({ check, count }: Trial, user, { title, request, reply }, forgotten: Set<string>) {
  const stored = () => user.messages(request).catch(() => []);
  await until(`${title} ends`, async () => (await stored())[1]?.metadata.state !== 'running');
  const [asked, answer] = await stored();
  if (reply) {
    count('messages acknowledged');
    check(asked?.id === request.message.id, `The message ${title} was lost`);
  }
  if (reply?.outcome()) {
    const isKept = answer?.parts.some(({ text }) => text === reply.text());
    return check(isKept && answer.metadata.state === 'finished', `The reply to ${title} was lost`);
  }

  count('turns cut short and retried');
  if (answer?.metadata.state === 'interrupted') {
    const hasWritten = (await user.list('/api/todos', { q: title })).some((todo) => todo.title === title);
    const hasReceipt = answer.parts.some(({ output }) => output?.status === 'applied');
    check(hasWritten === hasReceipt, `The receipts of ${title} do not match what it did`);
    if (hasWritten) {
      count('of those, cut after their write, which the model then repeated');
      forgotten.add(title);
    }
  }
  await (
    await user.chat(request, 'retry')
  ).ended;
  const after = await stored();
  check(after.length === 2 && after[1].metadata.state === 'finished', `Retry did not finish ${title}`);
}

export async function crashes(trial: Trial) {
  const { check, count } = trial;
  const forgotten = new Set<string>();
  let onStatement: (() => void) | undefined;
  function answer(body) {
    const step = takeNote(body, forgotten);
    if ('sql' in step) onStatement?.();
    return step;
  }
  const app = await trial.start(answer, { ERRAND_RATE_LIMITS: 'off' });
  const user = connect(app.url);
  const sent = { todos: [] as PanelTodo[], turns: [] as ChatTurn[], changes: [] as string[] };

  for (let round = 0; round < ROUNDS * trial.scale; round++) {
    let isKilled = false;
    const goal = sent.turns.length + WRITERS + 1 + (round % 3);
    const writers = times(WRITERS, (writer) => [
      usePanel(user, `panel-${round}-${writer}`, sent),
      useChat(user, `chat-${round}-${writer}`, sent),
    ])
      .flat()
      .map((writing) => writing.catch((error) => check(isKilled, error.message)));
    await until('turns finish', () => sent.turns.length >= goal);
    // Every other kill is aimed at the moment when a turn writes.
    if (round % 2) await new Promise<void>((resolve) => (onStatement = resolve));
    await sleep(Math.random() * 200);
    isKilled = true;
    await app.stop('SIGKILL');
    await Promise.all(writers);
    await app.restart();
    count('kills');
  }

  for (const turn of sent.turns) await checkTurn(trial, user, turn, forgotten);

  const todos = await user.list('/api/todos', { view: 'all' });
  const named = (title: string) => todos.filter((todo) => todo.title === title);
  for (const { title } of sent.turns)
    check(named(title).length === 1, `${title} is there ${named(title).length} times`);
  for (const { title, mayBe } of sent.todos) {
    const [todo, double] = named(title);
    check(!double, `${title} was doubled`);
    check(mayBe.includes(todo?.notes ?? 'absent'), `${title} should be ${mayBe.join(' or ')}`);
    count('panel writes cut short', mayBe.length - 1);
  }

  const journal = await user.list('/api/changes');
  const recorded = new Set(journal.map(({ id }) => id));
  for (const id of sent.changes) check(recorded.has(id), `The change ${id} was lost`);
  count('changes acknowledged', sent.changes.length);
  const net = journal.flatMap(({ rows }) => rows).reduce((sum, row) => sum + !row.before - !row.after, 0);
  check(net === todos.length, `The journal adds up to ${net} to-dos, and there are ${todos.length}`);
}
