import { download } from '@/lib/http/download';
import { byUuid, route } from '@/lib/http/route';
import { sessionMarkdown } from '@/lib/transfer/export/session';

export const GET = route({ params: byUuid }, async ({ owner, params }) => {
  const { title, markdown } = await sessionMarkdown(owner, params.id);
  return download(markdown, { name: `${title}.md`, type: 'text/markdown; charset=utf-8' });
});
