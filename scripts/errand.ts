/** Runs a command from the sources: a build takes time, and would replace the files of a running Errand. */
import { buildWorker } from './build-worker';

await buildWorker();
await import('../cli/main');
