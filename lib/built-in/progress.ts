export interface Progress {
  stage: 'downloading' | 'checking' | 'converting';
  receivedBytes: number;
  totalBytes: number;
  /** Only while downloading, once there is a speed to go by. */
  secondsLeft?: number;
}

const REPORT_EVERY_MS = 250;
const SPEED_KNOWN_AFTER_MS = 1000;
const SPEED_OVER_MS = 20_000;

/** Passes on each new stage, and otherwise a few reports a second, with the time left at the recent speed. */
export function progressMeter(totalBytes: number, onProgress: (progress: Progress) => void) {
  let samples: { at: number; bytes: number }[] = [];
  let lastStage: Progress['stage'] | undefined;

  return (stage: Progress['stage'], receivedBytes: number, at = performance.now()): void => {
    const last = samples.at(-1);
    // The count falls when a file has to be begun again.
    if (stage !== lastStage || !last || receivedBytes < last.bytes) samples = [];
    else if (at - last.at < REPORT_EVERY_MS) return;
    lastStage = stage;
    samples = [...samples.filter((sample) => at - sample.at <= SPEED_OVER_MS), { at, bytes: receivedBytes }];

    const first = samples[0]!;
    const [ms, bytes] = [at - first.at, receivedBytes - first.bytes];
    const secondsLeft = Math.ceil(((totalBytes - receivedBytes) / bytes) * (ms / 1000));
    const isKnown = ms >= SPEED_KNOWN_AFTER_MS && bytes > 0;
    onProgress({ stage, receivedBytes, totalBytes, ...(isKnown && { secondsLeft }) });
  };
}
