const LONGEST_NAME = 80;

/** A name that every file system takes, with its extension kept. */
function safeName(name: string): string {
  const clean = name.replace(/[\p{C}\s"%*/:<>?\\|]+/gu, ' ');
  const [extension = ''] = /\.\w{1,8}$/.exec(clean) ?? [];
  const stem = clean.slice(0, clean.length - extension.length).replace(/^[. ]+/, '');
  return (Array.from(stem).slice(0, LONGEST_NAME).join('').trim() || 'download') + extension;
}

/** A file for the browser to save, or to show if `inline`. `name` may be anything that a user typed. */
export function download(
  bytes: Uint8Array | string,
  { name, type, inline }: { name: string; type: string; inline?: boolean },
): Response {
  const safe = safeName(name);
  const ascii = safe.replace(/[^\w .()-]+/g, '_');
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return new Response(typeof bytes === 'string' ? bytes : new Uint8Array(bytes), {
    headers: {
      'content-type': type,
      'content-disposition': `${inline ? 'inline' : 'attachment'}; filename="${ascii}"; filename*=UTF-8''${encoded}`,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
}
