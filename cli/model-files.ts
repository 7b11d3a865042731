import { closeSync, openSync, readSync } from 'node:fs';
import type { Config } from '../lib/config';

const MAGIC = 'GGUF';

function firstBytes(file: string): string {
  const bytes = Buffer.alloc(MAGIC.length);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, bytes);
  } finally {
    closeSync(descriptor);
  }
  return bytes.toString('latin1');
}

function faultOf(file: string): string | undefined {
  try {
    return firstBytes(file) === MAGIC ? undefined : 'is not a GGUF file';
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return 'does not exist';
    return code === 'EISDIR' ? 'is a folder' : `cannot be read (${code})`;
  }
}

/** Apart from reading the settings, so that a missing file does not also stop a backup, or the command that makes it. */
export function checkModelFiles({ modelFile, embeddingFile }: Config): void {
  const settings = { ERRAND_MODEL_FILE: modelFile, ERRAND_EMBEDDING_FILE: embeddingFile };
  const problems = Object.entries(settings).flatMap(([name, file]) => {
    const fault = file && faultOf(file);
    return fault
      ? [`${name} names ${file}, which ${fault}. Give the path of a .gguf file, or unset it.`]
      : [];
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
