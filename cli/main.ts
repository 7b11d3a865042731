/** The `errand` command. It is bundled into the standalone folder, beside Next's `server.js`. */
import { runCommand } from './commands';

try {
  const outcome = await runCommand(process.argv.slice(2));
  if (outcome) console.log(outcome);
} catch (error) {
  // A refused connection has a code and no message.
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(message || `Could not reach the database (${code}). Check its address.`);
  process.exitCode = 1;
}
