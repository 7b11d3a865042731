import { ChevronLeft, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { mutate } from 'swr';
import { useTranslations } from 'use-intl';
import type { Trip } from '@/lib/travel/trip';
import { fetchOk } from '../api';
import { IconButton } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { TripActions } from './actions';
import { Picture } from './picture';
import { spotsOf } from './timeline';
import { useTripWords } from './words';

const COVER_PICTURES = 3;

export function TripHeader({ trip }: { trip: Trip }) {
  const t = useTranslations('trips');
  const words = useTripWords();
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const pictures = new Set(trip.days.flatMap(spotsOf).flatMap((spot) => spot.picture ?? []));

  async function remove() {
    await fetchOk(`/api/trips/${trip.id}`, { method: 'DELETE' });
    await mutate('/api/trips', undefined);
    router.replace('/trips');
  }

  return (
    <header className="grid gap-4">
      <div className="-my-2 flex items-center justify-between">
        <Link
          href="/trips"
          prefetch={false}
          className="-ml-1 flex h-11 items-center gap-1 text-muted hover:text-ink"
        >
          <ChevronLeft size={16} />
          {t('all')}
        </Link>
        <IconButton icon={Trash2} label={t('delete')} onClick={() => setDeleting(true)} />
      </div>
      <div className="flex h-36 gap-1 overflow-hidden rounded-2xl empty:hidden @xl:h-52">
        {[...pictures].slice(0, COVER_PICTURES).map((url) => (
          <Picture key={url} tripId={trip.id} url={url} className="h-full w-0 grow first:grow-2" />
        ))}
      </div>
      <div>
        <h1 className="text-3xl font-semibold tracking-tight wrap-anywhere">{trip.title}</h1>
        <p className="mt-1 text-base break-keep wrap-anywhere text-muted">{words.wish(trip.wish)}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        <TripActions trip={trip} />
      </div>
      {deleting && (
        <Confirm title={t('delete')} action="delete" run={remove} onClose={() => setDeleting(false)}>
          <p className="wrap-anywhere text-muted">{t('deleteWarning', { title: trip.title })}</p>
        </Confirm>
      )}
    </header>
  );
}
