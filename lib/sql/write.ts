import type { Change } from '../changes/change';
import { type Call, changesOfTurn } from '../changes/receipts';
import { recordChange, whileWriting } from '../changes/record';
import type { Relation } from '../changes/tables';
import type { Owner } from '../settings/schema';
import type { Outcome } from './outcome';
import { runWrite } from './run';

export interface Turn {
  id: string;
  /** When the present attempt began. A turn that is retried has changes from before it. */
  startedAt: Date;
}

export function toOutcome<Row>(sql: string, change: Change<Row> | null): Outcome<Row> {
  if (!change) return { status: 'unchanged', sql };
  const held = change.status === 'pending' || change.status === 'declined';
  return { status: held ? 'pending' : 'applied', sql, changeId: change.id, change };
}

/** What a change does, however its SQL spelled it: the rows that it adds, or the fields that it sets in which rows. */
function effect({ rows }: Change): string {
  const effects = (rows as Change<Record<string, unknown>>['rows']).map(({ before, after }) => {
    if (!before) return { ...after, id: null, createdAt: null };
    return [
      before.id,
      Object.keys(before).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after?.[key])),
    ];
  });
  return JSON.stringify(effects);
}

class Repeated<Row> extends Error {
  constructor(readonly outcome: Outcome<Row>) {
    super('The turn has made this write already.');
  }
}

interface Write {
  owner: Owner;
  turn: Turn;
  relation: Relation;
  call: Call;
  doubted: boolean;
  /** The table's own rules, run within the change. */
  afterWrite?: (owner: Owner, changeId: string) => Promise<void>;
  signal?: AbortSignal;
}

/**
 * Runs a guarded write as a change of the turn. Models repeat themselves, most of all after Retry: a write
 * that the turn has made already is rolled back, and answered with the first one's receipt.
 */
export async function writeOnce<Row>({
  owner,
  turn,
  relation,
  call,
  doubted,
  afterWrite,
  signal,
}: Write): Promise<Outcome<Row>> {
  try {
    return await whileWriting(owner, async () => {
      signal?.throwIfAborted();
      const earlier = await changesOfTurn<Row>(owner.id, turn.id);
      const same = earlier.find((other) => other.call.sql === call.sql);
      if (same) return toOutcome(same.call.sql, same.change);

      const write = (changeId: string) => runWrite(call.sql).then(() => afterWrite?.(owner, changeId));
      const change = await recordChange<Row>(owner, relation, write, {
        turn: turn.id,
        call,
        doubted,
      });
      // Within one attempt, setting the same fields again is the model correcting itself.
      const adds = change?.rows.every(({ before }) => !before);
      const twin = earlier.find(
        (other) =>
          change &&
          (adds || new Date(other.change.createdAt) < turn.startedAt) &&
          effect(other.change) === effect(change),
      );
      if (twin) throw new Repeated(toOutcome(twin.call.sql, twin.change));
      return toOutcome(call.sql, change);
    });
  } catch (error) {
    if (error instanceof Repeated) return error.outcome as Outcome<Row>;
    throw error;
  }
}
