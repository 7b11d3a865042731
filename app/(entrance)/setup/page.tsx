import { redirect } from 'next/navigation';
import { SetUp } from '@/components/accounts/entrances';
import { currentViewer } from '../../viewer';

export default async function SetupPage() {
  if (!(await currentViewer()).needsSetup) redirect('/');
  return <SetUp />;
}
