import { lazy, Suspense } from 'react';
import type { ChatPart } from '@/lib/assistant/message';
import type { Call } from '../agents/delegated';
import { Handoff } from '../agents/handoff';
import { lazily, patiently } from '../lazily';
import { Reasoning } from './reasoning';

// `lazy`, because its fallback can show the text itself while the renderer loads.
const Markdown = lazy(() => patiently(() => import('./markdown')));
const DelegateCard = lazily(async () => (await import('../agents/delegate-card')).DelegateCard);
const PlanCard = lazily(async () => (await import('../agents/plan-card')).PlanCard);
const DocumentCard = lazily(async () => (await import('../cards/document-card')).DocumentCard);
const PassagesCard = lazily(async () => (await import('../cards/document-passages-card')).PassagesCard);
const SourcesCard = lazily(async () => (await import('../cards/sources-card')).SourcesCard);
const TodoCard = lazily(async () => (await import('../cards/todo-card')).TodoCard);
const FactCard = lazily(async () => (await import('../memory/fact-card')).FactCard);
const TripCard = lazily(async () => (await import('../cards/trip-card')).TripCard);
const WeatherCard = lazily(async () => (await import('../cards/weather-card')).WeatherCard);

interface Props {
  part: ChatPart;
  live: boolean;
  /** The calls that specialists made for this part. */
  calls?: Call[];
  onResume?: () => void;
}

/** One piece of a reply. A new tool's card is added here. */
export function Part({ part, live, calls = [], onResume }: Props) {
  // A call that was cut off before its result would spin for ever.
  if (!live && 'toolCallId' in part && part.state.startsWith('input-') && calls.length === 0) return null;
  // A call that was not run is no alarm: the model goes on, or the reply itself says that it failed.
  if ('toolCallId' in part && part.state === 'output-error' && calls.length === 0)
    return <p className="text-sm wrap-anywhere text-muted">{part.errorText}</p>;

  const work = { calls, live, show: (inner: ChatPart) => <Part part={inner} live={live} /> };
  switch (part.type) {
    case 'text':
      if (!part.text.trim()) return null;
      return (
        <Suspense fallback={<p className="leading-relaxed wrap-anywhere whitespace-pre-wrap">{part.text}</p>}>
          <Markdown text={part.text} />
        </Suspense>
      );
    case 'reasoning':
      return <Reasoning text={part.text} thinking={live && part.state === 'streaming'} />;
    case 'tool-delegate':
      return part.output?.status === 'handed' ? (
        <Handoff to={part.input?.specialist} />
      ) : (
        <DelegateCard part={part} {...work} />
      );
    case 'tool-hand_back':
      return part.output ? <Handoff /> : null;
    case 'tool-plan':
      return <PlanCard part={part} onResume={onResume} {...work} />;
    case 'tool-todo':
    case 'tool-trip_todos':
      return <TodoCard part={part} />;
    case 'tool-memory':
      return <FactCard part={part} />;
    case 'tool-wikipedia':
    case 'tool-web_search':
      return <SourcesCard part={part} />;
    case 'tool-documents':
    case 'tool-read_document':
      return <PassagesCard part={part} />;
    case 'tool-write_document':
    case 'tool-make_pdf':
      return <DocumentCard part={part} />;
    case 'tool-weather':
      return <WeatherCard part={part} />;
    case 'tool-travel':
      return <TripCard part={part} live={live} />;
    default:
      return null;
  }
}
