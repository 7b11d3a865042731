import { type Tool, tool } from 'ai';
import { z } from 'zod';
import { AppError, isAppError, toProblem } from '../errors';
import type { Owner } from '../settings/schema';
import { tripPdf } from '../travel/export/document';
import { latestTrip } from '../travel/store';
import type { Document, SavedOutput } from './document';
import { type Asker, documentNamed } from './find';
import { stemOf, toName } from './name';
import { pdfContent, readContent } from './read';
import { optional } from './reading-tools';
import { getFile, saveDocument } from './store';
import { documentPdf } from './to-pdf';

type Where = { sessionId: string; turn: string };

/** What the model can put right goes back to it as a result. */
async function saving({ language }: Owner, save: () => Promise<Document>): Promise<SavedOutput> {
  try {
    return { status: 'saved', document: await save() };
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { status: 'failed', error: toProblem(error, language).message };
  }
}

const toModelOutput = ({ output }: { output: SavedOutput }) => ({
  type: 'text' as const,
  value:
    output.status === 'saved'
      ? `Saved ${JSON.stringify(output.document.name)}, at /documents/${output.document.id}. Its card has a download button.`
      : `Nothing was saved: ${output.error}`,
});

const writeInput = z.object({ name: z.string(), markdown: z.string() });
const pdfInput = z.object({ name: optional(z.string()) });

export const writeDocumentTool = (
  owner: Owner,
  { turn }: Where,
): Tool<{ name: string; markdown: string }, SavedOutput> =>
  tool({
    description: 'Save a whole Markdown document. An earlier one of the same name is kept.',
    inputSchema: writeInput,
    execute: (input) =>
      saving(owner, async () => {
        const name = `${stemOf(toName(input.name))}.md`;
        return saveDocument(owner.id, name, await readContent(Buffer.from(input.markdown), name), turn);
      }),
    toModelOutput,
  });

async function render(asker: Asker, name?: string): Promise<{ title: string; bytes: Buffer }> {
  if (!name) {
    const trip = await latestTrip(asker.owner, asker.sessionId);
    if (!trip) throw new AppError('nothing_to_print');
    return { title: trip.title, bytes: await tripPdf(trip) };
  }
  const source = await documentNamed(asker, stemOf(name));
  if (!source) throw new AppError('document_missing', { name });
  return {
    title: source.name,
    bytes: await documentPdf(await getFile(asker.owner, source.id), asker.sessionId),
  };
}

export const makePdfTool = (owner: Owner, { sessionId, turn }: Where): Tool<{ name?: string }, SavedOutput> =>
  tool({
    description:
      'Make a PDF of the saved document of this name. With no name, of the trip that was last planned.',
    inputSchema: pdfInput,
    execute: (input) =>
      saving(owner, async () => {
        const { title, bytes } = await render({ owner: owner.id, sessionId }, input.name);
        const name = `${stemOf(toName(title))}.pdf`;
        return saveDocument(owner.id, name, await pdfContent(bytes, name), turn);
      }),
    toModelOutput,
  });
