import dynamic from 'next/dynamic';
import { lazy, Suspense } from 'react';
import type { ChatPart } from '@/lib/assistant/message';
import { Reasoning } from './reasoning';

// `lazy`, because its fallback can show the text itself while the renderer loads.
const Markdown = lazy(() => import('./markdown'));
const TodoCard = dynamic(async () => (await import('../cards/todo-card')).TodoCard, { ssr: false });
const TripCard = dynamic(async () => (await import('../cards/trip-card')).TripCard, { ssr: false });
const WeatherCard = dynamic(async () => (await import('../cards/weather-card')).WeatherCard, { ssr: false });

/** One piece of a reply. A new tool's card is added here. */
export function Part({ part, live }: { part: ChatPart; live: boolean }) {
  // A call that was cut off before its result would spin for ever.
  if (!live && 'toolCallId' in part && part.state.startsWith('input-')) return null;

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
    case 'tool-todo':
      return <TodoCard part={part} />;
    case 'tool-weather':
      return <WeatherCard part={part} />;
    case 'tool-travel':
      return <TripCard part={part} live={live} />;
    default:
      return null;
  }
}
