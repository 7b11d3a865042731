/** `npm run bench [-- FILTER]`: the production build against an instant model. docs/performance.md has the method. */
import { rmSync } from 'node:fs';
import { closeDatabase, openDatabase } from '@/db/open';
import { startApp, temporaryFolder } from '../support/app';
import { createDatabase } from '../support/postgres';
import { startInstantModel } from './instant-model';
import { liveUpdate } from './live-update';
import { againstBare, againstSmall, idleMemory, ratio, type Row } from './measures';
import { chatPage } from './page';
import { seed } from './seed';
import { buildBare, startBare, timeBareStart, timeNpmStart } from './starting';
import { inTurns } from './timing';
import { tripPlan } from './trip';

const { ERRAND_TEST_POSTGRES: server } = process.env;
const wanted = new RegExp(process.argv[2] ?? '');
const cleanUps: (() => unknown)[] = [];
function closing<Thing extends { close: () => unknown }>(thing: Thing): Thing {
  cleanUps.push(() => thing.close());
  return thing;
}

const model = closing(await startInstantModel());
const SETTINGS = {
  OPENAI_BASE_URL: `${model.origin}/v1`,
  OPENAI_MODEL: 'bench',
  ERRAND_CONTEXT_TOKENS: '32000',
  ERRAND_RATE_LIMITS: 'off',
  ERRAND_OFFLINE: '1',
};

async function database(engine: string, size?: { todos: number; messages: number }) {
  const dataDir = temporaryFolder();
  const created = engine === 'postgres' ? await createDatabase(server) : undefined;
  cleanUps.push(
    () => rmSync(dataDir, { recursive: true }),
    () => created?.drop(),
  );
  const location = { dataDir, databaseUrl: created?.url };
  await (size ? seed(location, size) : openDatabase(location).then(closeDatabase));
  const settings = { ...SETTINGS, ...(created && { DATABASE_URL: created.url }) };
  return { dataDir, settings, start: async () => closing(await startApp(settings, dataDir)) };
}

const GROUPS: Record<string, (engine: string) => AsyncGenerator<Row>> = {
  async *turns(engine) {
    const app = await (await database(engine)).start();
    yield await idleMemory(app, engine === 'embedded' ? 450 : 200);
    yield* againstBare(app, closing(await startBare(SETTINGS)).url);
  },
  async *sizes(engine) {
    const large = await database(engine, { todos: 100_000, messages: 100_000 });
    const small = await database(engine, { todos: 1000, messages: 10_000 });
    yield* againstSmall(await large.start(), await small.start());
  },
  async *page(engine) {
    if (engine !== 'embedded') return;
    const { dataDir, settings } = await database(engine, { todos: 10, messages: 550 });
    yield* chatPage(settings, dataDir);
  },
  async *news(engine) {
    const { start } = await database(engine);
    const watched = await start();
    yield await liveUpdate(watched, engine === 'postgres' ? await start() : watched);
  },
  async *start(engine) {
    if (engine !== 'embedded') return;
    const { dataDir, settings } = await database(engine);
    const starts = await inTurns(
      3,
      () => timeNpmStart({ ...settings, ERRAND_DATA_DIR: dataDir }),
      () => timeBareStart(dataDir),
    );
    yield ratio('Second npm start', 2, starts);
    yield await tripPlan(settings, dataDir);
  },
};

async function cleanUp(downTo: number) {
  while (cleanUps.length > downTo) await cleanUps.pop()();
}

try {
  buildBare();
  if (!server) console.log('Set ERRAND_TEST_POSTGRES to measure on a Postgres server too.\n');
  console.log('| Engine | Measure | Result | At most | |\n| --- | --- | --- | --- | --- |');
  for (const engine of server ? ['embedded', 'postgres'] : ['embedded']) {
    for (const [name, group] of Object.entries(GROUPS)) {
      if (!wanted.test(`${engine} ${name}`)) continue;
      for await (const { measure, result, target, met } of group(engine)) {
        console.log(`| ${engine} | ${measure} | ${result} | ${target} | ${met ? 'met' : 'missed'} |`);
      }
      await cleanUp(1);
    }
  }
} finally {
  await cleanUp(0);
}
