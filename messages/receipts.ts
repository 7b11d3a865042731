import type { Catalogue } from './catalogue';

export const receipts = {} satisfies Catalogue;
