/** Loaded into the app's process from outside, to report its memory on SIGUSR2. */
import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const megabytes = (bytes) => Math.round(bytes / 1e6);

/** Since the last report, on Linux. `maxRSS` never falls, and may begin at the size of the parent process. */
function takePeakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  writeFileSync('/proc/self/clear_refs', '5');
  return peak;
}

process.on('SIGUSR2', () => {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc(); gc()');
  const { heapUsed, external, rss } = process.memoryUsage();
  const heap = megabytes(heapUsed + external);
  const peak = megabytes(takePeakKb() * 1024);
  console.log(`memory ${JSON.stringify({ heap, resident: megabytes(rss), peak })}`);
});
