/**
 * A backup is gzipped JSON, one value a line: the header; each table's heading followed by its rows, as arrays
 * of Postgres text; the sequences; the end. Nothing in it depends on the engine or its version.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { latestVersion } from '../migrate';

const header = z.object({ format: z.literal('errand-backup'), version: z.int().positive() });
const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), last: z.string() }),
  z.object({ end: z.literal(true) }),
]);

export type Entry = z.infer<typeof entry>;

export const toLine = (value: Entry | z.infer<typeof header>) => `${JSON.stringify(value)}\n`;

export const UNFINISHED = '.partial';

async function sync(target: string, flags: string): Promise<void> {
  const handle = await open(target, flags);
  await handle.sync().finally(() => handle.close());
}

/** The file appears whole and on the disk, or not at all. */
export async function writeLines(file: string, lines: AsyncIterable<string>): Promise<void> {
  const partial = `${file}.${process.pid}${UNFINISHED}`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600 }));
    await sync(partial, 'r+');
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') await sync(path.dirname(file), 'r');
}

/** Splits by hand, because `readline` also breaks at U+2028, which JSON leaves unescaped. */
async function* readValues(file: string): AsyncGenerator {
  const text = createGunzip().setEncoding('utf8');
  // A failure reaches the loop below.
  pipeline(createReadStream(file), text).catch(() => {});
  let line = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [rest, ...starts] = chunk.split('\n');
    line += rest;
    for (const start of starts) {
      yield JSON.parse(line);
      line = start;
    }
  }
}

export async function* readEntries(file: string): AsyncGenerator<Entry> {
  let count = 0;
  for await (const value of readValues(file)) if (count++ > 0) yield entry.parse(value);
}

/** Reads the whole file, and returns its version if this release can restore it. */
export async function checkBackup(file: string): Promise<number> {
  const latest = latestVersion();
  let version: number | undefined;
  let last: Entry | undefined;
  try {
    for await (const value of readValues(file)) {
      if (version === undefined) ({ version } = header.parse(value));
      else if (version > latest) break;
      else last = entry.parse(value);
    }
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Could not read ${file} (${code}). Check the path.`, { cause });
    last = undefined;
  }
  if (version === undefined) throw new Error(`${file} is not an Errand backup, or its start is damaged.`);
  if (version > latest) throw new Error(`${file} is from a newer release of Errand. Update Errand first.`);
  if (!last || !('end' in last)) throw new Error(`${file} is cut short or damaged. Use another backup.`);
  return version;
}
