import { setBasePath } from '../../../shared/protocol/base-path.ts';

// The build puts this script in `assets`. The development server has no such folder, and serves at the root.
setBasePath(/^(.*)\/assets\//.exec(new URL(import.meta.url).pathname)?.[1] ?? '');
