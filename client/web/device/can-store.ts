import { read } from '../../../sw/store/database.ts';
import { store } from './page-store.ts';

/** False where the browser blocks site data, so that neither a run nor a login can be kept. */
export const canStore = (): Promise<boolean> => read(store, async () => true).catch(() => false);
