import { build } from 'esbuild';

/** The database's thread and the built-in model's process each load a plain file, outside Next's bundle. */
export async function buildWorker(): Promise<void> {
  await build({
    entryPoints: [
      { in: 'db/embedded-worker.ts', out: 'embedded-worker' },
      { in: 'lib/built-in/runtime/worker.ts', out: 'model-worker' },
    ],
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
}
