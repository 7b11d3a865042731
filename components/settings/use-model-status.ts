import useSWR from 'swr';
import type { MemberStatus, ModelStatus } from '@/lib/models/schema';

/** For what only the admin sees. */
export const useModelStatus = () => useSWR<ModelStatus, unknown>('/api/model');

/** Anyone but the admin is told only whether there is a model, and whether it is ready. */
export const useAnyModelStatus = () => useSWR<MemberStatus & Partial<ModelStatus>>('/api/model').data;
