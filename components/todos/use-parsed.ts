import { useEffect, useState } from 'react';
import type { ParsedTodo } from '@/lib/todos/parse';
import { api } from '../api';

const PAUSE_MS = 120;

/** What is in the box, and the words of the chips that were dismissed. */
export interface Line {
  text: string;
  ignore: string[];
}

export const parse = (line: Line) => api<ParsedTodo>('POST', '/api/todos/parse', line);

/** The latest reading of the line. It stays as it is while an IME composes, as pinyin such as "sun" is no date. */
export function useParsed(line: Line, composing: boolean): ParsedTodo | undefined {
  const [parsed, setParsed] = useState<ParsedTodo>();
  const empty = line.text.trim() === '';
  if (empty && parsed) setParsed(undefined);

  useEffect(() => {
    if (empty || composing) return;
    let current = true;
    const show = (result?: ParsedTodo) => current && setParsed(result);
    // A failure only takes the chips away. Saving reads the line again, and reports it.
    const timer = setTimeout(() => void parse(line).then(show, () => show()), PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [line, empty, composing]);

  return parsed;
}
