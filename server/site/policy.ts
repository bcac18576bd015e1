// The headers that keep a page or a worker from running anything but the app.
import { createHash } from 'node:crypto';
import { inlineScriptsOf } from '../../shared/protocol/inline-scripts.ts';

export const WORKER_HEADERS = { 'content-security-policy': "default-src 'self'" };

/**
 * Styles may be inline, because the shell's first paint and Lit's bindings are. Of inline scripts, only those
 * that `shell` holds may run, so it must be the built file, with nothing of a request in it.
 */
export function pageHeaders(shell: string): Record<string, string> {
  const hashes = Array.from(
    inlineScriptsOf(shell).values(),
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    'content-security-policy': policy.join('; '),
    'cross-origin-opener-policy': 'same-origin',
    'referrer-policy': 'same-origin',
  };
}
