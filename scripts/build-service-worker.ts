import { build } from 'esbuild';

/** Served from the root, as a service worker's scope is the folder that it comes from. */
export async function buildServiceWorker(): Promise<void> {
  await build({ entryPoints: ['service-worker/main.ts'], outfile: 'public/sw.js', bundle: true });
}
