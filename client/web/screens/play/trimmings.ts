// The parts of the play screens that a first game can do without. They load just after the first screen.
import '../../art/earned-skins.ts';
import '../../ui/gauges.ts';
import './daily-turn.ts';
import './pause-notes.ts';
import './player-record.ts';
import './ticket-notes.ts';
import './tour-progress.ts';
import './waiting-list.ts';
import './game-over-ticket.css';
import './large-pad.css';
