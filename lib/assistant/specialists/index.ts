import { keeper } from './keeper';
import type { Specialist } from './kit';
import { planner } from './planner';
import { researcher } from './researcher';
import { writer } from './writer';

export const SPECIALISTS: Specialist[] = [planner, keeper, researcher, writer];

export const specialistNamed = (name: unknown) => SPECIALISTS.find((specialist) => specialist.name === name);
