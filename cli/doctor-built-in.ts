import { BUILT_IN_IDS, BUILT_IN_MODELS } from '../lib/built-in/catalogue';
import { namedFile } from '../lib/built-in/choice';
import { downloadedFiles, partialBytes } from '../lib/built-in/files';
import type { Config } from '../lib/config';
import manifest from '../package.json';
import { checkModelFiles } from './model-files';
import { size } from './progress';

function isInstalled(name: string): boolean {
  try {
    return Boolean(import.meta.resolve(name));
  } catch {
    return false;
  }
}

/** npm passes over an optional dependency without a word. */
function checkNativeBuild(): void {
  const { arch, platform } = process;
  if (Object.keys(manifest.optionalDependencies).some((name) => name.includes(arch) && isInstalled(name)))
    return;
  throw new Error(
    `llama.cpp is not installed for ${platform} on ${arch}. Install Errand again with its optional dependencies. They are for macOS, Windows and Linux with glibc, on x64 and arm64; elsewhere, connect a model in Settings.`,
  );
}

function describeNamed(): string[] {
  const named = namedFile();
  if (!named) return [];
  return named.embeddingFile
    ? [`${named.modelFile}, with ${named.embeddingFile}.`]
    : [
        `${named.modelFile}, with no embedding model. To find to-dos by meaning, run "errand model download embedding".`,
      ];
}

export function checkBuiltIn(config: Config): string {
  checkModelFiles(config);
  if (config.modelFile || BUILT_IN_IDS.some(downloadedFiles)) checkNativeBuild();
  const downloads = BUILT_IN_IDS.flatMap((id) => {
    const { name, downloadBytes } = BUILT_IN_MODELS[id];
    const [files, bytes] = [downloadedFiles(id), partialBytes(id)];
    if (files) return [`${name} is at ${files.modelFile}.`];
    if (bytes === 0) return [];
    return [`${name} has ${size(bytes)} of ${size(downloadBytes)}: "errand model download ${id}" goes on.`];
  });
  return [...describeNamed(), ...downloads].join(' ') || 'Not downloaded. "errand model download" gets it.';
}
