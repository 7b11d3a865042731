import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useTranslations } from 'use-intl';

interface Props {
  text: string;
  thinking: boolean;
}

/** What a model wrote that is no answer, folded away. */
export function Reasoning({ text, thinking }: Props) {
  const t = useTranslations('chat');
  if (!thinking && !text.trim()) return null;
  return (
    <details className="group text-sm text-muted">
      <summary className="flex h-8 w-fit list-none items-center gap-1 rounded-lg hover:text-ink pointer-coarse:h-11">
        <span className={clsx(thinking && 'animate-pulse')}>{t(thinking ? 'thinking' : 'reasoning')}</span>
        <ChevronRight size={14} className="transition-transform group-open:rotate-90" />
      </summary>
      <p className="border-l-2 pl-3 leading-relaxed wrap-anywhere whitespace-pre-wrap">{text.trim()}</p>
    </details>
  );
}
