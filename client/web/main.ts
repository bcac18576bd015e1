import './base/find-base-path.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './base/region.ts';
import './screens/play/opening.ts';
import { catchInstallOffer } from './screens/install/install-offer.ts';
import './screens/play/play-page.ts';
import { rescueStrandedRuns } from './screens/play/game-keeper.ts';
import './shell/app-shell.ts';
import { connectSpeaker } from './sound/speaker.ts';

catchInstallOffer();

// This starts storage, sync, the service worker and sound, none of which may hold up the first screen.
addEventListener('load', () => {
  void import('./shell/status.ts').then(rescueStrandedRuns);
  void connectSpeaker();
});
