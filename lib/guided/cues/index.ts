import type { Language } from '@/messages/catalogue';
import { chinese } from './chinese';
import type { Cues } from './cues';
import { english } from './english';

export const CUES: Record<Language, Cues> = { en: english, zh: chinese };
