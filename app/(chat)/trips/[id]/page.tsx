import { notFound } from 'next/navigation';
import { z } from 'zod';
import { SavedTrip } from '@/components/trips/saved-trip';

export default async function TripPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  if (!z.guid().safeParse(id).success) notFound();
  return <SavedTrip id={id} />;
}
