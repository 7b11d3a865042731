/** Ranked search: a passage scores the rarity of each word of the query that it holds, as in BM25. */
import { sql } from 'drizzle-orm';
import { execute } from '@/db/client';
import { termsOf } from '../search/terms';
import type { FoundPassage } from './document';

const MOST_TERMS = 40;

/** Words that say how to answer, and not what about. In a short document they would be as rare as any. */
const FILLER = new Set(
  `a about an and are at be by can did do does for from how i in is it me my of on or please s say says tell that
  the this to was what when where which who with you attached document file pdf summarise summarize`.split(
    /\s+/,
  ),
);
const FILLER_ZH = /总结|概括|一下|这[个份篇]|文[档件]|附件|[讲说写]了|什么|帮我|请问/g;

/** A longer English word is matched by its stem, and one Chinese character by the pairs that it begins. */
function toMatch(term: string): string {
  if (/^[a-z]{3}$/.test(term)) return `'${term}' | '${term}s'`;
  const stem = term.replace(/(?<=^[a-z]{4,})(?:ies|ing|ed|es|[sey])$|(?<=^[a-z]{2}[a-rt-z])s$/, '');
  return /^[a-z]{4,}$|^\p{sc=Han}$/u.test(term) ? `'${stem}':*` : `'${term}'`;
}

interface Scope {
  /** Left out, all the owner's documents. */
  among?: string[];
  /** Documents whose passages count for more. */
  favoured: string[];
  limit: number;
}

const each = (values: string[]) =>
  sql`SELECT json_array_elements_text(${JSON.stringify(values)}::text::json)`;

export function searchPassages(owner: string, query: string, { among, favoured, limit }: Scope) {
  const terms = termsOf(query.replace(FILLER_ZH, ' ')).filter((term) => !FILLER.has(term));
  const matches = [...new Set(terms.slice(0, MOST_TERMS).map(toMatch))];
  return execute<FoundPassage>(sql`
    WITH own AS (
      SELECT id, name, created_at FROM errand.documents
      WHERE owner = ${owner} ${among ? sql`AND id::text IN (${each(among)})` : sql``}),
    total AS (SELECT count(*) FROM errand.passages JOIN own ON id = document_id),
    hits AS (
      SELECT document_id, index, count(*) OVER (PARTITION BY term) AS holders
      FROM (${each(matches)}) wanted (term)
      JOIN errand.passages ON terms @@ term::tsquery JOIN own ON id = document_id),
    scores AS (
      SELECT document_id, index, sum(ln(1 + (total.count - holders + 0.5) / (holders + 0.5))) AS score
      FROM hits, total GROUP BY document_id, index)
    SELECT id AS "documentId", name, index, page, text
    FROM scores JOIN errand.passages USING (document_id, index) JOIN own ON id = document_id
    ORDER BY score * CASE WHEN id::text IN (${each(favoured)}) THEN 1.5 ELSE 1 END DESC, created_at DESC, index
    LIMIT ${limit}`);
}
