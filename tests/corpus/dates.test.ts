import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTodo } from '@/lib/todos/parse';

const lines = readFileSync(`${process.env.ERRAND_CORPUS_DIR}/data/dates.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const english = lines.filter(({ lang }) => lang === 'en');

function isRight({ text, now, lang, expect: answer }) {
  const { dueDate, dueTime } = parseTodo(
    text,
    { timeZone: 'UTC', locale: lang === 'en' ? 'en-US' : 'zh-CN' },
    { now },
  );
  return (answer.anyOf ?? [answer]).some(
    ({ date = dueDate, time = dueTime }) => date === dueDate && time === dueTime,
  );
}

test.each([
  ['English', english, 0.8],
  ['Chinese', lines.filter(({ lang }) => lang !== 'en'), 0.9],
])('dates are read in %s', (name, sample, target) => {
  const right = sample.filter(isRight).length;
  console.info(`${name}: ${right}/${sample.length}`);
  expect(right / sample.length).toBeGreaterThanOrEqual(target);
});
