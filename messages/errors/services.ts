import type { ErrorCatalogue } from '../catalogue';

export const serviceErrors = {} satisfies ErrorCatalogue;
