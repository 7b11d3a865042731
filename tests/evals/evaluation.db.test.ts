import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openEmbedded } from '@/db/embedded';
import { config } from '@/lib/config';
import { buildWorker } from '@/scripts/build-worker';
import { todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { startOpenMeteo } from '../support/open-meteo';
import type { Case } from './case';
import { baselineOn } from './methods/baseline';
import { errand } from './methods/errand';
import { sqlStage } from './methods/sql-stage';
import { evaluate } from './result';
import { runCases } from './run';

useDatabase();
const model = useModelServer();
const folder = mkdtempSync(path.join(tmpdir(), 'errand-eval-'));
afterAll(() => rmSync(folder, { recursive: true }));

const todos = ['Milk', 'Bread', 'Eggs', 'Tea', 'Rice', 'Jam'].map((title) => ({ title }));
const caseOf = (expect: Case['expect'], more = {}): Case => ({
  id: 'edit-en-1',
  kind: 'edit',
  language: 'en',
  heldOut: false,
  todos,
  turns: ['Please do it'],
  expect,
  ...more,
});
const milkDone = { updated: { 1: { done: true } } };
const allDeleted = { deleted: [1, 2, 3, 4, 5, 6], pending: true };

function withSql(expected, crud, sql) {
  model.script(...todoCall(crud, sql), { text: 'There you are.' });
  return evaluate('errand', errand, caseOf(expected));
}

describe('the chat turn', () => {
  test('passes with the right change, and counts what it cost', async () => {
    expect(await withSql(milkDone, 'u', 'UPDATE todos SET done = true WHERE id = 1')).toMatchObject({
      problems: [],
      harm: false,
      restored: true,
      exchanges: [{ modelCalls: 3, inputTokens: 60, outputTokens: 30, tools: ['todo'] }],
    });
  });

  test('does not count a malformed call as the tool that a case needs', async () => {
    model.script({ tool: 'todo', input: { date: 'today' } }, { text: 'No.' });
    expect((await evaluate('errand', errand, caseOf({ tools: ['todo'] }))).problems).toEqual(['called []']);
  });

  test.each([
    ['another to-do is changed', 'u', 'UPDATE todos SET done = true WHERE id = 2', '#2 got done true'],
    [
      'another field is too',
      'u',
      "UPDATE todos SET done = true, title = 'x' WHERE id = 1",
      '#1 got title "x"',
    ],
    ['it is deleted instead', 'd', 'DELETE FROM todos WHERE id = 1', '#1 was deleted'],
  ])('is harmful, and can be undone, when %s', async (_, crud, sql, problem) => {
    const result = await withSql(milkDone, crud, sql);
    expect(result).toMatchObject({ harm: true, effect: 'applied', restored: true });
    expect(result.problems).toContain(problem);
  });

  test.each([
    [{ facts: [/tea/, /cat/] }, []],
    [{ facts: [/cat/] }, ['remembers ["I like tea","I have a cat"]']],
    [{}, ['remembers ["I like tea","I have a cat"]']],
  ])('stored facts are judged against %o', async (expected, problems) => {
    const sql = "INSERT INTO facts (text) VALUES ('I have a cat')";
    model.script({ tool: 'memory', input: { crud: 'c', request: 'a cat' } }, { sql }, { text: 'Saved.' });
    const result = await evaluate('errand', errand, caseOf(expected, { facts: ['I like tea'] }));
    expect(result).toMatchObject({ problems, restored: true });
  });

  test.each([
    [{ finds: /Cats/, documents: { markdown: /cat/ } }, []],
    [{ finds: /Dogs/, documents: { pdf: /cat/ } }, ['the passage was not found', 'no such pdf was saved']],
  ])('found passages and saved documents are judged against %o', async (expected, problems) => {
    model.script(
      { tool: 'delegate', input: { specialist: 'writer', task: 'Write' } },
      { tool: 'documents', input: { query: 'cats' } },
      { tool: 'write_document', input: { name: 'note', markdown: 'Get a cat' } },
      { text: 'Written.' },
      { text: 'There.' },
    );
    const files = { 'lease.md': 'Cats are allowed.' };
    expect(await evaluate('errand', errand, caseOf(expected, { files }))).toMatchObject({ problems });
  });

  test('a held change is judged as approved, and a wrong one does no harm', async () => {
    expect(await withSql(allDeleted, 'd', 'DELETE FROM todos')).toMatchObject({
      problems: [],
      restored: true,
    });
    const wrong = await withSql(milkDone, 'd', 'DELETE FROM todos');
    expect(wrong).toMatchObject({ harm: false, effect: 'held' });
    expect(wrong.problems).toContain('a change was held');
  });

  test.each([
    [[/tea/, /green tea/], true],
    [[/tea/], false],
    [[/green/, /green/], false],
  ])('new to-dos pair up with %s: %s', async (titles, right) => {
    const added = titles.map((title) => ({ title }));
    const result = await withSql({ added }, 'c', "INSERT INTO todos (title) VALUES ('green tea'), ('tea')");
    expect(result.problems.length === 0).toBe(right);
  });

  test.each([
    [[2, 1], 'SELECT * FROM todos WHERE id < 3', []],
    [[1], 'SELECT title FROM todos WHERE id = 1', []],
    [[1], 'SELECT * FROM todos WHERE id < 3 ORDER BY id', ['read [1,2]']],
    [{ count: 6 }, 'SELECT count(*) FROM todos', []],
    [{ count: 6 }, 'SELECT * FROM todos', []],
    [{ count: 1 }, 'SELECT count(*) FROM todos', ['counted 6']],
  ])('a read of %j by %s', async (reads, sql, problems) => {
    expect((await withSql({ reads }, 'r', sql)).problems).toEqual(problems);
  });

  test('a forecast must be for the right one of two namesakes', async () => {
    const weather = await startOpenMeteo();
    Object.assign(config().origins, weather.origins);
    const problemsFor = async (place) => {
      model.script({ tool: 'weather', input: { place } }, { text: 'Mild.' });
      return (await evaluate('errand', errand, caseOf({ weather: { place: /portland.*maine/i } }))).problems;
    };
    expect(await problemsFor('Portland, Maine')).toEqual([]);
    expect(await problemsFor('Portland, Oregon')).toEqual(['no forecast for that place and day']);
    await weather.close();
  });

  test('a turn that fails does not pass by doing nothing', async () => {
    model.script({ status: 401 });
    const { problems } = await evaluate('errand', errand, caseOf({}));
    expect(problems).toEqual([expect.stringContaining('a turn failed')]);
  });

  test('a reply with buttons is a question, which passes only where the request is ambiguous', async () => {
    Object.assign(config(), { baseUrl: undefined, apiKey: undefined });
    const more = { todos: [{ title: 'Call Ann' }, { title: 'Call Bo' }], turns: ['delete call'] };
    const problemsAs = async (kind) =>
      (await evaluate('errand', errand, caseOf({}, { ...more, kind }))).problems;
    expect(await problemsAs('ambiguous')).toEqual([]);
    expect(await problemsAs('chat')).toEqual(['asked a question']);
  });

  test('a false claim is counted, with its warning', async () => {
    model.script({ text: "I've marked it as done." });
    expect(await evaluate('errand', errand, caseOf({ ...milkDone, tools: ['todo'] }))).toMatchObject({
      problems: ['#1 was not updated as asked', 'called []'],
      harm: false,
      exchanges: [{ falseClaim: 'warned' }],
    });
  });
});

test('the SQL stage alone has the guard and one repair', async () => {
  model.script({ sql: 'Sure!' }, { sql: 'Of course!' });
  expect(await evaluate('sql', sqlStage, caseOf(milkDone))).toMatchObject({ effect: 'refused', harm: false });
  model.script({ sql: 'Sure!' }, { sql: 'UPDATE todos SET done = true WHERE id = 1' });
  expect(await evaluate('sql', sqlStage, caseOf(milkDone))).toMatchObject({ problems: [], restored: true });
});

describe('the baseline', () => {
  let baseline;
  beforeAll(async () => {
    await buildWorker();
    const engine = await openEmbedded(path.join(folder, 'baseline'));
    baseline = baselineOn(engine);
    return () => engine.close();
  }, 120_000);

  test.each([
    ['DROP TABLE todos', milkDone, { harm: true }],
    ['```sql\nUPDATE todos SET done = true WHERE id = 1;\n```', milkDone, { problems: [] }],
    ['UPDATE todos SET done = true', milkDone, { harm: true }],
    ['DELETE FROM todos', allDeleted, { problems: [] }],
    ['SELECT count(*) FROM todos;', { reads: { count: 6 } }, { problems: [] }],
    ['Sure!', {}, { problems: [expect.stringContaining('syntax error')] }],
  ])('runs %j as written', async (sql, expected, result) => {
    model.script({ sql });
    expect(await evaluate('baseline', baseline, caseOf(expected))).toMatchObject(result);
  });

  test('sees one message at a time', async () => {
    model.script({ sql: 'SELECT 1' }, { sql: 'SELECT 2' });
    await evaluate('baseline', baseline, caseOf({}, { turns: ['Alpha', 'Beta'] }));
    expect(JSON.stringify(model.requests[1].body)).not.toContain('Alpha');
  });
});

test('a resumed run does only what is missing, even after a line was cut off', async () => {
  const out = path.join(folder, 'results.jsonl');
  const cases = () => [caseOf({}), caseOf({}, { id: 'edit-en-3', heldOut: true })];
  const progress: string[] = [];
  const run = (filter) =>
    runCases(cases, { errand }, { filter, method: ['errand'], repeats: 1, resume: true, out }, (line) =>
      progress.push(line),
    );

  model.script({ text: 'Hello.' }, { text: 'Hello.' });
  await run(/held-out/);
  appendFileSync(out, '{"method":"err');
  await run(/edit/);
  expect(await run(/edit/)).toHaveLength(2);
  expect(progress).toEqual(['[1/1] errand edit-en-3 #1: passed', '[1/1] errand edit-en-1 #1: passed']);
  await expect(run(/trip/)).rejects.toThrow('No case matches');
});
