import { lockFolder } from '@/db/folder-lock';
import { AppError } from '../errors';

/** Keeps other processes out of the models folder: the server and a terminal can both download. */
export function lockModels(folder: string): () => void {
  try {
    return lockFolder(folder);
  } catch (cause) {
    // The file system's errors have a code, and the lock's own has none.
    throw (cause as NodeJS.ErrnoException).code ? cause : new AppError('download_elsewhere', {}, { cause });
  }
}
