import dynamic from 'next/dynamic';
import { lazy, Suspense } from 'react';
import type { ChatPart } from '@/lib/assistant/message';
import type { Call } from '../agents/delegated';
import { Handoff } from '../agents/handoff';
import { Reasoning } from './reasoning';

// `lazy`, because its fallback can show the text itself while the renderer loads.
const Markdown = lazy(() => import('./markdown'));
const DelegateCard = dynamic(async () => (await import('../agents/delegate-card')).DelegateCard, {
  ssr: false,
});
const PlanCard = dynamic(async () => (await import('../agents/plan-card')).PlanCard, { ssr: false });
const DocumentCard = dynamic(async () => (await import('../cards/document-card')).DocumentCard, {
  ssr: false,
});
const PassagesCard = dynamic(async () => (await import('../cards/document-passages-card')).PassagesCard, {
  ssr: false,
});
const SourcesCard = dynamic(async () => (await import('../cards/sources-card')).SourcesCard, { ssr: false });
const TodoCard = dynamic(async () => (await import('../cards/todo-card')).TodoCard, { ssr: false });
const FactCard = dynamic(async () => (await import('../memory/fact-card')).FactCard, { ssr: false });
const TripCard = dynamic(async () => (await import('../cards/trip-card')).TripCard, { ssr: false });
const WeatherCard = dynamic(async () => (await import('../cards/weather-card')).WeatherCard, { ssr: false });

/** A small model may copy the wrapping in which it was shown a tool's result or the date. */
const ECHO = /^\s*<(tool_response|context)>[^]*?(?:<\/\1>|$)/;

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
    case 'text': {
      if (!part.text.trim()) return null;
      const echo = ECHO.exec(part.text)?.[0];
      if (echo) {
        return (
          <>
            <Reasoning text={echo} thinking={live && part.state === 'streaming'} label="echo" />
            <Part part={{ ...part, text: part.text.slice(echo.length) }} live={live} />
          </>
        );
      }
      return (
        <Suspense fallback={<p className="leading-relaxed wrap-anywhere whitespace-pre-wrap">{part.text}</p>}>
          <Markdown text={part.text} />
        </Suspense>
      );
    }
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
