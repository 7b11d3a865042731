import type { Catalogue } from './catalogue';

export const chat = {} satisfies Catalogue;
