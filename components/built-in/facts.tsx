import { TriangleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { BuiltInView } from '@/lib/models/schema';

export const gigabytes = (bytes: number) => bytes / 1e9;

/** What to know before downloading. */
export function Facts({ model, machineMemoryBytes }: { model: BuiltInView; machineMemoryBytes: number }) {
  const t = useTranslations('builtIn');
  const facts = [
    t(model.downloaded ? 'size' : 'downloadSize', { size: gigabytes(model.downloadBytes) }),
    t('memory', { size: gigabytes(model.memoryBytes), measured: String(model.measured) }),
    t('licence', { name: model.licence }),
  ];
  return (
    <>
      {/* A line breaks only between facts, and the dot that would begin it is clipped. */}
      <div className="overflow-hidden text-xs text-muted">
        <p className="-ml-3 flex flex-wrap">
          {facts.map((fact) => (
            <span
              key={fact}
              className="before:inline-block before:w-3 before:text-center before:content-['·']"
            >
              {fact}
            </span>
          ))}
        </p>
      </div>
      {machineMemoryBytes < model.memoryBytes && (
        <p className="flex gap-1.5 text-xs text-warn">
          <TriangleAlert size={14} className="mt-px" />
          {t('littleMemory', { size: gigabytes(machineMemoryBytes) })}
        </p>
      )}
    </>
  );
}
