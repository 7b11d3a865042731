import type { FileUIPart } from 'ai';
import { clsx } from 'clsx';
import { CircleAlert, FileText, ImageIcon, LoaderCircle, X } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'use-intl';
import { idInUrl } from '@/lib/documents/document';
import { LIMITS } from '@/lib/limits';
import { useErrorText } from '../api';
import { IconButton } from '../ui/button';
import { removeUploads, type Upload } from './uploads';

const CHIP = 'flex max-w-full min-w-0 items-center gap-2 rounded-lg border pl-2.5 text-sm';

export function FileIcon({ mediaType, className }: { mediaType: string; className?: string }) {
  const Icon = mediaType.startsWith('image/') ? ImageIcon : FileText;
  return <Icon size={16} className={className} />;
}

function UploadChip({ upload }: { upload: Upload }) {
  const t = useTranslations('documents');
  const errorText = useErrorText();
  const { name, progress, document, failure } = upload;
  return (
    <li className={clsx(CHIP, failure ? 'bg-danger-soft' : 'bg-rail')}>
      {document && <FileIcon mediaType={document.mediaType} className="text-muted" />}
      {failure && <CircleAlert size={16} className="text-danger" />}
      {!document && !failure && (
        <output
          aria-label={t('uploading', { name })}
          className="flex shrink-0 items-center gap-1 text-xs text-muted tabular-nums"
        >
          <LoaderCircle size={16} className="animate-spin" />
          <span aria-hidden>{Math.round(progress * 100)}%</span>
        </output>
      )}
      <div className="min-w-0 py-1">
        <p className="truncate">{name}</p>
        {failure && (
          <p role="alert" className="wrap-anywhere text-danger">
            {failure === 'too_large'
              ? t('tooLarge', { megabytes: LIMITS.documentBytes / 1e6 })
              : errorText(failure)}
          </p>
        )}
      </div>
      <IconButton icon={X} label={t('remove', { name })} onClick={() => removeUploads([upload])} />
    </li>
  );
}

export function UploadChips({ uploads }: { uploads: Upload[] }) {
  const t = useTranslations('documents');
  return (
    <ul
      aria-label={t('attachments')}
      className="flex max-h-[30dvh] min-w-0 flex-wrap items-start gap-2 overflow-y-auto"
    >
      {uploads.map((upload) => (
        <UploadChip key={upload.id} upload={upload} />
      ))}
    </ul>
  );
}

/** The files of a message that was sent. */
export function SentFiles({ files }: { files: FileUIPart[] }) {
  return (
    <div className="flex max-w-full flex-wrap justify-end gap-2">
      {files.map(({ url, filename, mediaType }, index) => (
        <Link
          key={index}
          href={`/documents/${idInUrl(url)}`}
          prefetch={false}
          className={clsx(CHIP, 'h-8 bg-card pr-3 transition-colors hover:bg-hover pointer-coarse:h-11')}
        >
          <FileIcon mediaType={mediaType} className="text-muted" />
          <span className="truncate">{filename}</span>
        </Link>
      ))}
    </div>
  );
}
