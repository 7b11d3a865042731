import type { Progress } from '../lib/built-in/progress';

const CLEAR_LINE = '\r\x1b[K';

export const size = (bytes: number): string =>
  bytes < 999_500_000 ? `${Math.round(bytes / 1e6)} MB` : `${Number((bytes / 1e9).toFixed(1))} GB`;

function duration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function describe({ stage, receivedBytes, totalBytes, secondsLeft }: Progress, percent: number): string {
  if (stage === 'checking') return 'Checking…';
  if (stage === 'converting') return 'Converting the embedding model…';
  const left = secondsLeft === undefined ? '' : `, ${duration(secondsLeft)} left`;
  return `${percent}%  ${size(receivedBytes)} of ${size(totalBytes)}${left}`;
}

/** Under `title`, one line that changes in a terminal. A log gets a line for each stage and each tenth. */
export function progressLines(output: { isTTY?: boolean; write(text: string): unknown }, title: string) {
  let shown: string | undefined;
  return {
    show: (progress: Progress): void => {
      const percent = Math.floor((100 * progress.receivedBytes) / progress.totalBytes);
      const step = `${progress.stage} ${Math.floor(percent / 10)}`;
      if (!shown) output.write(`${title}\n`);
      if (output.isTTY) output.write(CLEAR_LINE + describe(progress, percent));
      else if (step !== shown) output.write(`${describe(progress, percent)}\n`);
      shown = step;
    },
    end: (): void => {
      if (output.isTTY && shown) output.write(CLEAR_LINE);
    },
  };
}
