import type { typeset } from './typeset';

/** The PDF libraries are large, and most days nobody asks for a PDF. */
export const markdownToPdf: typeof typeset = async (markdown, options) =>
  (await import('./typeset')).typeset(markdown, options);
