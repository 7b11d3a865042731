import { AsyncLocalStorage } from 'node:async_hooks';
import type { SQL } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pg-proxy';
import type { Engine, Query, Run } from './engine';

interface State {
  engine?: Engine;
  /** By statement. */
  names: Map<string, string>;
  /** `run` is cleared when the transaction ends, for work that began inside it and outlives it. */
  transactions: AsyncLocalStorage<{ run?: Run }>;
}

// Next gives instrumentation, routes and pages each their own copy of this module.
const state: State = ((globalThis as { errandDatabase?: State }).errandDatabase ??= {
  transactions: new AsyncLocalStorage(),
  names: new Map(),
});

export function setEngine(engine: Engine | undefined): void {
  state.engine = engine;
}

export function engine(): Engine {
  if (!state.engine) throw new Error('The database is not open.');
  return state.engine;
}

/** Runs in the surrounding `transaction`, if there is one. */
export function query<Row>(request: Query): Promise<Row[]> {
  const run = state.transactions.getStore()?.run;
  return (run ? run(request) : engine().withConnection((own) => own(request))) as Promise<Row[]>;
}

/** Postgres text cannot hold a NUL. */
const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '') : value);

/** A list of ids makes a statement of each length, so their number needs a bound. */
const MOST_PREPARED = 400;
const LONGEST_PREPARED = 4000;

function nameOf(text: string): string | undefined {
  const { names } = state;
  if (!names.has(text) && names.size < MOST_PREPARED && text.length < LONGEST_PREPARED)
    names.set(text, `s${names.size}`);
  return names.get(text);
}

export const db = drizzle(
  async (text, params, method) => ({
    rows: await query({ text, name: nameOf(text), params: params.map(storable), asArrays: method === 'all' }),
  }),
  { casing: 'snake_case' },
);

export async function execute<Row>(statement: SQL): Promise<Row[]> {
  return (await db.execute(statement)) as Row[];
}

const quoteLiteral = (value: string) => `E'${value.replace(/['\\]/g, '$&$&')}'`;

/** Postgres settings that last until the transaction ends. */
export type LocalSettings = Record<string, string>;

const setStatements = (settings: LocalSettings) =>
  Object.entries(settings)
    .map(([name, value]) => `SET LOCAL ${name} = ${quoteLiteral(value)};`)
    .join(' ');

export async function setLocal(settings: LocalSettings): Promise<void> {
  await query({ text: setStatements(settings), script: true });
}

/**
 * Every query made while `work` runs joins the transaction, so none can wait on the embedded database's
 * only connection from inside it. A nested call is a savepoint.
 */
export function transaction<T>(work: () => Promise<T>, settings: LocalSettings = {}): Promise<T> {
  async function between(run: Run, begin: string, commit: string, rollback: string): Promise<T> {
    const scope: { run?: Run } = { run };
    try {
      await run({ text: `${begin}; ${setStatements(settings)}`, script: true });
      // A Drizzle query starts when it is awaited, so that must happen inside the scope.
      const result = await state.transactions.run(scope, async () => await work());
      await run({ text: commit, script: true });
      return result;
    } catch (error) {
      // If the connection is gone so is the transaction, and the first error is the one to tell.
      await run({ text: rollback, script: true }).catch(() => {});
      throw error;
    } finally {
      scope.run = undefined;
    }
  }

  const outer = state.transactions.getStore()?.run;
  return outer
    ? between(outer, 'SAVEPOINT nested', 'RELEASE nested', 'ROLLBACK TO nested; RELEASE nested')
    : engine().withConnection((run) => between(run, 'BEGIN', 'COMMIT', 'ROLLBACK'));
}

/** Tables under row-level security show no rows outside this. */
export function asOwner<T>(owner: { id: string; timeZone: string }, work: () => Promise<T>): Promise<T> {
  return transaction(work, { 'errand.owner': owner.id, timezone: owner.timeZone });
}

/** A read that needs no parameter, in one round trip where `asOwner` takes three. A script is a transaction. */
export function readAsOwner<Row>(owner: string, statement: string): Promise<Row[]> {
  return query({ text: `${setStatements({ 'errand.owner': owner })} ${statement}`, script: true });
}
