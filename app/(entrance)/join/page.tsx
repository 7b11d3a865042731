import { redirect } from 'next/navigation';
import { Join } from '@/components/accounts/entrances';
import { currentViewer } from '../../viewer';

export default async function JoinPage() {
  const { accounts, needsSetup } = await currentViewer();
  if (!accounts || needsSetup) redirect('/');
  return <Join />;
}
