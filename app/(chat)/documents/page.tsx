export { Library as default } from '@/components/documents/library';
