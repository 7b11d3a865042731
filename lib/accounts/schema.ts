import { z } from 'zod';
import { PASSWORD_LENGTH } from './account';

export const nameSchema = z.string().trim().min(1).max(100);
export const newPasswordSchema = z.string().min(PASSWORD_LENGTH.min).max(PASSWORD_LENGTH.max);
/** One that is only compared: too short is just wrong. */
export const passwordSchema = z.string().max(PASSWORD_LENGTH.max);

export const signInSchema = z.object({
  email: z.string().trim().toLowerCase().max(254).pipe(z.email()),
  password: passwordSchema,
});

export const newcomerSchema = signInSchema.extend({ name: nameSchema, password: newPasswordSchema });

export type Newcomer = z.infer<typeof newcomerSchema>;
