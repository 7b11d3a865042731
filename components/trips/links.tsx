import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslations } from 'use-intl';
import type { SearchLink } from '@/lib/travel/trip';
import { buttonClass } from '../ui/button';

/** A link to another site, or just its text when the source gave no address. */
export function Outside({ url, children, ...props }: ComponentProps<'a'> & { url: string | null }) {
  if (!url) return children;
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      className="underline decoration-muted/40 underline-offset-2 hover:decoration-current"
      {...props}
    >
      {children}
    </a>
  );
}

export function SearchLinks({ links }: { links: SearchLink[] }) {
  const t = useTranslations('trips');
  if (links.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {links.map((link) => (
        <Outside key={link.url} url={link.url} className={buttonClass()}>
          {t('searchOn', { need: link.for, site: link.site })}
          <ArrowUpRight size={14} className="text-muted" />
        </Outside>
      ))}
    </div>
  );
}
