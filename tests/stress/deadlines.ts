/** The limits in minutes, on the real clock: a model that never stops writing. It mostly waits. */
import { LIMITS } from '@/lib/limits';
import { connect, newTurn } from '../support/client';
import { chatCompletions } from '../support/model-wire';
import { startServer } from '../support/server';
import { type Trial, within } from './trial';

const PLAN = { id: 'call_1', name: 'plan', input: JSON.stringify({ steps: [{ key: 'a', task: 'Think' }] }) };

function neverFinish({ body: text, response }) {
  const body = JSON.parse(text);
  const write = (events) => events.forEach((event) => response.write(`data: ${JSON.stringify(event)}\n\n`));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (text.includes('a long plan') && body.tools?.some((tool) => tool.function.name === 'plan')) {
    const { opening, closing } = chatCompletions.stream({ id: 'plan', calls: [PLAN] }, body);
    write([...opening, ...closing].filter((event) => typeof event !== 'string'));
    return void response.end();
  }
  const { opening } = chatCompletions.stream({ id: 'more', text: 'and so on ', calls: [] }, body);
  const writing = setInterval(() => write(opening), 5000);
  response.on('close', () => clearInterval(writing));
}

export async function deadlines(trial: Trial) {
  const model = await startServer(neverFinish);
  trial.atEnd(() => model.close());
  const app = await trial.start(undefined, { OPENAI_BASE_URL: `${model.origin}/v1` });
  const user = connect(app.url);

  async function pass(name: 'turn' | 'plan') {
    const { ms } = LIMITS[name];
    const turn = newTurn(`This will be a long ${name}`);
    // A plan can be silent for longer than `fetch` waits, so the end is read from the stored reply.
    await user.chat(turn);
    await new Promise((resolve) => setTimeout(resolve, ms));
    await within(30_000, name, (await user.rejoin(turn)).ended);
    const { error } = (await user.messages(turn))[1].metadata;
    trial.check(error?.message.includes(` ${ms / 60_000} minutes`), `A ${name} did not end at its limit`);
    trial.note(`minutes of a ${name}`, error?.message);
  }
  await Promise.all([pass('turn'), pass('plan')]);
}
