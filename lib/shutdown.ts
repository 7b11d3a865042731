import { AppError } from './errors';
import { singleton } from './singleton';

export const shutdown = singleton('shutdown', () => ({ begun: false }));

/** A process that is draining takes no new turn, and tells a load balancer so. */
export function refuseWhileDraining(): void {
  if (shutdown.begun) throw new AppError('shutting_down', { seconds: 5 });
}
