import { build } from 'esbuild';

/** A worker thread loads a plain file, outside Next's bundle. */
export async function buildWorker(): Promise<void> {
  await build({
    entryPoints: ['db/embedded-worker.ts'],
    outfile: 'dist/embedded-worker.mjs',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
}
