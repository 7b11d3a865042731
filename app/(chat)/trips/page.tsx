import { TripList } from '@/components/trips/list';

export default function TripsPage() {
  return <TripList />;
}
