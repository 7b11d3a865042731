import { keeper } from './keeper';
import type { Specialist } from './kit';
import { planner } from './planner';

export const SPECIALISTS: Specialist[] = [planner, keeper];

export const specialistNamed = (name: unknown) => SPECIALISTS.find((specialist) => specialist.name === name);
