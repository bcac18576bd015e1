// What is of use only with an account, or with the server at hand. It is one chunk, which a guest's first visit
// leaves out.
import '../screens/account/account-page.ts';
import '../screens/account/account-settings.ts';
import '../screens/account/link-code.ts';
import '../screens/account/link-page.ts';
import '../screens/account/recover-page.ts';
import '../screens/challenges/challenge-page.ts';
import '../screens/challenges/challenges-page.ts';
import '../screens/challenges/duels/duel-invite-page.ts';
import '../screens/challenges/duels/duel-page.ts';
import '../screens/challenges/duels/new-duel-page.ts';
import '../screens/challenges/invitations/code-page.ts';
import '../screens/challenges/invitations/invite-page.ts';
import '../screens/challenges/opponent-form.ts';
import '../screens/leaderboards/leaderboards-page.ts';
import '../screens/leagues/join-page.ts';
import '../screens/leagues/league-form.ts';
import '../screens/leagues/league-page.ts';
import '../screens/notifications/notifications-page.ts';
import '../screens/notifications/push-switch.ts';
import '../screens/profile/own-profile.ts';
import '../screens/profile/player-page.ts';
import '../screens/profile/search-page.ts';
import '../screens/settings/profile-settings.ts';
import '../ui/report-button.ts';
