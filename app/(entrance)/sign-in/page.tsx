import { redirect } from 'next/navigation';
import { SignIn } from '@/components/accounts/entrances';
import { returnPath } from '@/lib/accounts/return-path';
import { currentViewer } from '../../viewer';

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ next?: unknown }> }) {
  const { needsSetup, user } = await currentViewer();
  const next = returnPath((await searchParams).next);
  if (needsSetup) redirect('/setup');
  if (user) redirect(next);
  return <SignIn next={next} />;
}
