import type { Problem } from '@/lib/errors';
import type {
  DateOrder,
  ImportEvent,
  ImportPreview,
  ImportProgress,
  ImportReport,
} from '@/lib/transfer/import-report';
import { fetchOk, refusal } from '../api';

function post(file: File, dateOrder: DateOrder | undefined, more: { preview?: '1' }, init: RequestInit) {
  const query = new URLSearchParams({ name: file.name, ...(dateOrder && { dateOrder }), ...more });
  return fetchOk(`/api/import?${query}`, { method: 'POST', body: file, ...init });
}

export const previewFile = async (file: File, dateOrder: DateOrder | undefined, signal: AbortSignal) =>
  (await (await post(file, dateOrder, { preview: '1' }, { signal })).json()) as ImportPreview;

export async function importFile(
  file: File,
  dateOrder: DateOrder | undefined,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  const { body } = await post(file, dateOrder, {}, { headers: { accept: 'application/x-ndjson' } });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let read = await reader?.read(); read?.value !== undefined; read = await reader?.read()) {
    const lines = (unfinished + read.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line) as ImportEvent)) {
      if ('result' in event) return event.result;
      if ('error' in event) throw refusal(event.error as Problem);
      onProgress(event);
    }
  }
  throw new Error('The answer ended before its result.');
}
