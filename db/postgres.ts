import pg from 'pg';
import { CHANNEL, type Engine, type Listener, parsers, type Query } from './engine';

const types = {
  getTypeParser: (oid: number) => parsers[oid] ?? pg.types.getTypeParser(oid),
} as pg.CustomTypesConfig;

/** Without parameters `pg` uses the simple protocol, which would run `a; b`. Only a script may do that. */
const toConfig = ({ text, name, params, asArrays, script }: Query) => ({
  text,
  name,
  values: params,
  rowMode: asArrays ? 'array' : undefined,
  queryMode: script ? undefined : 'extended',
});

const RECONNECT_MS = 500;
/** A busy server is slow, not broken: waiting for a free connection may take far longer than opening one. */
const QUEUE_MS = 120_000;

/** The pool would use its one time limit for both. */
class Connection extends pg.Client {
  constructor(settings?: pg.ClientConfig) {
    super({ ...settings, keepAlive: true, connectionTimeoutMillis: 10_000 });
  }
}

/** LISTEN needs a connection of its own, which is opened again whenever it is lost. */
function keepListening(url: string, listener: Listener) {
  let client: pg.Client;
  let closed = false;
  async function connect(afterGap: boolean): Promise<void> {
    if (closed) return;
    client = new Connection({ connectionString: url });
    client.on('notification', ({ payload = '' }) => listener(payload)).on('error', () => {});
    client.once('end', () => setTimeout(() => void connect(true), RECONNECT_MS).unref());
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      if (afterGap) listener(null);
    } catch {
      await client.end();
    }
  }
  return {
    ready: connect(false),
    close() {
      closed = true;
      return client.end();
    },
  };
}

export function openPostgres(url: string): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 10,
    Client: Connection,
    connectionTimeoutMillis: QUEUE_MS,
  });
  // A lost connection fails the query that was using it, and the pool opens another. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  let listening: ReturnType<typeof keepListening> | undefined;

  return {
    listen: (listener) => (listening ??= keepListening(url, listener)).ready,
    async withConnection(work) {
      const client = await pool.connect();
      try {
        return await work(async (query) => [await client.query(toConfig(query))].flat().at(-1)?.rows ?? []);
      } finally {
        client.release();
      }
    },
    async close() {
      await Promise.all([pool.end(), listening?.close()]);
    },
  };
}
