import { clsx } from 'clsx';
import { ChevronRight, Circle, CircleAlert, CircleCheck, CircleMinus, LoaderCircle } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { PlanStep } from '@/lib/agents/plan';
import { Calls } from './calls';
import type { Work } from './delegated';
import { useNames } from './names';

const LOOKS = {
  waiting: { Icon: Circle, colour: 'text-muted' },
  running: { Icon: LoaderCircle, colour: 'animate-spin text-accent' },
  done: { Icon: CircleCheck, colour: 'text-accent' },
  failed: { Icon: CircleAlert, colour: 'text-danger' },
  skipped: { Icon: CircleMinus, colour: 'text-muted' },
};

const ROW = 'flex gap-2 px-4 py-2';

export function Step({ step, ...work }: Work & { step: PlanStep }) {
  const t = useTranslations('agents');
  const names = useNames();
  const { task, state, agent, result } = step;
  const { Icon, colour } = LOOKS[state];
  const answer = state === 'done' ? result : undefined;

  const row = (
    <>
      <Icon size={16} className={clsx('mt-0.5', colour)} />
      <span className="grid min-w-0 grow gap-0.5 wrap-anywhere">
        <span className={clsx(state === 'skipped' && 'text-muted')}>{task}</span>
        <span className="text-xs text-muted">
          {agent && `${names.agent(agent)} · `}
          {t('state', { state })}
        </span>
        {state === 'failed' && <span className="text-xs text-danger">{result}</span>}
      </span>
    </>
  );
  if (!answer && work.calls.every(({ type }) => type === 'tool-give_up'))
    return <li className={ROW}>{row}</li>;

  return (
    <li>
      <details className="group/step">
        <summary
          className={clsx(
            ROW,
            'list-none -outline-offset-2! hover:bg-rail [&::-webkit-details-marker]:hidden',
          )}
        >
          {row}
          <ChevronRight
            size={14}
            className="mt-1 text-muted transition-transform group-open/step:rotate-90"
          />
        </summary>
        <div className="flex flex-col gap-2 px-4 pt-1 pb-3 sm:pl-10">
          <Calls {...work} />
          {answer && work.show({ type: 'text', text: answer })}
        </div>
      </details>
    </li>
  );
}
