import { type Node, parse } from 'libpg-query';
import { LIMITS } from '../../limits';
import type { Crud, TableDescription } from '../description';
import { aboutSyntax, ONE_STATEMENT } from './advice';
import { checkCost } from './cost';
import { checkNames } from './names';
import { Refusal, refuse } from './refusal';
import { checkShape } from './shape';
import { trimStatement, unwrap } from './text';

type Verdict = { ok: true; sql: string } | { ok: false; sql: string; reason: string };

const STATEMENTS = {
  c: { kind: 'InsertStmt', verb: 'INSERT' },
  r: { kind: 'SelectStmt', verb: 'SELECT' },
  u: { kind: 'UpdateStmt', verb: 'UPDATE' },
  d: { kind: 'DeleteStmt', verb: 'DELETE' },
} satisfies Record<Crud, object>;

/**
 * Decides whether the statement in a model's reply may run, and never throws.
 * Run the `sql` that comes back, not the reply: it is the exact text that was checked.
 */
export async function guard(reply: string, crud: Crud, table: TableDescription): Promise<Verdict> {
  let sql = reply;
  try {
    sql = unwrap(reply);
    if (sql.length > LIMITS.statementCharacters) {
      refuse(`The statement is longer than ${LIMITS.statementCharacters} characters. Write a shorter one.`);
    }
    if (sql.includes('\0')) refuse('The statement contains a NUL character. Leave it out.');
    sql = await trimStatement(sql);

    const statement = await parseOne(sql, crud);
    checkShape(statement);
    checkNames(statement, table);
    checkCost(statement, table);
    return { ok: true, sql };
  } catch (error) {
    sql = storable(sql, LIMITS.statementCharacters);
    if (error instanceof Refusal) return { ok: false, sql, reason: error.message };
    const cause = storable(error instanceof Error ? error.message : String(error), 200);
    return { ok: false, sql, reason: `PostgreSQL cannot read this (${cause}). ${aboutSyntax(sql)}` };
  }
}

async function parseOne(sql: string, crud: Crud): Promise<Node> {
  const { kind, verb } = STATEMENTS[crud];
  const [first, ...others] = (sql ? (await parse(sql)).stmts : undefined) ?? [];
  if (others.length > 0) refuse(ONE_STATEMENT);
  if (!first?.stmt || !(kind in first.stmt)) refuse(`This request needs one ${verb} statement.`);
  return first.stmt;
}

/** A refused statement is shown and saved, and Postgres stores neither NUL nor half a surrogate pair. */
const storable = (text: string, length: number) =>
  Buffer.from(text.slice(0, length)).toString().replaceAll('\0', '\uFFFD');
