import useSWR from 'swr';
import type { ModelStatus } from '@/lib/models/schema';

export const useModelStatus = () => useSWR<ModelStatus, unknown>('/api/model');
