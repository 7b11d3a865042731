/** Loaded into the app's process from outside, to report its memory on SIGUSR2. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const megabytes = (bytes) => Math.round(bytes / 1e6);

process.on('SIGUSR2', () => {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc(); gc()');
  const { heapUsed, external, rss } = process.memoryUsage();
  const heap = megabytes(heapUsed + external);
  const peak = megabytes(process.resourceUsage().maxRSS * 1024);
  console.log(`memory ${JSON.stringify({ heap, resident: megabytes(rss), peak })}`);
});
