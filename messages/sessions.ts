import type { Catalogue } from './catalogue';

export const sessions = {} satisfies Catalogue;
