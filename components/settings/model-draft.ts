import { PRESETS, type Provider } from '@/lib/models/providers';
import type { ConnectionView } from '@/lib/models/schema';

/** The model form's fields, as typed. */
export type Draft = ReturnType<typeof startDraft>;

/** What is saved for this provider, or else its preset. A key never carries over. */
export function startDraft(provider: Provider, saved: ConnectionView | null) {
  const own = saved?.provider === provider ? saved : undefined;
  const { baseUrl, model } = own ?? PRESETS[provider];
  return {
    provider,
    baseUrl,
    apiKey: '',
    model: model ?? '',
    contextTokens: String(own?.contextTokens ?? ''),
    guided: own?.guided ?? 'off',
  };
}

export const toRequest = (draft: Draft) => ({
  ...draft,
  apiKey: draft.apiKey || undefined,
  contextTokens: draft.contextTokens ? Number(draft.contextTokens) : null,
});
