export { Page as default } from '@/components/shell/page';
