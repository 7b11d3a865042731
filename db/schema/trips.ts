import { index, json, text, unique, uuid } from 'drizzle-orm/pg-core';
import { sessions } from './sessions';
import { errand, instant, owner } from './users';

export const trips = errand.table(
  'trips',
  {
    id: uuid().primaryKey().defaultRandom(),
    owner: owner(),
    /** Where it was planned. A trip outlives its session. */
    sessionId: uuid().references(() => sessions.id, { onDelete: 'set null' }),
    /** The turn and the wish, so that a turn which is run again replaces its trip. */
    plannedBy: text(),
    title: text().notNull(),
    plan: json().notNull(),
    /** The change that added its to-dos. */
    todosChange: uuid(),
    updatedAt: instant().notNull().defaultNow(),
  },
  (t) => [index('trips_recent').on(t.owner, t.updatedAt), unique().on(t.owner, t.plannedBy)],
);
