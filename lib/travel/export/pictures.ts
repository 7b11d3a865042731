import { AppError } from '../../errors';
import { fetchPicture } from '../../http/public';
import { spotsOf } from '../schedule/legs';
import type { Trip } from '../trip';

/** Only a picture that a source gave for this trip, so that the server fetches no address of a caller's choosing. */
export async function tripPicture({ gathered, days, hotel }: Trip, url: string, signal: AbortSignal) {
  const shown = [...gathered.spots.found, ...gathered.hotels.found, ...spotsOf(days), hotel];
  if (!shown.some((thing) => thing?.picture === url)) throw new AppError('not_found');
  return fetchPicture(url, signal);
}
