import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** An empty database of its own on the test server, owned by that server's ordinary user. */
export async function createDatabase(serverUrl) {
  const name = `errand_${randomUUID().replaceAll('-', '')}`;
  async function administer(statement) {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  await administer(`CREATE DATABASE ${name}`);
  return {
    url: Object.assign(new URL(serverUrl), { pathname: name }).href,
    drop: () => administer(`DROP DATABASE ${name}`),
  };
}
