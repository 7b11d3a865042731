import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startChild } from '../../lib/built-in/runtime/child';

/** The package installed in `home` has no native code of its own, and still starts llama.cpp. */
export async function checkRuntime(home: string): Promise<void> {
  const standalone = path.join(home, 'node_modules/errand/.next/standalone');
  const files = readdirSync(standalone, { recursive: true, encoding: 'utf8' });
  const native = files.filter((file) => /\.(node|so|dylib|dll)$/.test(file));
  assert.deepEqual(native, []);
  assert.doesNotMatch(readdirSync(path.join(home, 'node_modules/@node-llama-cpp')).join(), /cuda/);

  const modelFile = path.join(home, 'page.gguf');
  writeFileSync(modelFile, '<html>');
  // The server finds the worker from its own folder.
  const before = process.cwd();
  process.chdir(standalone);
  const child = startChild({ modelFile, cacheFolder: home });
  process.chdir(before);
  // The file is not read until llama.cpp has loaded.
  await assert.rejects(child.loaded, /could not run page\.gguf.*Invalid GGUF magic/).finally(child.end);
}
