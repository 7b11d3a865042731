import { notFound } from 'next/navigation';
import { z } from 'zod';

/** The layout draws the chat that the address names. */
export default async function SessionPage({ params }: { params: Promise<{ id: string }> }) {
  if (!z.guid().safeParse((await params).id).success) notFound();
  return null;
}
