/** `errand model download`. It leaves the database alone, so it works while Errand runs. */
import {
  BUILT_IN_IDS,
  BUILT_IN_MODELS,
  DEFAULT_BUILT_IN,
  EMBEDDING_DOWNLOAD_BYTES,
  EMBEDDING_MODEL,
} from '../lib/built-in/catalogue';
import { downloadEmbedding, downloadModel, type DownloadOptions } from '../lib/built-in/download';
import { downloadedEmbedding, downloadedFiles, embeddingPath, modelsFolder } from '../lib/built-in/files';
import type { Config } from '../lib/config';
import { checkDataFolder } from './prepare';
import { progressLines, size } from './progress';

/** As a shell reports a command that Ctrl+C ended. */
const INTERRUPTED = 130;

/** Progress goes to stderr, so that a script can take the path from stdout. False if it was stopped. */
async function watch(title: string, run: (options: DownloadOptions) => Promise<void>): Promise<boolean> {
  const interruption = new AbortController();
  const stop = () => interruption.abort();
  const lines = progressLines(process.stderr, `Downloading ${title} to ${modelsFolder()}`);
  process.on('SIGINT', stop);
  try {
    await run({ signal: interruption.signal, onProgress: lines.show }).finally(lines.end);
    return true;
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    console.error('Stopped. Run the same command to go on from here.');
    process.exitCode = INTERRUPTED;
    return false;
  } finally {
    process.off('SIGINT', stop);
  }
}

export async function modelCommand({ dataDir }: Config, action: string, which: string = DEFAULT_BUILT_IN) {
  const id = BUILT_IN_IDS.find((known) => known === which);
  if (action !== 'download' || (!id && which !== 'embedding'))
    throw new Error(`Usage: errand model download [${BUILT_IN_IDS.join('|')}|embedding]`);
  checkDataFolder(dataDir);

  if (!id) {
    const title = `${EMBEDDING_MODEL.name} (${size(EMBEDDING_DOWNLOAD_BYTES)}, ${EMBEDDING_MODEL.licence})`;
    return downloadedEmbedding() || (await watch(title, downloadEmbedding)) ? embeddingPath() : undefined;
  }
  const { name, downloadBytes, licence, memoryBytes, measured } = BUILT_IN_MODELS[id];
  const facts = [size(downloadBytes), licence, `needs ${size(memoryBytes)} of memory`];
  const title = `${name} (${facts.join(', ')}${measured ? '' : ', unmeasured'})`;
  if (!downloadedFiles(id) && !(await watch(title, (options) => downloadModel(id, options))))
    return undefined;
  return `${name} is in ${modelsFolder()}\nErrand uses a downloaded model while no other is connected. You can also choose it in Settings.`;
}
