/** Where the built-in models are kept. A file gets its own name only once it is whole and checked. */
import { existsSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import path from 'node:path';
import { config } from '../config';
import {
  BUILT_IN_IDS,
  BUILT_IN_MODELS,
  type BuiltInId,
  EMBEDDING_DOWNLOAD_BYTES,
  EMBEDDING_MODEL,
  type HubFile,
} from './catalogue';
import { lockModels } from './lock';

const EMBEDDING_SOURCES = [EMBEDDING_MODEL.weights, EMBEDDING_MODEL.tokenizer];

export const modelsFolder = (): string => path.join(/* turbopackIgnore: true */ config().dataDir, 'models');

export const pathOf = ({ name }: Pick<HubFile, 'name'>): string =>
  path.join(/* turbopackIgnore: true */ modelsFolder(), name);

export const embeddingPath = (): string => pathOf({ name: `${EMBEDDING_MODEL.name}.gguf` });

export const unfinished = (file: string): string => `${file}.part`;

/** Gives a file its own name, once it would outlast a power cut. */
export async function finish(file: string): Promise<void> {
  const part = await open(unfinished(file), 'r+');
  await part.sync().finally(() => part.close());
  await rename(unfinished(file), file);
}

export const sizeOf = (file: string): number =>
  statSync(/* turbopackIgnore: true */ file, { throwIfNoEntry: false })?.size ?? 0;

export const isDownloaded = (file: HubFile): boolean => sizeOf(pathOf(file)) === file.bytes;

export const bytesHere = (file: HubFile): number =>
  isDownloaded(file) ? file.bytes : Math.min(sizeOf(unfinished(pathOf(file))), file.bytes);

export function downloadedEmbedding(): string | undefined {
  return existsSync(/* turbopackIgnore: true */ embeddingPath()) ? embeddingPath() : undefined;
}

export function downloadedFiles(id: BuiltInId): { modelFile: string; embeddingFile: string } | undefined {
  const { file } = BUILT_IN_MODELS[id];
  const embeddingFile = downloadedEmbedding();
  return embeddingFile && isDownloaded(file) ? { modelFile: pathOf(file), embeddingFile } : undefined;
}

/** How much of `downloadBytes` an unfinished download has got. 0 if it was never begun, or is finished. */
export function partialBytes(id: BuiltInId): number {
  const own = bytesHere(BUILT_IN_MODELS[id].file);
  if (own === 0 || downloadedFiles(id)) return 0;
  if (downloadedEmbedding()) return own + EMBEDDING_DOWNLOAD_BYTES;
  return EMBEDDING_SOURCES.reduce((sum, file) => sum + bytesHere(file), own);
}

function remove(file: string): void {
  for (const name of [file, unfinished(file)]) rmSync(name, { force: true });
}

function isEmbeddingWanted(): boolean {
  const { modelFile, embeddingFile } = config();
  if (modelFile || embeddingFile === embeddingPath()) return true;
  return BUILT_IN_IDS.some((id) => bytesHere(BUILT_IN_MODELS[id].file) > 0);
}

/** Whole or unfinished. The embedding model goes with the last model that uses it. */
export function removeFiles(id: BuiltInId): void {
  const unlock = lockModels(modelsFolder());
  try {
    remove(pathOf(BUILT_IN_MODELS[id].file));
    if (!isEmbeddingWanted()) [embeddingPath(), ...EMBEDDING_SOURCES.map(pathOf)].forEach(remove);
  } finally {
    unlock();
  }
}
