/** Installs what the runtime checks need. Bun's and Deno's packages need their install scripts. */
import { run } from '../../.ci/command.mjs';

run('npm install --include=dev --no-save --no-audit --no-fund', new URL('./', import.meta.url));
run('node .ci/install-browsers.mjs chromium firefox webkit');
