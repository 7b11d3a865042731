import pg from 'pg';
import { type Engine, parsers, type Query } from './engine';

const types = {
  getTypeParser: (oid: number) => parsers[oid] ?? pg.types.getTypeParser(oid),
} as pg.CustomTypesConfig;

/** Without parameters `pg` uses the simple protocol, which would run `a; b`. Only a script may do that. */
const toConfig = ({ text, params, asArrays, script }: Query) => ({
  text,
  values: params,
  rowMode: asArrays ? 'array' : undefined,
  queryMode: script ? undefined : 'extended',
});

export function openPostgres(url: string): Engine {
  const pool = new pg.Pool({ connectionString: url, types, max: 10, connectionTimeoutMillis: 10_000 });
  // A lost connection fails the query that was using it, and the pool opens another. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  return {
    async withConnection(work) {
      const client = await pool.connect();
      try {
        return await work(async (query) => (await client.query(toConfig(query))).rows ?? []);
      } finally {
        client.release();
      }
    },
    close: () => pool.end(),
  };
}
