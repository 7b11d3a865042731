import { Check, LoaderCircle } from 'lucide-react';
import { Fragment } from 'react';
import { type Call, isLookUp, type Work } from './delegated';
import { useNames } from './names';

/** A call in one line: its tool, and the longest words that it was given. */
function CallLine({ call, working }: { call: Call; working: boolean }) {
  const names = useNames();
  const words = Object.values(call.input ?? {}).filter((value) => typeof value === 'string');
  const [subject] = words.filter((word) => !word.includes('\n')).sort((a, b) => b.length - a.length);
  return (
    <p className="flex items-center gap-2 text-muted">
      {working ? <LoaderCircle size={14} className="animate-spin" /> : <Check size={14} />}
      <span className="shrink-0 text-ink">{names.tool(call.type.replace('tool-', ''))}</span>
      <span className="truncate">{subject}</span>
    </p>
  );
}

/** A specialist's calls in order. One whose card stands below gets a line here. */
export function Calls({ calls, live, show }: Work) {
  return calls.map((call) => {
    const working = call.state.startsWith('input-');
    // A reason for giving up is the specialist's answer, and shows as that.
    if (call.type === 'tool-give_up' || (working && !live)) return null;
    return (
      <Fragment key={call.toolCallId}>
        {working || !isLookUp(call) ? <CallLine call={call} working={working} /> : show(call)}
      </Fragment>
    );
  });
}
