/** Fetches what is missing of a built-in model. A failure is an AppError, but an aborted `signal` throws its reason. */
import { mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import { AppError } from '../errors';
import { singleton } from '../singleton';
import { BUILT_IN_MODELS, type BuiltInId, EMBEDDING_MODEL, type HubFile } from './catalogue';
import { convertEmbedding } from './convert/embedding';
import { fetchFile, type Patience } from './fetch-file';
import {
  bytesHere,
  downloadedEmbedding,
  embeddingPath,
  finish,
  isDownloaded,
  modelsFolder,
  pathOf,
  unfinished,
} from './files';
import { addressOf } from './hub';
import { lockModels } from './lock';
import { type Progress, progressMeter } from './progress';

/** The runtime keeps what the model has read of its prompts beside it. */
const PROMPT_CACHE_BYTES = 600_000_000;

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  patience?: Patience;
}

export interface Wanted {
  /** Kept as they come. */
  files: HubFile[];
  /** Made into the embedding model, and then deleted. */
  embedding: { weights: HubFile; tokenizer: HubFile; convertedBytes: number };
  /** To leave free. */
  spareBytes: number;
}

const thisProcess = singleton('download', () => ({ isDownloading: false }));

const sum = (files: HubFile[], bytesOf: (file: HubFile) => number) =>
  files.reduce((total, file) => total + bytesOf(file), 0);

async function checkRoom(neededBytes: number): Promise<void> {
  const folder = modelsFolder();
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= neededBytes) return;
  const [needed, free] = [Math.ceil(neededBytes / 1e8) / 10, Math.floor((bavail * bsize) / 1e8) / 10];
  throw new AppError('download_no_room', { needed, free, folder });
}

async function makeEmbedding({ weights, tokenizer }: Wanted['embedding'], signal?: AbortSignal) {
  const sources = { weights: pathOf(weights), tokenizer: pathOf(tokenizer) };
  const draft = unfinished(embeddingPath());
  try {
    await writeFile(draft, convertEmbedding(sources), { signal });
    await finish(embeddingPath());
  } finally {
    await rm(draft, { force: true });
  }
  for (const source of Object.values(sources)) await rm(source);
}

async function fetchMissing({ files, embedding, spareBytes }: Wanted, options: DownloadOptions) {
  const { signal, patience, onProgress = () => {} } = options;
  const sources = [embedding.weights, embedding.tokenizer];
  const mustConvert = !downloadedEmbedding();
  const missing = [...files, ...(mustConvert ? sources : [])].filter((file) => !isDownloaded(file));
  if (missing.length === 0 && !mustConvert) return;

  // Being offline is the first thing to say.
  missing.forEach(addressOf);
  const bytesToCome = (some: HubFile[]) => sum(some, (file) => file.bytes - bytesHere(file));
  await checkRoom(bytesToCome(missing) + (mustConvert ? embedding.convertedBytes : 0) + spareBytes);

  const totalBytes = sum([...files, ...sources], (file) => file.bytes);
  const meter = progressMeter(totalBytes, onProgress);
  for (const [index, file] of missing.entries()) {
    const others = totalBytes - file.bytes - bytesToCome(missing.slice(index + 1));
    await fetchFile(file, { signal, patience, report: (stage, bytes) => meter(stage, others + bytes) });
  }
  if (!mustConvert) return;
  meter('converting', totalBytes);
  await makeEmbedding(embedding, signal);
}

function explain(cause: unknown): unknown {
  const { code = '', syscall } = cause as NodeJS.ErrnoException;
  if (!syscall) return cause;
  const isFull = ['ENOSPC', 'EDQUOT'].includes(code);
  const values = { folder: modelsFolder(), code };
  return new AppError(isFull ? 'download_disk_full' : 'download_cannot_write', values, { cause });
}

export async function download(wanted: Wanted, options: DownloadOptions = {}): Promise<void> {
  if (thisProcess.isDownloading) throw new AppError('download_elsewhere');
  thisProcess.isDownloading = true;
  try {
    await mkdir(modelsFolder(), { recursive: true, mode: 0o700 });
    const unlock = lockModels(modelsFolder());
    await fetchMissing(wanted, options).finally(unlock);
  } catch (error) {
    options.signal?.throwIfAborted();
    throw explain(error);
  } finally {
    thisProcess.isDownloading = false;
  }
}

export function downloadModel(id: BuiltInId, options?: DownloadOptions): Promise<void> {
  const files = [BUILT_IN_MODELS[id].file];
  return download({ files, embedding: EMBEDDING_MODEL, spareBytes: PROMPT_CACHE_BYTES }, options);
}

export function downloadEmbedding(options?: DownloadOptions): Promise<void> {
  return download({ files: [], embedding: EMBEDDING_MODEL, spareBytes: 0 }, options);
}
