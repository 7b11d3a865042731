import { Viewer } from '@/components/documents/viewer';

export default async function DocumentPage({ params }: { params: Promise<{ id: string }> }) {
  return <Viewer id={(await params).id} />;
}
