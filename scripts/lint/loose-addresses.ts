// Links and addresses come from shared/protocol/addresses.ts. This finds those that were written out instead.

import type { SourceFile } from './source.ts';

/** A path straight after something that takes an address. */
const WRITTEN_OUT =
  /(?:href|src|action)="\/|(?:href: |url: |navigate\(|fetch\(|EventSource\(|register\()['`]\//;

export function findLooseAddresses({ path, code }: SourceFile): string[] {
  return code
    .split('\n')
    .flatMap((line, index) =>
      WRITTEN_OUT.test(line) ? `${path}:${index + 1}: make this address with pageUrl, apiUrl or fileUrl` : [],
    );
}
