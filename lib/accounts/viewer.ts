import type { Viewer } from './account';
import { identify } from './caller';

export async function viewerOf(headers: Headers): Promise<Viewer> {
  const { caller, ...state } = await identify(headers);
  return { ...state, user: caller?.account ?? null };
}
