/** Messages as people type them, over lists full of other things. They follow the other cases of their kind. */
import type { Kind } from '../../case';
import type { Drafts } from '../draft';
import { add, dates } from './adding';
import { memory, trip, weather } from './beyond';
import { bulk, complete, edit } from './changing';
import { reference } from './references';
import { chat, read } from './talking';

export const EVERYDAY: Partial<Record<Kind, Drafts>> = {
  add,
  dates,
  read,
  complete,
  edit,
  reference,
  bulk,
  chat,
  weather,
  trip,
  memory,
};
