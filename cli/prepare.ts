import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import { type Config, readConfig } from '../lib/config';
import { checkModelFiles } from './model-files';
import { checkPort } from './port';

/** The environment wins over the file. Editors on Windows may begin it with a byte-order mark. */
export function loadEnvFile(): void {
  if (!existsSync('.env')) return;
  const settings = parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF/, ''));
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value;
}

export function checkDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Could not write to ${folder} (${code}). Set ERRAND_DATA_DIR to a folder of yours.`, {
      cause,
    });
  }
}

/** A clone keeps its data beside its code. A package is replaced by each upgrade, so its data goes to the user's folder. */
export function loadEnvironment(): void {
  loadEnvFile();
  const inClone = ['..', '../..'].some((up) =>
    existsSync(path.join(import.meta.dirname, up, 'scripts', 'launch.mjs')),
  );
  if (!inClone) process.env.ERRAND_DATA_DIR ||= envPaths('errand', { suffix: '' }).data;
}

/** Reads and checks the settings, or ends the process with what is wrong and how to fix it. */
export async function prepareStart(): Promise<Config> {
  try {
    loadEnvironment();
    const settings = readConfig(process.env);
    await checkPort(settings);
    checkDataFolder(settings.dataDir);
    checkModelFiles(settings);
    // The server changes its working folder before it reads the settings again.
    process.env.ERRAND_DATA_DIR = settings.dataDir;
    if (settings.modelFile) process.env.ERRAND_MODEL_FILE = settings.modelFile;
    if (settings.embeddingFile) process.env.ERRAND_EMBEDDING_FILE = settings.embeddingFile;
    return settings;
  } catch (error) {
    console.error(`\nErrand cannot start.\n${(error as Error).message}\n`);
    process.exit(1);
  }
}
