import path from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { query, transaction } from './client';

const PREPARE = `
  SELECT pg_advisory_xact_lock(hashtext('errand.migrations'));
  CREATE SCHEMA IF NOT EXISTS errand_meta;
  CREATE TABLE IF NOT EXISTS errand_meta.migrations (version int PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());`;

/** Applies what is missing, all or nothing. The lock makes processes that start together take turns. */
export async function migrate(): Promise<void> {
  const migrationsFolder = path.join(/* turbopackIgnore: true */ process.cwd(), 'db', 'migrations');
  const migrations = readMigrationFiles({ migrationsFolder });
  await transaction(async () => {
    await query({ text: PREPARE, script: true });
    const { length: applied } = await query({ text: 'SELECT version FROM errand_meta.migrations' });
    for (const [version, migration] of [...migrations.entries()].slice(applied)) {
      await query({ text: migration.sql.join('\n'), script: true });
      await query({ text: 'INSERT INTO errand_meta.migrations (version) VALUES ($1)', params: [version] });
    }
  });
}
