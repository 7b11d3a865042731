import { ChevronRight, CircleAlert, CircleCheck, CircleStop, LoaderCircle } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { Card } from '../cards/card';
import { Calls } from './calls';
import type { Work } from './delegated';
import { useNames } from './names';

const LOOKS = {
  running: { icon: LoaderCircle, tone: 'plain' },
  finished: { icon: CircleCheck, tone: 'done' },
  stopped: { icon: CircleStop, tone: 'plain' },
  failed: { icon: CircleAlert, tone: 'failed' },
} as const;

export function DelegateCard({ part, ...work }: Work & { part: ToolPart<'delegate'> }) {
  const t = useTranslations('agents');
  const names = useNames();
  const report = part.output?.status === 'handed' ? undefined : part.output;
  const state = report?.status ?? (work.live && part.state !== 'output-error' ? 'running' : 'stopped');
  const answer = state === 'finished' ? report?.text : undefined;
  const count = work.calls.filter(({ type }) => type !== 'tool-give_up').length;

  return (
    <Card
      {...LOOKS[state]}
      title={names.agent(part.input?.specialist ?? 'assistant')}
      action={<span className="shrink-0 pr-2 text-xs text-muted">{t('state', { state })}</span>}
    >
      <div className="-mt-2 grid gap-1 pr-4 pb-3 pl-10 wrap-anywhere">
        <p className="line-clamp-3 text-muted">{part.input?.task}</p>
        {report && !answer && <p>{report.text}</p>}
      </div>
      {(count > 0 || answer) && (
        <details className="group/work border-t">
          <summary className="flex h-8 list-none items-center gap-2.5 rounded-b-xl px-4 text-xs text-muted -outline-offset-2! hover:text-ink pointer-coarse:h-11 [&::-webkit-details-marker]:hidden">
            <ChevronRight size={14} className="transition-transform group-open/work:rotate-90" />
            {t(answer ? 'stepsAndAnswer' : 'steps', { count })}
          </summary>
          <div className="flex flex-col gap-2 px-4 pt-1 pb-4 sm:pl-10">
            <Calls {...work} />
            {answer && work.show({ type: 'text', text: answer })}
          </div>
        </details>
      )}
    </Card>
  );
}
