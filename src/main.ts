import { join } from 'node:path';
import { ProcessHost } from './cli/process-host';
import { run } from './cli/program';

const host = new ProcessHost(join(__dirname, '..', 'fleets'));
void run(process.argv.slice(2), host).then((status) => {
  process.exitCode = status;
  host.release();
});
