import { CircleAlert, Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useIsAdmin } from '../providers';
import { useAnyModelStatus } from '../settings/use-model-status';
import { useOverlay } from '../shell/overlay';
import { Button } from '../ui/button';
import { useElapsed } from '../ui/use-elapsed';
import { useProgressText } from './download';
import { isStarting, useFollow } from './use-follow';
import { useWarmUp } from './use-warm-up';

/** A shorter wait would only flash. */
const NOTICEABLE_MS = 600;

interface LineProps {
  icon: ReactNode;
  text: string;
  /** Changes every second, so it is not read out. */
  progress?: string;
  details?: boolean;
}

function Line({ icon, text, progress, details }: LineProps) {
  const t = useTranslations('builtIn');
  const show = useOverlay();
  return (
    <div className="flex min-h-8 items-center gap-2 pb-1 pl-3 text-xs text-muted">
      {icon}
      <p className="flex min-w-0 grow flex-wrap gap-x-2">
        <output>{text}</output>
        {progress && <span className="tabular-nums">{progress}</span>}
      </p>
      {details && (
        <Button variant="quiet" className="text-xs" onClick={() => show('model-settings')}>
          {t('details')}
        </Button>
      )}
    </div>
  );
}

function Starting() {
  const t = useTranslations('builtIn');
  if (!useElapsed(NOTICEABLE_MS)) return null;
  return <Line icon={<LoaderCircle size={14} className="animate-spin" />} text={t('starting')} />;
}

/** One quiet line above the composer, while the built-in model is on its way or in trouble. */
export function ModelLine({ replying, firstScreen }: { replying: boolean; firstScreen: boolean }) {
  const t = useTranslations('builtIn');
  const admin = useIsAdmin();
  const progressText = useProgressText();
  const { connected, runtime, builtIn } = useAnyModelStatus() ?? {};
  useFollow(replying);
  useWarmUp(runtime !== undefined);

  const alert = <CircleAlert size={14} className="text-danger" />;
  const model = builtIn?.models.find(({ progress, error }) => progress ?? error);
  // The first screen's offer shows the download itself.
  if (model && (connected || !firstScreen)) {
    const { name, progress } = model;
    if (!progress) return <Line icon={alert} text={t('downloadFailed', { name })} details />;
    const text = t('downloading', { name });
    return <Line icon={<Download size={14} />} text={text} progress={progressText(model)} details />;
  }
  if (runtime === 'failed') return <Line icon={alert} text={t('notRunning')} details={admin} />;
  return isStarting(runtime) ? <Starting /> : null;
}
