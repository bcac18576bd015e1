// The parts of the play screens that a first game can do without. They load just after the first screen.
import './player-record.ts';
import './ticket-notes.ts';
import './game-over-ticket.css';
