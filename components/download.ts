import { fetchOk } from './api';

const TIME_TO_SAVE_MS = 60_000;

/** Fetched rather than linked, so that a failure is a message and not a broken file. The server names the file. */
export async function download(url: string) {
  const response = await fetchOk(url);
  const [, name = ''] = response.headers.get('content-disposition')?.split("UTF-8''") ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
