import { headers } from 'next/headers';
import { cache } from 'react';
import { viewerOf } from '@/lib/accounts/viewer';

/** Looked up once for a request, however many layouts ask. */
export const currentViewer = cache(async () => viewerOf(await headers()));
