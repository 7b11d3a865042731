import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { closeDatabase, openDatabase } from '../../db/open';
import { buildWorker } from '../../scripts/build-worker';

/** Creating an embedded database takes seconds, so each test file copies this one. */
export default async function createTemplate(project) {
  await buildWorker();
  const dataDir = mkdtempSync(path.join(tmpdir(), 'errand-template-'));
  await openDatabase({ dataDir });
  await closeDatabase();
  project.provide('template', dataDir);
  return () => rmSync(dataDir, { recursive: true });
}
