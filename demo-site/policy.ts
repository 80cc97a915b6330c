/** The Content-Security-Policy of the site. A static host sets no headers, so pages carry it too. */
export const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Browsers ignore frame-ancestors in a meta element. */
export const HEADER_POLICY = `${PAGE_POLICY}; frame-ancestors 'none'`;
