import { afterEach, beforeEach, vi } from 'vitest';
import { config } from '@/lib/config';
import { reminderJob } from '@/lib/reminders/job';
import { api } from '../support/api';
import { startNtfyServer } from '../support/ntfy-server';
import { startPushServer } from '../support/push-server';
import { setTime } from '../weather/service';

export const changeSettings = (settings) => api('PATCH', '/api/settings', settings);

export const list = async (view = 'active') => (await api('GET', `/api/reminders?view=${view}`)).body.items;

/** A time of day on 10 March 2027 in Shanghai, or any instant. */
export const goTo = (time) => setTime(time.includes('T') ? time : `2027-03-10T${time}+08:00`);

export const dueToday = (title, dueTime, more = {}) => ({ title, dueDate: '2027-03-10', dueTime, ...more });

/** Starts each test at 08:00, with a browser subscribed and ntfy set. */
export function useChannels() {
  const channels = {
    push: undefined,
    ntfy: undefined,
    /** Runs the job at that time, and returns the titles that reached ntfy. */
    runAt: async (time) => {
      const earlier = channels.ntfy.received.length;
      goTo(time);
      const job = reminderJob();
      await job.tick();
      await job.finish();
      return channels.ntfy.received.slice(earlier).map(({ title }) => title);
    },
  };
  beforeEach(async () => {
    goTo('08:00');
    channels.push = await startPushServer();
    channels.ntfy = await startNtfyServer();
    config().origins.NTFY = channels.ntfy.origin;
    await changeSettings({ ntfyTopic: 'my-topic' });
    await api('PUT', '/api/push', channels.push.subscription);
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await Promise.all([channels.push.close(), channels.ntfy.close()]);
  });
  return channels;
}
