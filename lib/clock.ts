import { singleton } from './singleton';

/** Where all date logic gets the time. Tests replace `now`. */
export const clock = singleton('clock', () => ({ now: () => new Date() }));
