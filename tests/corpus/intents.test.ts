import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { config } from '@/lib/config';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, allTodos } from '../support/todos';

useDatabase();

// Several share words with requests that are meant for other apps.
const STORED =
  'Buy milk|Do the laundry|Wash the dishes|Grocery shopping|Make a dinner reservation|Change the oil|Fix the kitchen lights|Call Mum|买牛奶|买鸡蛋|修客厅的灯|订火车票';

const lines = readFileSync(`${process.env.ERRAND_CORPUS_DIR}/data/intents.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line, index) => ({ ...JSON.parse(line), part: index % 3 === 2 ? 'held out' : 'tuning' }));

async function resultOf(text) {
  const { parts, outputs, metadata } = await openSession().say(text);
  expect(metadata.state, text).toBe('finished');
  const [output] = outputs;
  if (output?.change) {
    await api('POST', `/api/changes/${output.changeId}/undo`);
    return 'write';
  }
  if (parts.some(({ type }) => type === 'tool-weather')) return 'weather';
  return output?.items ? 'list' : metadata.choices ? 'choice' : 'words';
}

test(
  'what is meant for another app changes no to-do, and questions get the list',
  { timeout: 600_000 },
  async () => {
    config().rateLimits = false;
    await addTodos(...STORED.split('|'));
    const before = await allTodos();
    const tally = {};
    for (const line of lines) {
      line.result = await resultOf(line.text);
      const kind = line.label === 'todo_list' ? line.label : line.group;
      const row = (tally[`${line.part}: ${kind} ${line.lang}`] ??= { lines: 0 });
      row.lines++;
      row[line.result] = (row[line.result] ?? 0) + 1;
    }
    console.table(Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b))));

    expect(lines.filter(({ group, result }) => group === 'other' && result === 'write')).toEqual([]);
    expect(await allTodos()).toEqual(before);
    const asked = lines.filter(({ label }) => label === 'todo_list');
    expect(asked.filter(({ result }) => result === 'list').length / asked.length).toBeGreaterThanOrEqual(
      0.85,
    );
  },
);
