import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'use-intl';
import type { Details } from '@/lib/sessions/stored-message';
import { Dialog } from '../ui/dialog';
import { useNames } from './names';

const HEADING = 'pb-2 text-xs font-medium text-muted';
const FIGURE = 'py-2 pl-3 text-right align-top whitespace-nowrap tabular-nums';

export function DetailsDialog({ details, onClose }: { details: Details; onClose: () => void }) {
  const t = useTranslations('agents');
  const format = useFormatter();
  const names = useNames();
  const { totalMs, firstTokenMs, runs, steps } = details;
  const time = (ms: number) => (ms < 1000 ? t('ms', { ms }) : t('seconds', { seconds: ms / 1000 }));
  // Some servers report no usage, and a step that was cut short has none.
  const tokens = (count: number) => (count > 0 ? format.number(count) : '–');
  const sum = (field: 'inputTokens' | 'outputTokens') => steps.reduce((all, step) => all + step[field], 0);
  const totals = [
    ['totalTime', time(totalMs)],
    ['firstToken', firstTokenMs === undefined ? '–' : time(firstTokenMs)],
    ['tokensIn', tokens(sum('inputTokens'))],
    ['tokensOut', tokens(sum('outputTokens'))],
  ] as const;

  return (
    <Dialog title={t('details')} onClose={onClose} wide>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list must scroll by keyboard */}
      <div tabIndex={0} className="grid gap-6 text-sm">
        <dl className="grid grid-cols-2 gap-4 rounded-xl border bg-card p-4 sm:grid-cols-4">
          {totals.map(([label, value]) => (
            <div key={label}>
              <dt className="text-xs text-muted">{t(label)}</dt>
              <dd className="text-lg font-medium tabular-nums">{value}</dd>
            </div>
          ))}
        </dl>
        {steps.length === 0 ? (
          <p className="text-muted">{t('noModel')}</p>
        ) : (
          <>
            <section>
              <h3 className={HEADING}>{t('runs')}</h3>
              <ul className="flex flex-wrap gap-2">
                {runs.map(({ agent, state }, index) => (
                  <li key={index} className="rounded-full border px-3 py-1 text-xs">
                    {names.agent(agent)}{' '}
                    <span className={clsx(state === 'failed' ? 'text-danger' : 'text-muted')}>
                      · {t('state', { state })}
                    </span>
                  </li>
                ))}
              </ul>
            </section>
            <table className="w-full">
              <thead>
                <tr>
                  <th className={clsx(HEADING, 'w-full text-left')}>{t('calls', { count: steps.length })}</th>
                  {(['time', 'in', 'out'] as const).map((column) => (
                    <th key={column} className={clsx(HEADING, 'pl-3 text-right whitespace-nowrap sm:pl-10')}>
                      {t(column)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {steps.map((step, index) => (
                  <tr key={index} className="border-t">
                    <td className="py-2 wrap-anywhere">
                      {names.agent(step.agent)}
                      {step.tools.length > 0 && (
                        <span className="text-muted"> → {step.tools.map(names.tool).join(' · ')}</span>
                      )}
                    </td>
                    <td className={FIGURE}>{step.ms > 0 ? time(step.ms) : '–'}</td>
                    <td className={FIGURE}>{tokens(step.inputTokens)}</td>
                    <td className={FIGURE}>{tokens(step.outputTokens)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )}
      </div>
    </Dialog>
  );
}
