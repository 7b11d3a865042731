import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Temporal } from 'temporal-polyfill';
import { nowIn } from '@/lib/dates/now';
import { type Method, TIME_ZONE } from './attempt';
import type { Case } from './case';
import type { Options } from './options';
import { evaluate, type Result } from './result';

/** A last line with no end was cut off as it was written. */
function readResults(file: string): Result[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

const toLine = (result: Result) => `${JSON.stringify(result)}\n`;

/** Runs what the file lacks, storing each result as it comes. Returns all that the file then holds. */
export async function runCases(
  cases: (today: Temporal.PlainDate) => Case[],
  methods: Record<string, Method>,
  options: Pick<Options, 'filter' | 'method' | 'repeats' | 'resume'> & { out: string },
  progress: (line: string) => void,
): Promise<Result[]> {
  const { filter, repeats, out, resume } = options;
  // Built afresh for each attempt, because a long run passes midnight.
  const current = () => cases(nowIn(TIME_ZONE).toPlainDate());
  const chosen = current().filter(
    ({ id, heldOut }) => filter.test(id) || filter.test(heldOut ? 'held-out' : 'tuning'),
  );
  if (chosen.length === 0) throw new Error(`No case matches ${filter}.`);

  const results = resume ? readResults(out) : [];
  mkdirSync(path.dirname(out), { recursive: true });
  writeFileSync(out, results.map(toLine).join(''));

  const keyOf = ({ method, id, repeat }) => `${method} ${id} #${repeat}`;
  const done = new Set(results.map(keyOf));
  // One method after the other, so that the server's prefix cache hits.
  const waiting = Array.from({ length: repeats }, (_, index) => index + 1)
    .flatMap((repeat) =>
      options.method.flatMap((method) =>
        chosen.filter(methods[method].appliesTo).map(({ id }) => ({ method, id, repeat })),
      ),
    )
    .filter((job) => !done.has(keyOf(job)));

  for (const [index, job] of waiting.entries()) {
    const testCase = current().find(({ id }) => id === job.id)!;
    const result = await evaluate(job.method, methods[job.method], testCase, job.repeat);
    results.push(result);
    appendFileSync(out, toLine(result));
    const verdict = `${result.harm ? 'HARM: ' : ''}${result.problems[0] ?? 'passed'}`;
    progress(`[${index + 1}/${waiting.length}] ${keyOf(job)}: ${verdict}`);
  }
  return results;
}
