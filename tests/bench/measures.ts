import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../support/app';
import { LONG_SESSION, SEARCHES, SHORT_SESSION } from './seed';
import { inTurns, median, timeGet, timeTurn } from './timing';

export interface Row {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}

export const ratio = (measure: string, most: number, { ms, baselineMs }): Row => ({
  measure,
  result: `${(ms / baselineMs).toFixed(2)}× (${ms.toFixed(1)} / ${baselineMs.toFixed(1)} ms)`,
  target: `${most}×`,
  met: ms / baselineMs <= most,
});

export async function* againstBare(app: App, bare: string): AsyncGenerator<Row> {
  const both = (rounds, measure) =>
    inTurns(
      rounds,
      () => measure(app.url),
      () => measure(bare),
    );
  const firstToken = (text) => async (origin) => (await timeTurn(origin, text)).firstToken;
  const fifty = async (origin) =>
    median(await Promise.all(Array.from({ length: 50 }, () => firstToken('hello')(origin))));

  yield ratio('First token, 50 at once', 2, await both(6, fifty));
  yield ratio('First token, one stream', 2, await both(100, firstToken('hello')));
  yield ratio('First token, model takes 50 ms', 1.2, await both(30, firstToken('slow')));
  const todoTurn = async (origin) =>
    (await timeTurn(origin, 'todo', { expected: origin === bare ? 'INSERT' : '"applied"' })).total;
  yield ratio('A to-do turn', 3, await both(60, todoTurn));
}

export async function* againstSmall(large: App, small: App): AsyncGenerator<Row> {
  const both = (measure) =>
    inTurns(
      20,
      () => measure(large.url),
      () => measure(small.url),
    );
  const sessions = (measure) =>
    inTurns(
      20,
      () => measure(LONG_SESSION),
      () => measure(SHORT_SESSION),
    );

  yield ratio(
    'Opening 5,000 messages',
    1.5,
    await sessions((id) => timeGet(`${large.url}/api/sessions/${id}/messages`)),
  );
  for (const [kind, words] of Object.entries(SEARCHES)) {
    for (const word of words) {
      yield ratio(
        `Search in 100,000 messages, ${kind} word ${word}`,
        3,
        await both((url) => timeGet(`${url}/api/sessions?q=${word}`)),
      );
    }
  }
  yield ratio('Today view, 100,000 to-dos', 2, await both((url) => timeGet(`${url}/api/todos?view=today`)));

  const quickFirst = (quickCommands) =>
    Promise.all([large, small].map((app) => app.api('PATCH', '/api/settings', { quickCommands })));
  await quickFirst(true);
  yield ratio(
    'Quick command, 100,000 to-dos',
    2,
    await both(async (url) => (await timeTurn(url, "what's on today?", { expected: '"read"' })).total),
  );
  await quickFirst(false);
  yield ratio(
    'Sending in 5,000 messages',
    1.5,
    await sessions(async (sessionId) => (await timeTurn(large.url, 'hello', { sessionId })).firstToken),
  );
}

/** After a page, a to-do turn and a pause. */
export async function idleMemory(app: App, most: number): Promise<Row> {
  await timeGet(app.url);
  await timeTurn(app.url, 'todo');
  await sleep(20_000);
  const megabytes = (Number(execFileSync('ps', ['-o', 'rss=', '-p', `${app.pid()}`])) * 1024) / 1e6;
  return {
    measure: 'Idle memory',
    result: `${megabytes.toFixed(0)} MB`,
    target: `${most} MB`,
    met: megabytes <= most,
  };
}
