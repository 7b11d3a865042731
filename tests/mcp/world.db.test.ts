import { expect, onTestFinished, test } from 'vitest';
import { config } from '@/lib/config';
import { nowIn } from '@/lib/dates/now';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { useRoutesServer } from '../support/routes-server';
import { startSightsServices } from '../support/sights-services';
import { startTransportServices } from '../support/transport-services';
import { useOpenMeteo } from '../weather/service';
import { connect } from './client';

useDatabase();
useOpenMeteo();
const server = useRoutesServer();

const day = (days) => nowIn('Asia/Shanghai').add({ days }).toPlainDate().toString();

test('gives the weather of the days asked about, or says why not', async () => {
  const { call, refusal } = await connect(server);
  expect(await call('get_weather', { place: 'Hangzhou', date: day(1), days: 2 })).toMatchObject({
    place: 'Hangzhou',
    summary: expect.stringContaining('Zhejiang'),
    days: [{ date: day(1), high: expect.any(Number) }, { date: day(2) }],
  });
  expect(await refusal('get_weather', { place: 'Xyzzyville' })).toContain('Xyzzyville');
});

test('plans and saves a trip, but none in the past', async () => {
  for (const service of [await startSightsServices(), await startTransportServices()]) {
    Object.assign(config().origins, service.origins);
    onTestFinished(() => service.close());
  }
  const { call, refusal } = await connect(server);
  const planned = await call('plan_trip', { destination: 'Hangzhou', origin: 'Shanghai', startDate: day(5) });
  const trip = (await api('GET', `/api/trips/${planned.id}`)).body;
  expect(planned).toMatchObject({ title: '3 days in Hangzhou', page: `/trips/${trip.id}` });
  expect(planned.summary).toContain(trip.days[1].stops.find(({ kind }) => kind === 'sight').spot.name);
  expect(await refusal('plan_trip', { destination: 'Hangzhou', startDate: '2001-01-01' })).toContain(
    '2001-01-01',
  );
});
