import { signAndVerify } from './sign.ts';

signAndVerify().then(postMessage, (error) => postMessage({ error: String(error) }));
