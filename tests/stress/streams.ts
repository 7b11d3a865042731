/** Many users' replies, all open at the same moment. */
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../support/client';
import { askToNote, takeNote } from './note-taker';
import { memoryOf, times, type Trial, until } from './trial';

const [USERS, STREAMS_EACH] = [50, 4];
/** The first wave also compiles hot code, which stays. What later waves leave behind would be a leak. */
const WAVES = 3;
const MOST_LEFT_MB = 15;
/** V8 gives memory back to the system only after it has been idle for a while. */
const REST_MS = 120_000;
/** Some of the peak stays with the process, outside V8's heap. */
const MOST_GROWTH = 1.5;

const usersIn = (value: unknown) => new Set(JSON.stringify(value).match(/\buser\d+(?=-)/g));

async function signUp(app) {
  async function enter(door: string, name: string, pass: object) {
    const account = { name, email: `${name}@example.com`, password: 'correct horse battery', ...pass };
    const response = await connect(app.url).send('POST', `/api/auth/${door}`, account);
    if (!response.ok) throw new Error(await response.text());
    const [cookie] = response.headers.getSetCookie()[0].split(';');
    return { name, asked: [], ...connect(app.url, { cookie }) };
  }
  const users = [await enter('setup', 'user0', { code: /Set-up code: (\S+)/.exec(app.output())[1] })];
  while (users.length < USERS) {
    const { invitation } = (await users[0].api('POST', '/api/invitations')).body;
    users.push(await enter('join', `user${users.length}`, { invitation }));
  }
  return users;
}

export async function streams(trial: Trial) {
  const { check, count, note } = trial;
  let held: Promise<void>;
  const app = await trial.start(
    (body) => {
      count('prompts');
      check(usersIn(body).size === 1, `One prompt held ${[...usersIn(body)].join(' and ')}`);
      const step = takeNote(body);
      return 'text' in step ? { ...step, wait: held } : step;
    },
    // Fifty people would not all join from one address in one minute.
    { ERRAND_ACCOUNTS: 'on', ERRAND_RATE_LIMITS: 'off' },
  );
  const users = await signUp(app);
  const pages = await Promise.all(users.map((user) => user.news()));

  async function ask(user, title: string) {
    const turn = askToNote(title);
    user.asked.push(title);
    return { user, title, turn, reply: await user.chat(turn) };
  }

  async function wave(number: number) {
    let release;
    held = new Promise((resolve) => (release = resolve));
    const turns = await Promise.all(
      users.flatMap((user) => times(STREAMS_EACH, (n) => ask(user, `${user.name}-${number}-${n}`))),
    );
    const isHeld = ({ title, reply }) =>
      reply.text() === `Noted ${title}.` || reply.outcome() || reply.status !== 200;
    await until('every reply is mid-stream', () => turns.every(isHeld));
    note(`wave ${number}, streams open at once`, turns.filter(({ reply }) => !reply.outcome()).length);
    note(`wave ${number}, MB while open`, await memoryOf(app));

    await Promise.all(
      users.map(async (stranger, index) => {
        const { turn } = turns[((index + 1) % USERS) * STREAMS_EACH];
        check((await stranger.rejoin(turn)).status === 404, `${stranger.name} reached another's stream`);
      }),
    );
    release();
    for (const { user, title, reply } of turns) {
      const isFinished = (await reply.ended) && reply.outcome()?.state === 'finished';
      check(isFinished && reply.text() === `Noted ${title}.`, `${title}: ${JSON.stringify(reply.outcome())}`);
      check([...usersIn(reply.events)].join() === user.name, `The stream of ${title} held another's text`);
      count('turns');
    }
    const after = await memoryOf(app);
    note(`wave ${number}, MB after`, after);
    return after.heap;
  }

  async function atRest(when: string) {
    await sleep(REST_MS);
    const memory = await memoryOf(app);
    note(`MB at rest, ${when}`, memory);
    return memory.resident;
  }

  // One turn loads the code, which stays.
  const first = await ask(users[0], 'user0-first');
  await first.reply.ended;
  const before = await atRest('before');
  const heaps = [];
  for (let number = 1; number <= WAVES; number++) heaps.push(await wave(number));
  check(heaps.at(-1) - heaps[0] <= MOST_LEFT_MB, `The heap grew with each wave: ${heaps.join(', ')} MB`);

  const growth = (await atRest('after')) / before;
  check(growth <= MOST_GROWTH, `Resident memory stayed at ${growth.toFixed(2)} times its start`);

  for (const [index, { name, asked, titles, list }] of users.entries()) {
    const own = await titles();
    check(
      own.length === asked.length && asked.every((title) => own.includes(title)),
      `${name} has the wrong to-dos`,
    );
    const sessions = await list('/api/sessions');
    const areOwn = sessions.length === asked.length && [...usersIn(sessions)].join() === name;
    check(areOwn, `${name} has the wrong sessions`);
    const news = pages[index].events.filter(({ topic }) => topic === 'changes').length;
    check(news === asked.length, `${name} heard of ${news} changes, and made ${asked.length}`);
  }
  check(!/fault|_failed/.test(app.output()), 'The server logged a fault');
}
