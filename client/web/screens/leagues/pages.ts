// The pages of leagues, which load together.
import './join-page.ts';
import './league-page.ts';
import './leagues-page.ts';
