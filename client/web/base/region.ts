// A module of its own, so that it runs before any other can format a number.
import { adoptRegion } from '../../../shared/words/locale.ts';

adoptRegion(navigator.languages);
