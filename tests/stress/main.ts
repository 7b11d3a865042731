/** `npm run stress [-- --only PART --engine ENGINE --scale 0.1]`. docs/reliability.md says what each part shows. */
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { createDatabase } from '../support/postgres';
import { crashes } from './crashes';
import { deadlines } from './deadlines';
import { limits } from './limits';
import { statements } from './statements';
import { streams } from './streams';
import { createTrial, type Trial, within } from './trial';

const BOTH = ['embedded', 'postgres'];
const PARTS = [
  { name: 'crashes', run: crashes, engines: BOTH },
  { name: 'streams', run: streams, engines: ['postgres'] },
  { name: 'statements', run: statements, engines: BOTH },
  { name: 'limits', run: limits, engines: BOTH },
  { name: 'deadlines', run: deadlines, engines: BOTH },
];
const LONGEST_RUN_MS = 30 * 60_000;
const SERVER = process.env.ERRAND_TEST_POSTGRES;

const {
  only,
  engine: onlyOn,
  scale,
} = parseArgs({
  options: { only: { type: 'string' }, engine: { type: 'string' }, scale: { type: 'string', default: '1' } },
}).values;
const runs = PARTS.flatMap((part) => part.engines.map((engine) => ({ ...part, engine }))).filter(
  ({ name, engine }) => name === (only ?? name) && engine === (onlyOn ?? engine),
);

function refuse(message: string) {
  console.error(message);
  process.exit(2);
}
if (runs.length === 0)
  refuse(`Choose from: ${PARTS.map(({ name, engines }) => `${name} (${engines.join(', ')})`).join(', ')}.`);
if (!(Number(scale) > 0 && Number(scale) <= 1)) refuse('Give --scale a number above 0 and up to 1.');
if (!SERVER && runs.some(({ engine }) => engine === 'postgres'))
  refuse('Set ERRAND_TEST_POSTGRES to a scratch Postgres server, or add --engine embedded.');

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
let violations = 0;
let trial: Trial;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void trial.end().finally(() => process.exit(1)));

for (const { name, run, engine } of runs) {
  console.log(`\n${name}, on ${engine}`);
  const database = engine === 'postgres' ? await createDatabase(SERVER) : undefined;
  trial = createTrial(database?.url, Number(scale));
  if (database) trial.atEnd(database.drop);
  await within(LONGEST_RUN_MS, name, run(trial)).catch((error) => trial.check(false, error.stack));
  violations += await trial.end();
}
process.exit(violations === 0 ? 0 : 1);
