import { wordPastDay } from '@/lib/dates/wording';
import { useReader } from '../todos/reader';

export function useDayName(): (instant: string) => string {
  const reader = useReader();
  return (instant) => wordPastDay(instant, reader);
}
