import { describe, expect, test } from 'vitest';
import { config } from '@/lib/config';
import { saveConnection } from '@/lib/models/store';
import { openSession, todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { streamOf } from '../support/model-wire';
import { addTodos, titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const DONE = { text: 'Done.' };
const insert = (title) => ({ sql: `INSERT INTO todos (title) VALUES ('${title}')` });
const input = (request) => ({ crud: 'c', request });
const printed = (request) => JSON.stringify({ name: 'todo', arguments: input(request) });
const call = (fields, text, name = 'todo') => ({
  tool_calls: [{ ...fields, function: { name, arguments: text } }],
});
const adding = (request, fields = {}) => call(fields, JSON.stringify(input(request)));
const toolParts = ({ parts }) => parts.filter((part) => part.toolCallId !== undefined);
const reasoning = ({ parts }) => parts.filter(({ type }) => type === 'reasoning').map(({ text }) => text);
const lastRequest = () => JSON.stringify(model.requests.at(-1).body);

/** The reply as it was stored. */
async function reply(...steps) {
  const session = openSession();
  model.script(...steps);
  await session.say('Go on');
  return (await session.stored()).at(-1);
}

describe('tool-call chunks', () => {
  const inPieces = (request, id) => [
    call({ id }, ''),
    { tool_calls: [{ id: '', function: { arguments: JSON.stringify(input(request)) } }] },
  ];

  test.each([
    [
      'no index',
      [streamOf([...inPieces('Milk', 'a'), ...inPieces('Tea', 'b')]), insert('Milk'), insert('Tea')],
    ],
    ['no index and no id', [streamOf([adding('Milk'), adding('Tea')]), insert('Milk'), insert('Tea')]],
    [
      'empty ids',
      [
        streamOf([adding('Milk', { index: 0, id: '' }), adding('Tea', { index: 1, id: '' })]),
        insert('Milk'),
        insert('Tea'),
      ],
    ],
    [
      'one id in every step',
      ['Milk', 'Tea'].flatMap((title) => [
        streamOf([adding(title, { index: 0, id: 'call_0' })]),
        insert(title),
      ]),
    ],
  ])('two calls with %s both run and are stored apart', async (_, steps) => {
    const calls = toolParts(await reply(...steps, DONE));
    expect(calls.map((part) => part.input)).toEqual([input('Milk'), input('Tea')]);
    expect(new Set(calls.map((part) => part.toolCallId).filter(Boolean)).size).toBe(2);
    expect((await titles()).sort()).toEqual(['Milk', 'Tea']);
  });

  test.each(['', 'null', '"{}"'])('the arguments %j mean none', async (text) => {
    const stored = await reply(streamOf([call({ index: 0, id: 'a' }, text, 'weather')]), DONE);
    expect(toolParts(stored)).toMatchObject([{ state: 'output-available', input: {} }]);
  });

  test('a number in quotes is read by the tool’s schema, and a string of digits stays one', async () => {
    const stored = await reply({ tool: 'weather', input: { days: '3', date: '2020' } }, DONE);
    expect(toolParts(stored)[0].input).toEqual({ days: 3, date: '2020' });
  });
});

describe('reasoning', () => {
  test.each([
    ['custom', '"reasoning_content":"Hmm."'],
    ['ollama', '"reasoning":"Hmm."'],
    ['openai', '"encrypted_content":"sealed"'],
  ] as const)('goes back to %s within a turn, after Retry and in a later turn', async (provider, sent) => {
    Object.assign(config(), { baseUrl: undefined, model: undefined });
    await saveConnection({ provider, baseUrl: model.baseUrl, model: 'gpt-5.4-mini' });
    const session = openSession();
    const thinking = { reasoning: 'Hmm.', tool: 'todo', input: input('Milk') };
    model.script(thinking, insert('Milk'), { status: 400 }, DONE, DONE);

    expect((await session.say('Add milk')).metadata.state).toBe('failed');
    expect(lastRequest()).toContain(sent);
    expect((await session.again('retry')).metadata.state).toBe('finished');
    expect(lastRequest()).toContain(sent);
    await session.say('Thanks');
    expect(lastRequest()).toContain(sent);
    expect(await titles()).toEqual(['Milk']);
  });

  test.each([
    ['a field called reasoning', [{ reasoning: 'Hmm.' }, 'Hi.'], ['Hmm.'], 'Hi.'],
    ['tags split across chunks', Array.from('\n<think>Hmm.\n</think>\n\nHi.'), ['Hmm.'], 'Hi.'],
    ['an empty thought', Array.from('<think>\n\n</think>\n\nHi.'), [], 'Hi.'],
    ['a call that is only thought of', [`<think>${printed('Milk')}</think>Hi.`], [printed('Milk')], 'Hi.'],
    ['a copied tool result', Array.from('<tool_response>Saved.</tool_response>\nHi.'), ['Saved.'], 'Hi.'],
    [
      'a copied date after a thought',
      ['<think>Hmm.</think>\n<con', 'text>Now</context>Hi.'],
      ['Hmm.Now'],
      'Hi.',
    ],
    ['an answer that starts like a tag', Array.from('<think>Hmm.</think><co'), ['Hmm.'], '<co'],
    ['a tag in the answer', Array.from('Use <think>a</think>.'), [], 'Use <think>a</think>.'],
  ])('is told from the answer, with %s', async (_, deltas, thoughts, text) => {
    const stored = await reply(streamOf(deltas));
    expect([reasoning(stored), stored.text]).toEqual([thoughts, text]);
  });

  test.each([
    [[`<think>${insert('Wrong').sql}</think>\n${insert('Milk').sql}`], 'Milk'],
    [[`It's like\n\`\`\`sql\n${insert('Wrong').sql}\n\`\`\`\n</think>\n${insert('Milk').sql}`], 'Milk'],
    [[`<think>\`\`\`sql\n${insert('Wrong').sql}\n\`\`\``, insert('Milk').sql], 'Milk'],
    [[`<context>Now</context> ${insert('Wrong').sql}</think>\n${insert('Milk').sql}`], 'Milk'],
    [[`<tool_response></think>${insert('Wrong').sql}</tool_response>${insert('Milk').sql}`], 'Milk'],
    [[`<context>Xi'an</context>${insert('Fix </think>').sql}`], 'Fix </think>'],
    [[insert('Fix <think>a</think>').sql], 'Fix <think>a</think>'],
    [[insert('Fix </think>').sql], 'Fix </think>'],
    [[insert(printed('Milk')).sql], printed('Milk')],
  ])('is never taken for SQL, nor SQL for it: %j', async (answers, title) => {
    await reply(todoCall('c', '')[0], ...answers.map((sql) => ({ sql })), DONE);
    expect(await titles()).toEqual([title]);
  });
});

describe('a call printed as text', () => {
  test.each([
    (title) => `<tool_call>\n${printed(title)}\n</tool_call>\n`,
    (title) => `${printed(title).replace('arguments', 'parameters')}\n`,
    (title) => `\`\`\`json\n${printed(title)}\n\`\`\`\n`,
    (title) => `[TOOL_REQUEST]${printed(title)}[END_TOOL_REQUEST]`,
    (title) => `[TOOL_CALLS][${printed(title)}]`,
    (title) =>
      `<tool_call>\n<function=todo>\n<parameter=crud>\nc\n</parameter>\n<parameter=request>\n${title}\n</parameter>\n</function>\n</tool_call>`,
  ])('runs, and only the prose is shown (%#)', async (print) => {
    const step = streamOf(Array.from(`On it. ${print('Milk')}${print('Tea')}`));
    const stored = await reply(step, insert('Milk'), insert('Tea'), DONE);
    expect(stored.text).toBe('On it. Done.');
    expect(toolParts(stored).map((part) => part.input)).toEqual([input('Milk'), input('Tea')]);
    expect((await titles()).sort()).toEqual(['Milk', 'Tea']);
  });

  test.each([
    '<tool_call>{"name": "todo", "arguments": {"crud": "c", "requ',
    "<tool_call>{'name': 'todo'}</tool_call>",
    '{"name": "todo", "arguments": {"crud": "drop"}}',
    '{"name": "add_todo", "arguments": {"title": "Milk"}}',
    '<function=weather><parameter=place>Par',
  ])('fails as a call, each time, when it is %s', async (text) => {
    const stored = await reply({ text }, { text }, { text: 'Sorry.' });
    const failed = { state: 'output-error' };
    expect([stored.text, toolParts(stored)]).toMatchObject(['Sorry.', [failed, failed]]);
  });

  test('runs once when the server also parsed it', async () => {
    await reply(streamOf([printed('Milk'), adding('Milk')]), insert('Milk'), DONE);
    expect(await titles()).toEqual(['Milk']);
  });

  test('does not run when the stream then fails', async () => {
    const stored = await reply({ text: `On it. ${printed('Milk')}`, cut: true });
    expect([stored.text, stored.metadata.error.code, await titles()]).toEqual([
      'On it. ',
      'model_stream_cut',
      [],
    ]);
  });
});

test.each([
  ['model_failed', { error: { code: 502, message: 'Upstream died' }, choices: [{ delta: {} }] }],
  ['model_quota', { error: 'Insufficient balance' }],
])('an error inside a 200 stream is %s, and the text before it is kept', async (code, ending) => {
  expect(await reply(streamOf(['Well <'], ending))).toMatchObject({
    text: 'Well <',
    metadata: { state: 'failed', error: { code } },
  });
});

test('an error in the nested model’s 200 reply is explained', async () => {
  const refusal = { status: 200, body: { error: { message: 'Insufficient credits' } } };
  expect((await reply(todoCall('c', '')[0], refusal)).metadata.error.code).toBe('model_quota');
});

test('a model without tools is named, and Retry works with another', async () => {
  const session = openSession();
  model.script({ status: 400, body: { error: { message: 'scripted does not support tools' } } }, DONE);
  expect((await session.say('Hi')).metadata.error).toMatchObject({
    code: 'model_no_tools',
    message: expect.stringMatching(/scripted.*Choose a model with tool calling/),
  });
  config().model = 'better';
  expect(await session.again('retry')).toMatchObject({ text: 'Done.', metadata: { state: 'finished' } });
  expect(model.requests[1].body.model).toBe('better');
});

describe.each(['length', 'content_filter'])('a reply that the server ends with %s', (finish) => {
  const deleting = { tool: 'todo', input: { crud: 'd', request: 'Delete tea' } };
  const cut = { sql: 'DELETE FROM todos', finish };

  test('is not run as SQL, however valid the rest is', async () => {
    await addTodos('Milk', 'Tea');
    const whole = { sql: "DELETE FROM todos WHERE title = 'Tea'" };
    await reply(deleting, cut, whole, DONE);
    expect(await titles()).toEqual(['Milk']);
    expect(model.requests[2].body.messages.at(-1).content).toContain('cut off');
  });

  test('fails the call when the repair is cut too', async () => {
    await addTodos('Milk');
    const stored = await reply(deleting, cut, cut, { text: 'That failed.' });
    expect(toolParts(stored)).toMatchObject([{ output: { status: 'failed' } }]);
    expect(await titles()).toEqual(['Milk']);
  });

  test('keeps its words, and says that it is not whole', async () => {
    const { parts } = await reply({ text: 'First you take the', finish });
    expect(parts.flatMap(({ text }) => text ?? [])).toEqual([
      'First you take the',
      expect.stringContaining('cut this reply short'),
    ]);
  });
});
