import { CircleStop, ListChecks, Play } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { stoppedPlan } from '@/lib/assistant/outputs';
import { delegationOf } from '@/lib/sessions/stored-message';
import { Card, WorkingCard } from '../cards/card';
import { Button } from '../ui/button';
import type { Work } from './delegated';
import { Step } from './plan-step';

export function PlanCard({
  part,
  onResume,
  ...work
}: Work & { part: ToolPart<'plan'>; onResume?: () => void }) {
  const t = useTranslations('agents');
  if (!part.output) return <WorkingCard title={t('planning')} />;

  // A reply that lost its connection leaves its last progress behind.
  const { status, steps } =
    part.output.status === 'running' && !work.live ? stoppedPlan(part.output) : part.output;
  const stopped = status === 'stopped';
  const done = steps.filter(({ state }) => state === 'done').length;
  const inWords = (task: string) =>
    steps.reduce(
      (text, { key }, index) => text.replaceAll(`{${key}}`, t('resultOf', { step: index + 1 })),
      task,
    );

  return (
    <Card
      icon={stopped ? CircleStop : ListChecks}
      tone={done === steps.length ? 'done' : 'plain'}
      title={t(stopped ? 'planStopped' : 'plan')}
      action={
        <>
          <span className="shrink-0 pr-2 text-xs text-muted tabular-nums">
            {t('progress', { done, total: steps.length })}
          </span>
          {stopped && onResume && (
            <Button variant="primary" onClick={onResume}>
              <Play size={14} />
              {t('resume')}
            </Button>
          )}
        </>
      }
    >
      <ol className="border-t py-2">
        {steps.map((step) => (
          <Step
            {...work}
            key={step.key}
            step={{ ...step, task: inWords(step.task) }}
            calls={work.calls.filter((call) => delegationOf(call)?.step === step.key)}
          />
        ))}
      </ol>
    </Card>
  );
}
