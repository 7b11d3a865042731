import { useRef, useState } from 'react';
import type { Page } from '@/lib/http/page';
import type { Server } from '@/lib/models/schema';
import { api, useErrorText } from '../api';

export interface ModelList {
  loading?: boolean;
  names?: string[];
  failure?: string;
}

/** A server's models. Only the answer to the latest question counts. */
export function useModelList(onListed: (names: string[]) => void) {
  const errorText = useErrorText();
  const [list, setList] = useState<ModelList>({});
  const latest = useRef<Server>(undefined);

  async function load(server: Server) {
    latest.current = server;
    setList({ loading: true });
    const answer: ModelList = await api<Page<string>>('POST', '/api/model/list', server).then(
      ({ items }) => ({ names: items }),
      (error: unknown) => ({ failure: errorText(error) }),
    );
    if (latest.current !== server) return;
    setList(answer);
    if (answer.names) onListed(answer.names);
  }

  function clear() {
    latest.current = undefined;
    setList({});
  }

  return { ...list, load, clear };
}
