import type { FinishReason } from 'ai';

/** Whether the server ended a reply before the model did: at its token limit, or by a content filter. */
export const isCutOff = (reason: FinishReason): boolean => reason === 'length' || reason === 'content-filter';
