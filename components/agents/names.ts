import { useTranslations } from 'use-intl';

/** What the user calls an agent or a tool. One that has no words of its own shows under its name in the code. */
export function useNames() {
  const t = useTranslations('agents');
  return {
    agent: (name: string) => t('agent', { name }),
    tool: (name: string) => t('tool', { name }),
  };
}
