/** PGlite on a thread of its own, so that a slow statement cannot block the server. Built to `dist/`. */
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { type Extension, PGlite } from '@electric-sql/pglite';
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

const { folder, notifications } = workerData as { folder: string; notifications: MessagePort };
const database = await PGlite.create(folder, { parsers, extensions: { exitOnAbort } });
await database.exec(STEP_DOWN);
await database.listen(CHANNEL, (payload) => notifications.postMessage(payload));

async function run(request: WorkerRequest): Promise<unknown[]> {
  if (request === 'close') return database.close().then(() => []);
  if (request.script) return database.exec(request.text).then(() => []);
  const rowMode = request.asArrays ? 'array' : 'object';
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
