import path from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { query, transaction } from './client';

/** Makes processes that change the schema take turns, until the transaction ends. */
export const LOCK_SCHEMA = `SELECT pg_advisory_xact_lock(hashtext('errand.migrations'));`;

const PREPARE = `
  ${LOCK_SCHEMA}
  CREATE SCHEMA IF NOT EXISTS errand_meta;
  CREATE TABLE IF NOT EXISTS errand_meta.migrations (version int PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());`;

const readMigrations = () =>
  readMigrationFiles({
    migrationsFolder: path.join(/* turbopackIgnore: true */ process.cwd(), 'db', 'migrations'),
  });

/** A version is a number of migrations. This is the one that this release brings a database to. */
export const latestVersion = (): number => readMigrations().length;

/** 0 for a database that Errand has not used. */
export async function currentVersion(): Promise<number> {
  const found = await query({
    text: `SELECT FROM pg_tables WHERE schemaname = 'errand_meta' AND tablename = 'migrations'`,
  });
  return found.length && (await query({ text: 'SELECT version FROM errand_meta.migrations' })).length;
}

/** Applies what is missing, all or nothing. */
export async function migrate(upTo?: number): Promise<void> {
  const migrations = readMigrations();
  await transaction(async () => {
    await query({ text: PREPARE, script: true });
    const applied = await currentVersion();
    if (applied > migrations.length) {
      throw new Error(
        `it is from a newer release of Errand (version ${applied}; this release knows ${migrations.length}). Nothing was changed. Update Errand, or restore a backup from before the update with "errand restore".`,
      );
    }
    for (const [version, migration] of [...migrations.entries()].slice(applied, upTo)) {
      await query({ text: migration.sql.join('\n'), script: true });
      await query({ text: 'INSERT INTO errand_meta.migrations (version) VALUES ($1)', params: [version] });
    }
  });
}
