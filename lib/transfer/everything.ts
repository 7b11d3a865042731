/** Brings back what `exportEverything` wrote. It adds what is missing, and touches nothing that is there but the settings. */
import { db } from '@/db/client';
import { documents } from '@/db/schema/documents';
import { facts } from '@/db/schema/memory';
import { sessions } from '@/db/schema/sessions';
import { trips } from '@/db/schema/trips';
import { changeSettings } from '../accounts/settings';
import { recordChange, whileWriting } from '../changes/record';
import { type Content, readContent } from '../documents/read';
import { toProblem } from '../errors';
import type { Fact } from '../memory/fact';
import type { Owner } from '../settings/schema';
import type { Todo } from '../todos/schema';
import { everyFact } from './export/json';
import { missing, numbersHere, withIds } from './export/places';
import { type Export, readExport } from './export/read';
import { restoreDocument, restoreSession, restoreTrip } from './export/restore';
import { everyTodo } from './export/todos';
import type { ImportPreview, ImportReport } from './import-report';
import type { OnProgress } from './import/progress';
import { importTodos, newTodos, PREVIEWED } from './import/save';

const factKey = ({ text }: Fact) => text;
const todoKey = ({ title, createdAt }: Todo) => `${Date.parse(createdAt)} ${title}`;

async function findMissing(owner: Owner, file: Export) {
  const ids = new Map<string, string>();
  const known = new Set((await everyFact(owner)).map(factKey));
  const lacking = {
    facts: file.facts.filter((fact) => !known.has(factKey(fact))),
    sessions: await missing(owner.id, sessions, file.sessions, ids),
    trips: await missing(owner.id, trips, file.trips, ids),
    documents: await missing(owner.id, documents, file.documents, ids),
  };
  return { ids, ...lacking };
}

/** As an upload is read, so the file cannot claim to be what it is not. A PDF is slow, so this is before the transaction. */
async function readDocuments(owner: Owner, file: Export, { documents: given, ids }: Missing) {
  const contents = new Map<string, Content>();
  for (const { id, name, base64 } of given) {
    try {
      const content = await readContent(Buffer.from(base64, 'base64'), name);
      const text = content.kind === 'markdown' ? Buffer.from(content.bytes).toString('latin1') : '';
      const linked = withIds(text, ids);
      contents.set(id, linked === text ? content : await readContent(Buffer.from(linked, 'latin1'), name));
    } catch (error) {
      file.skipped.push({ line: 0, reason: toProblem(error, owner.language).message });
    }
  }
  return contents;
}

type Missing = Awaited<ReturnType<typeof findMissing>>;

const counted = (lacking: Missing, contents: Map<string, Content>) => ({
  facts: lacking.facts.length,
  sessions: lacking.sessions.length,
  trips: lacking.trips.length,
  documents: lacking.documents.filter(({ id }) => contents.has(id)).length,
});

async function restore(before: Owner, file: Export, contents: Map<string, Content>, onProgress?: OnProgress) {
  // First, because due times and reminders are worked out in the user's zone.
  const owner = { ...(await changeSettings(before, file.settings)), id: before.id };
  // Again, now that no other import can be running.
  const lacking = await findMissing(owner, file);
  const saved = await importTodos(owner, file.todos, onProgress);
  await recordChange(owner, 'facts', async () => {
    for (const { text, createdAt } of lacking.facts)
      await db.insert(facts).values({ text, createdAt: new Date(createdAt) });
  });

  const links = {
    ids: lacking.ids,
    todos: numbersHere(file.todos, await everyTodo(owner), todoKey),
    facts: numbersHere(file.facts, await everyFact(owner), factKey),
  };
  for (const session of lacking.sessions) await restoreSession(owner.id, session, links);
  for (const trip of lacking.trips) await restoreTrip(owner.id, trip, links.ids);
  for (const document of lacking.documents) {
    const content = contents.get(document.id);
    if (content) await restoreDocument(owner.id, document, content);
  }
  return { ...saved, others: counted(lacking, contents) };
}

export async function importEverything(
  owner: Owner,
  json: unknown,
  { preview, onProgress }: { preview?: boolean; onProgress?: OnProgress },
): Promise<ImportReport | ImportPreview> {
  const file = readExport(owner, json);
  const lacking = await findMissing(owner, file);
  const contents = await readDocuments(owner, file, lacking);
  const report = { format: 'errand-json' as const, skipped: file.skipped, warnings: file.warnings };
  if (!preview)
    return { ...report, ...(await whileWriting(owner, () => restore(owner, file, contents, onProgress))) };

  const fresh = await newTodos(owner, file.todos);
  return {
    ...report,
    imported: fresh.length,
    duplicates: file.todos.length - fresh.length,
    others: counted(lacking, contents),
    change: null,
    todos: fresh.slice(0, PREVIEWED),
    ambiguousDates: null,
  };
}
