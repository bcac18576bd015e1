// The parts of the frame that show what the device knows. They load just after the first screen.
import '../screens/install/install-button.ts';
import { keepClaiming } from '../device/claims.ts';
import { followLanguage } from '../device/language.ts';
import { joins } from '../device/leagues.ts';
import { keepPushFresh } from '../device/push.ts';
import './app-banners.ts';
import './sync-status.ts';
import './unread-count.ts';
import './status.css';

followLanguage();
keepPushFresh();
keepClaiming();
joins.keepTrying();
