/** PGlite on a thread of its own, so that a slow statement cannot block the server. Built to `dist/`. */
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { type Extension, parse, PGlite, protocol } from '@electric-sql/pglite';
import { CHANNEL, type DatabaseError, parsers, type Query } from './engine';

export type WorkerRequest = Query | 'close';
export type WorkerReply = { rows: unknown[] } | { error: DatabaseError & { severity?: string } };

/**
 * PGlite connects as a superuser, whom row-level security ignores. Errand steps down to an ordinary role,
 * and takes away `set_config`, with which one SELECT could name another owner.
 */
const STEP_DOWN = `
  DO $$ BEGIN
    IF to_regrole('errand') IS NULL THEN
      CREATE ROLE errand CREATEROLE;
      EXECUTE format('GRANT CREATE ON DATABASE %I TO errand', current_database());
      REVOKE EXECUTE ON FUNCTION set_config(text, text, boolean) FROM PUBLIC;
    END IF;
  END $$;
  SET ROLE errand;
  SET timezone = 'UTC';`;

const reply = (message: WorkerReply) => parentPort?.postMessage(message);

/** Postgres aborts when it cannot write its log. PGlite would swallow that and spin for ever. */
const exitOnAbort: Extension = {
  name: 'exit on abort',
  setup: async (_, options: object) => ({ emscriptenOpts: { ...options, onAbort: () => process.exit(1) } }),
};

/** The system caches the same files, so Postgres's own 128 MB would mostly hold a second copy. */
const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=32MB'];

const { folder, notifications } = workerData as { folder: string; notifications: MessagePort };
const database = await PGlite.create(folder, { parsers, startParams, extensions: { exitOnAbort } });
await database.exec(STEP_DOWN);
await database.listen(CHANNEL, (payload) => notifications.postMessage(payload));

const prepared = new Set<string>();

/** Bytes go as they are, and all else as text. Drizzle has made text of dates and JSON already. */
function toWire(value: unknown): string | Uint8Array | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || value instanceof Uint8Array) return value;
  if (!Array.isArray(value)) return value instanceof Date ? value.toISOString() : JSON.stringify(value);
  return `{${value.map((item) => `"${String(item).replace(/["\\]/g, '\\$&')}"`).join()}}`;
}

/** `database.query` has no way to keep a statement, so this speaks the protocol itself. */
async function runPrepared(
  { text, params = [] }: Query,
  name: string,
  rowMode: 'array' | 'object',
): Promise<unknown[]> {
  const { serialize: wire } = protocol;
  const send = (...messages: Uint8Array[]) =>
    database.execProtocol(Buffer.concat([...messages, wire.sync()]));
  if (!prepared.has(name)) {
    await send(wire.parse({ name, text }));
    prepared.add(name);
  }
  const { messages } = await send(
    wire.bind({ statement: name, values: params.map(toWire) }),
    wire.describe({ type: 'P' }),
    wire.execute({}),
  );
  return parse.parseResults(messages, database.parsers, { rowMode })[0]?.rows ?? [];
}

async function run(request: WorkerRequest): Promise<unknown[]> {
  if (request === 'close') return database.close().then(() => []);
  if (request.script) return (await database.exec(request.text)).at(-1)?.rows ?? [];
  const rowMode = request.asArrays ? 'array' : 'object';
  if (request.name) return runPrepared(request, request.name, rowMode);
  return (await database.query(request.text, request.params, { rowMode })).rows;
}

parentPort?.on('message', (request: WorkerRequest) => {
  run(request).then(
    (rows) => reply({ rows }),
    ({ message, code, constraint, hint, severity }) =>
      reply({ error: { message, code, constraint, hint, severity } }),
  );
});
reply({ rows: [] });
