import { setTimeout as sleep } from 'node:timers/promises';
import { startApp } from '../support/app';
import { startModelServer } from '../support/model-server';

const PROBE = new URL('./probe.mjs', import.meta.url).href;
const MOST_SHOWN = 20;

export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

export function within<T>(ms: number, what: string, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No end after ${ms / 1000} s: ${what}`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export async function until(what: string, isSo: () => unknown) {
  for (let tries = 0; !(await isSo()); tries++) {
    if (tries === 600) throw new Error(`It never happened: ${what}`);
    await sleep(200);
  }
}

/** In MB, after a garbage collection: `heap` (with buffers), `resident`, and the `peak` of resident since the last call. */
export async function memoryOf(app) {
  const from = app.output().length;
  const report = () => /^memory (.*)\n/m.exec(app.output().slice(from))?.[1];
  process.kill(app.pid(), 'SIGUSR2');
  await until('a report of memory', report);
  return JSON.parse(report());
}

const note = (name: string, value: unknown) =>
  console.log(`  ${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);

/** One part on one engine: what it starts, what it counts, and what it finds wrong. */
export function createTrial(databaseUrl: string | undefined, scale: number) {
  const endings: (() => unknown)[] = [];
  const counts: Record<string, number> = {};
  let violations = 0;
  const atEnd = (ending: () => unknown) => void endings.unshift(ending);

  return {
    databaseUrl,
    /** The share of its rounds that a long part runs. */
    scale,
    atEnd,
    count: (name: string, by = 1) => void (counts[name] = (counts[name] ?? 0) + by),
    note,
    check: (holds: unknown, violation: string) => {
      if (!holds && ++violations <= MOST_SHOWN) console.log(`  VIOLATION: ${violation}`);
    },

    /** The built app, with a model that gives every request to `answer`. */
    async start(answer, { NODE_OPTIONS = '', ...settings }: Record<string, string> = {}) {
      const model = await startModelServer();
      atEnd(() => model.close());
      model.script(function step(body) {
        model.script(step);
        return answer(body);
      });
      const app = await startApp({
        ...(databaseUrl && { DATABASE_URL: databaseUrl }),
        OPENAI_BASE_URL: model.baseUrl,
        OPENAI_MODEL: 'scripted',
        NODE_OPTIONS: `--import=${PROBE} ${NODE_OPTIONS}`,
        ...settings,
      });
      atEnd(() => app.close());
      atEnd(() => violations > 0 && note('the server’s last words', app.output().slice(-2000)));
      return app;
    },

    async end() {
      for (const [name, value] of Object.entries({ ...counts, violations })) note(name, value);
      for (const ending of endings.splice(0)) await ending();
      return violations;
    },
  };
}

export type Trial = ReturnType<typeof createTrial>;
