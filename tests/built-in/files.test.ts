import { existsSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { EMBEDDING_DOWNLOAD_BYTES } from '@/lib/built-in/catalogue';
import { downloadedEmbedding, downloadedFiles, partialBytes, removeFiles } from '@/lib/built-in/files';
import { config } from '@/lib/config';
import { temporaryFolder } from '../support/app';
import { placeModel } from './downloaded';

let files;
beforeEach(() => {
  Object.assign(config(), { dataDir: temporaryFolder(), embeddingFile: undefined });
  files = placeModel(config().dataDir);
});
afterEach(() => rmSync(config().dataDir, { recursive: true }));

test('a model is downloaded only when both its files are whole', () => {
  expect(downloadedFiles('smollm3-3b')).toEqual(files);
  expect(downloadedFiles('qwen3-4b')).toBeUndefined();
  truncateSync(files.modelFile, 10);
  expect(downloadedFiles('smollm3-3b')).toBeUndefined();
});

test('only a download that was begun and not finished is partial', () => {
  expect([partialBytes('smollm3-3b'), partialBytes('qwen3-4b')]).toEqual([0, 0]);
  truncateSync(files.modelFile, 10);
  renameSync(files.modelFile, `${files.modelFile}.part`);
  expect(partialBytes('smollm3-3b')).toBe(10 + EMBEDDING_DOWNLOAD_BYTES);
  removeFiles('smollm3-3b');
  expect(partialBytes('smollm3-3b')).toBe(0);
});

test('the embedding model is removed with the last model that uses it', () => {
  placeModel(config().dataDir, 'qwen3-4b');
  removeFiles('smollm3-3b');
  expect(existsSync(files.modelFile)).toBe(false);
  expect(downloadedFiles('qwen3-4b')).toBeDefined();
  removeFiles('qwen3-4b');
  expect(downloadedEmbedding()).toBeUndefined();
});

test('an embedding model that a setting names is kept', () => {
  config().embeddingFile = files.embeddingFile;
  removeFiles('smollm3-3b');
  expect(downloadedEmbedding()).toBe(files.embeddingFile);
});
