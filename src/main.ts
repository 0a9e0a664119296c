import { join } from 'node:path';
import { ProcessHost } from './cli/process-host';
import { run } from './cli/program';

void run(process.argv.slice(2), new ProcessHost(join(__dirname, '..', 'fleets'))).then((status) => {
  process.exitCode = status;
});
