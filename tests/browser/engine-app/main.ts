/** Signs and verifies on the page or, given `?worker`, in a Worker, and shows the result as JSON. */
import { signAndVerify } from './sign.ts';

function show(result) {
  document.querySelector('output').textContent = JSON.stringify(result);
}

if (location.search === '?worker') {
  const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => show(data);
} else {
  signAndVerify().then(show, (error) => show({ error: String(error) }));
}
