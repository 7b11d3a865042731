import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import type { BuiltInView } from '@/lib/models/schema';
import { Button } from '../ui/button';
import { gigabytes } from './facts';
import type { Changes } from './use-changes';

export function useProgressText(): (model: BuiltInView) => string {
  const t = useTranslations('builtIn');
  return ({ progress, partialBytes, downloadBytes }) => {
    const amounts = {
      received: gigabytes(progress?.receivedBytes ?? partialBytes),
      total: gigabytes(progress?.totalBytes ?? downloadBytes),
    };
    if (!progress) return t('paused', amounts);
    if (progress.stage !== 'downloading') return t(progress.stage);
    if (progress.secondsLeft === undefined) return t('received', amounts);
    const minutes = Math.round(progress.secondsLeft / 60);
    const left =
      minutes < 90 ? t('minutesLeft', { minutes }) : t('hoursLeft', { hours: Math.round(minutes / 60) });
    return `${t('received', amounts)} · ${left}`;
  };
}

/** How far a running or a paused download has got. */
export function DownloadProgress({ model }: { model: BuiltInView }) {
  const t = useTranslations('builtIn');
  const textOf = useProgressText();
  const { name, progress, partialBytes, downloadBytes } = model;
  if (!progress && partialBytes === 0) return null;
  return (
    <div className="grid w-full gap-1.5">
      <progress
        aria-label={t('downloadOf', { name })}
        value={progress?.receivedBytes ?? partialBytes}
        max={progress?.totalBytes ?? downloadBytes}
        className={clsx(
          'h-1.5 w-full appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-current [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-current [&::-webkit-progress-value]:transition-[width]',
          progress ? 'text-accent' : 'text-muted',
        )}
      />
      <p className="text-xs text-muted tabular-nums">{textOf(model)}</p>
    </div>
  );
}

interface Props {
  model: BuiltInView;
  changes: Changes;
  /** What it says before anything has been tried. */
  label: string;
  primary?: boolean;
}

/** Starts, cancels, resumes and retries. It is one button throughout, so that it keeps the focus. */
export function DownloadButton({ model, changes, label, primary }: Props) {
  const t = useTranslations();
  const { id, progress, error, partialBytes } = model;
  const start = error ? t('common.retry') : partialBytes > 0 ? t('builtIn.resume') : label;
  return (
    <Button
      variant={primary && !progress ? 'primary' : 'outline'}
      aria-disabled={changes.pending}
      // The second half of a double click would undo the first.
      onClick={({ detail }) => detail < 2 && (progress ? changes.cancel() : changes.choose(id))}
    >
      {progress ? t('common.cancel') : start}
    </Button>
  );
}
