import { setBasePath } from '../shared/protocol/base-path.ts';

setBasePath(location.pathname.replace(/\/sw\.js$/, ''));
