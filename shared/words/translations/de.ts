// German. Made by a language model, and not reviewed by a native speaker. See docs/languages.md.

export const LANGUAGE = {
  tag: 'de',
  name: 'Deutsch',
  direction: 'ltr',
};

export const ACCOUNT = {
  register: 'Registrieren',
  signIn: 'Anmelden',
  toSignIn: 'Schon dabei? Anmelden',
  toRegister: 'Neu hier? Registrieren',
  join: 'Komm auf den Markt',
  joinHint: 'Wähl einen Namen, damit Freunde dich herausfordern können. Ganz ohne E-Mail.',
  keepRuns: 'Meine Gastläufe behalten',
  claimInvitation: 'Einladung einlösen',
  invitationCode: 'Einladungscode',
  invitationHint:
    'Hier kommst du nur mit Einladung rein. Nimm den Code oder Link einer Challenge, eines Duells oder einer Liga, oder frag den Betreiber.',
  invitationRefused:
    'Diese Einladung ist falsch, verbraucht oder abgelaufen. Bitte um eine neue und gib ihren Code oben ein.',
  welcome: 'Willkommen zurück',
  welcomeHint: 'Deine Punkte und Challenges warten schon.',
  username: 'Benutzername',
  usernameRule: 'Ein Benutzername hat 3 bis 20 Zeichen: A–Z, Ziffern oder Unterstriche.',
  password: 'Passwort',
  passwordRule: { one: 'Mindestens {count} Zeichen.', other: 'Mindestens {count} Zeichen.' },
  spaceInPassword: 'Deine Eingabe beginnt oder endet mit einem Leerzeichen.',
  guestTitle: 'Wie sollen dich deine Freunde rufen?',
  guestHint:
    'Mit einem Konto kannst du deinen Score in einer Challenge setzen und erfährst, wenn eine zurückkommt.',
  export: 'Daten exportieren',
  exported: 'Deine Daten sind in der Datei {file}.',
  exportDirectly: 'Keine Datei? Direkt abrufen',
  exportSignedOut: 'Du bist nicht mehr angemeldet. Melde dich neu an, um deine Daten zu exportieren.',
  wrongPassword: 'Das ist nicht dein aktuelles Passwort.',
  changePassword: 'Passwort ändern',
  currentPassword: 'Aktuelles Passwort',
  newPassword: 'Neues Passwort',
  passwordChanged: 'Geändert. Deine anderen Geräte sind abgemeldet.',
  delete: 'Konto löschen',
  deleteEffect:
    'Deine Läufe werden gelöscht. Angenommene Challenges und Duelle verlierst du kampflos, die übrigen werden abgesagt. Das ist endgültig, und deinen Namen bekommt niemand mehr.',
};

export const ALERTS = {
  turnOn: 'Mitteilungen einschalten',
  turnOff: 'Mitteilungen ausschalten',
  on: 'Dieses Gerät meldet dir Challenges, Ergebnisse und Fristen.',
  off: 'Erfahre von Challenges und Ergebnissen, auch wenn die App zu ist.',
  refused: 'Dein Browser blockiert Mitteilungen dieser Seite. Unter „Neuigkeiten“ kommt trotzdem alles an.',
  unsupported:
    'Dieser Browser kann hier keine Mitteilungen zeigen. Dafür braucht es eine sichere Adresse und auf dem iPhone die installierte App.',
  signedOut:
    'Mitteilungen sind aus, weil dieses Gerät nicht mehr angemeldet ist. Melde dich neu an, um sie zu bekommen.',
  noWorker:
    'Mitteilungen sind aus, weil sich die App hier nicht speichern ließ. Vielleicht sind Websitedaten blockiert, oder ein Proxy verändert ihre Dateien.',
  noService:
    'Mitteilungen sind aus, weil dieser Browser seinen Push-Dienst nicht erreicht oder ihn abgeschaltet hat.',
  noServer: 'Mitteilungen ließen sich nicht einrichten, weil der Server nicht erreichbar war.',
  unlistedService: 'Mitteilungen sind aus, weil dieser Server den Push-Dienst deines Browsers nicht nutzt.',
};

export const CHALLENGE = {
  from: 'Von {name}',
  to: 'An {name}',
  invitation: 'Einladung',
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}, Einsatz {stake}, {state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · wartet auf Sync',
  stake: 'Einsatz',
  points: { one: 'Punkt', other: 'Punkte' },
  yourBest: 'Dein Rekord {score}',
  stakeOf: 'Einsatz {stake}',
  reachedIn: {
    one: 'Das hast du in {reached} von {count} ähnlichen Spiel erreicht.',
    other: 'Das hast du in {reached} deiner letzten {count} ähnlichen Spiele erreicht.',
  },
  reachedInOnlyGame: 'Das hast du in deinem einzigen ähnlichen Spiel erreicht.',
  missedInOnlyGame: 'Das hast du in deinem einzigen ähnlichen Spiel verfehlt.',
  noGamesLikeIt: 'Du hast noch kein ähnliches Spiel zum Vergleich.',
  oneTry: 'Ein Versuch, kein Zurück: Erreich den Einsatz oder zahl ihn.',
  accept: 'Annehmen',
  decline: 'Ablehnen',
  practise: 'Üben',
  playAttempt: 'Versuch spielen',
  sendAttempt: 'Versuch senden',
  watchSetAside: 'Deinen Lauf mit {score} ansehen',
  overdueQuestion: 'Nach der Frist annehmen?',
  acceptAnyway: 'Trotzdem annehmen',
  rematch: 'Revanche',
  cancelInvitation: 'Einladung zurückziehen',
  updateToPlay: 'Update nötig',
  watchRun: 'Lauf ansehen',
  runOf: 'Der Lauf von {name}',
  missing: 'Nicht auf diesem Gerät',
  missingHint: 'Wenn es deine Challenge ist, erscheint sie hier nach dem nächsten Sync.',
  seeYours: 'Zu deinen Challenges',
};

export const CHALLENGES = {
  title: 'Challenges',
  startDuel: 'Neues Duell',
  haveCode: 'Mit Code',
  noneSent: 'Kein Ticket unterwegs',
  noneSentHint: 'Starte ein Duell, oder spiel zu Ende und fordere mit deinem Score jemanden heraus.',
  noneReceived: 'Noch traut sich niemand',
  noneReceivedHint: 'Freunde können dir als {username} Duelle und Challenges schicken. Oder du fängst an.',
  nothingToStake: 'Eine Challenge braucht einen Score als Einsatz. Eine Perle reicht schon.',
  setAside:
    'Dieser Versuch wurde zuerst auf einem anderen Gerät gespielt. Diesen Lauf kannst du darum nicht setzen.',
  guestOffer: 'Schaffen deine Freunde {score}? Mit einem Konto kannst du sie herausfordern.',
  difference:
    'In einer Challenge setzt du diesen Score, es geht um Punkte. {duel} heißt: je ein neuer Versuch, um die Wertung.',
  aDuel: 'Ein Duell',
  invite: 'Per Link oder QR',
  opponent: 'Gegner',
  namePlaceholder: 'Name',
  send: 'Herausfordern',
  suggestions: 'Vorschläge',
  notYourself: 'Du kannst dich nicht selbst herausfordern.',
  alreadySent: 'Diesen Lauf hast du schon an {name} geschickt.',
  queued: 'Gespeichert. Geht beim nächsten Sync an {name}.',
  sent: 'An {name} gesendet.',
  dismiss: 'Ausblenden',
  blockName: '{name} blockieren',
  unblockName: '{name} freigeben',
  blockQuestion: '{name} blockieren?',
  blockEffect:
    'Offene Challenges dieser Person werden abgelehnt, neue kommen nicht mehr an. Was du angenommen hast, gilt weiter.',
  block: 'Blockieren',
};

export const CHOICES = {
  skin: 'Skin',
  lantern: 'Laterne',
  gator: 'Kroko',
  highContrast: 'Kontrast',
  sound: 'Ton',
  on: 'An',
  muted: 'Stumm',
  music: 'Musik',
  off: 'Aus',
  pad: 'Pad',
  left: 'Links',
  right: 'Rechts',
  hidden: 'Aus',
  padSize: 'Pad-Größe',
  usual: 'Normal',
  large: 'Groß',
};

export const CONTEST = {
  you: 'Du',
  yourRun: 'Dein Lauf',
  runFile: 'Laufdatei',
  yourTurn: '{name} hat {score} vorgelegt. Du bist dran.',
  setAScore: 'Leg für {name} einen Score vor.',
  versus: 'VS',
  matchTheStake: 'Ein Versuch. Erreich {score}, und du gewinnst.',
  beatTheScore: 'Schlag {score}, und du gewinnst.',
  stake: 'Einsatz {score}',
  target: 'Ziel {score}',
  toGo: 'Noch {gap}',
  ahead: 'Erreicht +{lead}',
  stakeMatched: 'Einsatz erreicht!',
  matched: 'Erreicht!',
  givingUpLoses:
    'Das ist dein einziger Versuch. Dir fehlen noch {gap}. Gibst du auf, geht der Einsatz von {stake} an {name}.',
  givingUpMatched: 'Du hast den Einsatz erreicht. Gibst du auf, endet dein einziger Versuch bei {score}.',
  settledMeanwhile:
    'Die Challenge wurde auf einem anderen Gerät entschieden. Dieses Spiel zählt nicht dafür.',
  calledOffMeanwhile: 'Die Challenge wurde abgesagt. Dieses Spiel zählt nicht dafür.',
  overMeanwhile: 'Die Challenge ist vorbei. Dieses Spiel zählt nicht dafür.',
  noScore: '?',
  noScoreTold: 'Kein Score zu sehen',
  tie: 'Gleichstand',
  wonRace: 'Rennen gewonnen!',
  lostRace: 'Rennen verloren',
  aheadBy: '{lead} Vorsprung.',
  shortBy: '{gap} zu wenig.',
  level: 'Keine Perle Unterschied.',
  tieIsYours: 'Gleichstand, und der geht an dich.',
  unconfirmed: 'Es zählt, sobald der Server es bestätigt.',
  confirmed: 'Vom Server bestätigt.',
};

export const LINKING = {
  offer: 'Anderes Gerät anmelden',
  warning:
    'Gib diesen Code niemandem, auch nicht dem Betreiber. Wer ihn hat, kann sich mit deinem Konto anmelden.',
  show: 'Code zeigen',
  qrCode: 'QR-Code, der ein anderes Gerät anmeldet',
  steps:
    'Scanne ihn mit dem anderen Gerät. Oder tippe dort auf „Anmelden“, dann auf „Mit Code“, und gib das hier ein.',
  stepsInApp: 'Tippe in der installierten App auf „Anmelden“, dann auf „Mit Code“, und gib das hier ein.',
  lasts: { one: 'Er gilt einmal, {count} Minute lang.', other: 'Er gilt einmal, {count} Minuten lang.' },
  expired: 'Der Code ist abgelaufen.',
  useCode: 'Mit Code',
  title: 'Mit Code anmelden',
  hint: 'Öffne auf einem angemeldeten Gerät die Einstellungen, dann „Anderes Gerät anmelden“.',
  code: 'Code',
  usePassword: 'Mit Passwort',
  question: 'Als {username} anmelden?',
  onlyIfYours:
    'Mach nur weiter, wenn das dein Konto ist und du den Code selbst erstellt hast. Hat dir jemand den Link geschickt, landen deine Spiele in einem fremden Konto.',
  signsOut: 'Damit wird {username} auf diesem Gerät abgemeldet.',
  confirm: 'Ja, anmelden',
  refuse: 'Das bin ich nicht',
  already: 'Du bist schon als {username} angemeldet.',
};

export const DEVICES = {
  title: 'Angemeldete Geräte',
  browserOn: '{browser} auf {system}',
  unknown: 'Unbekanntes Gerät',
  current: 'Dieses Gerät',
  used: 'Zuletzt etwa am {date} benutzt',
  since: 'Anmeldung {when}',
  signOut: 'Abmelden',
  signOutNamed: '{device} abmelden',
  signOutOthers: 'Alle anderen abmelden',
  more: { one: '{count} weiteres wird nicht gezeigt.', other: '{count} weitere werden nicht gezeigt.' },
  keepsScores: 'Ein abgemeldetes Gerät behält ungesendete Scores, bis du dich dort wieder anmeldest.',
};

export const SHELL = {
  description: 'Häng die Geister ab und fordere mit deinem Score deine Freunde heraus.',
  needsScripts: 'Chomp Duel braucht JavaScript.',
};

export const MANIFEST = {
  description: 'Häng die Geister ab, online oder offline, und fordere mit deinem Score deine Freunde heraus.',
  game: 'Ein Spiel um einen Einsatz',
  ticket: 'Das Ende eines Spiels',
  rush: 'Drei Minuten Rush',
  tour: 'Die Karte der Tour',
  news: 'Challenges und Ergebnisse',
  profile: 'Wertung und Medaillen',
  desktop: 'Der Startbildschirm',
  daily: 'Labyrinth des Tages',
  notifications: 'Neuigkeiten',
};

export const DUEL_FORM = {
  title: 'Duell',
  difference:
    'Im Duell gibt es je einen Versuch in einem neuen Labyrinth, um die Wertung. In einer Challenge setzt du einen fertigen Score, um Punkte.',
  yourRating: 'Wertung {rating}',
  yourProvisionalRating: 'Wertung {rating}, vorläufig',
  kind: 'Art',
  rated: 'Gewertet',
  unrated: 'Ungewertet',
  relaxed: 'Gemütlich',
  ratedMeans: 'Du spielst jetzt drei Minuten Rush. Dein Score bleibt versiegelt, bis dein Gegner annimmt.',
  unratedMeans: 'Auch drei Minuten Rush, aber keine Wertung ändert sich.',
  relaxedMeans: 'Ihr dürft beide mit 70 % Tempo spielen, und keine Wertung ändert sich.',
  start: 'Duell starten',
  byLink: 'Per Link oder QR',
  byLinkMeans: 'Spiel jetzt und gib den Link danach weiter. Das Duell ist ungewertet.',
  notYourself: 'Gegen dich selbst gibt es kein Duell.',
  guestOffer: 'Für ein Duell mit Freunden brauchst du einen Namen.',
  renameHint: 'Dein Versuch bleibt erhalten. Nenn einen Gegner, dann läuft das Duell ungewertet weiter.',
  send: 'Duell senden',
  makeLink: 'Lieber als Link',
};

export const DUEL = {
  with: 'Duell mit {name}',
  link: 'Duell per Link',
  summary: '{title}, {state}',
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · wartet auf Sync',
  rated: 'Gewertetes Duell',
  unrated: 'Ungewertetes Duell',
  relaxed: 'Gemütliches Duell',
  stubRating: 'Wertung',
  stubScore: 'Score',
  stubDuel: 'Duell',
  oneTry:
    'Je ein Versuch in einem neuen Labyrinth. Der andere Score bleibt versiegelt, bis du annimmst. Dann gibt es kein Zurück.',
  rematch: 'Revanche',
  cancelLink: 'Link zurückziehen',
  see: 'Zum Duell',
  yourRun: 'Dein Lauf',
  watchOwn: 'Deinen Lauf ansehen',
  watchTheirs: 'Gegnerlauf ansehen',
  ratingMove: 'Wertung {before} → {after}',
  missingHint: 'Wenn es dein Duell ist, erscheint es hier nach dem nächsten Sync.',
};

export const DUEL_STAMPS = {
  open: 'offen',
  'to-play': 'du bist dran',
  waiting: 'wartet',
  won: 'gewonnen',
  lost: 'verloren',
  drawn: 'unentschieden',
  unconfirmed: 'unbestätigt',
  unsent: 'ungesendet',
  late: 'überfällig',
  refused: 'nicht gesendet',
  cancelling: 'Absage läuft',
  declined: 'abgelehnt',
  expired: 'abgelaufen',
  cancelled: 'abgesagt',
};

export const DUEL_VERDICTS = {
  open: 'Traust du dich?',
  toPlay: 'Du bist dran',
  sealed: 'Versiegelt',
  theirTurn: 'Gegner ist dran',
  blind: 'Blind gespielt',
  won: 'Gewonnen!',
  lost: 'Verloren',
  drawn: 'Gleichstand',
  higher: 'Du liegst vorn',
  lower: 'Du liegst hinten',
  level: 'Gleichauf',
  unsent: 'Nicht gesendet',
  late: 'Frist vorbei',
  declined: 'Abgelehnt',
  expired: 'Zeit abgelaufen',
  cancelled: 'Abgesagt',
  voided: 'Annulliert',
};

export const DUEL_EXPLANATIONS = {
  toAnswer: 'Läuft {when} ab.',
  toPlay: 'Die Frist endet {when}. Spiel vorher, sonst verlierst du.',
  toOpenWith: 'Dein Versuch steht noch aus. Nimmt dein Gegner an und spielt, du aber nicht, verlierst du.',
  sealedUnsynced: 'Dein Score ist gespeichert. Das Duell geht beim nächsten Sync raus.',
  sealed: 'Versiegelt, bis dein Gegner annimmt. Läuft {when} ab.',
  sealedLink: 'Versiegelt, bis jemand annimmt. Läuft {when} ab.',
  attemptUnsynced: 'Dein Score ist gespeichert und geht beim nächsten Sync raus.',
  theirTurn:
    'Der andere Versuch fehlt noch. Die Frist endet {when}. Kommt er bis dahin nicht an, gewinnst du.',
  blind:
    'Dein Score ist gespeichert. Der nächste Sync sendet ihn und zeigt den anderen, falls es ihn schon gibt.',
  overdue: 'Die Frist ist vorbei. Der Server meldet, wie es ausging.',
  refused: 'Der Server hat dieses Duell nicht eröffnet. Spiel weiter: Einen Gegner kannst du danach nennen.',
  aheadBy: '{lead} Vorsprung.',
  behindBy: '{gap} Rückstand.',
  replaced: 'Dein Versuch mit {score} von einem anderen Gerät kam zuerst an. Deine {here} hier zählen nicht.',
  youDeclined: 'Du hast abgelehnt.',
  theyDeclined: 'Dein Gegner hat abgelehnt. Die Wertung bleibt.',
  expired: 'Die Frist ist ohne Entscheidung verstrichen. Die Wertung bleibt.',
  withdrawn: 'Der Link wurde zurückgezogen.',
  accountDeleted: 'Das andere Konto wurde gelöscht. Die Wertung bleibt.',
  calledOffByHost: 'Der Betreiber hat es abgesagt. Die Wertung bleibt.',
  voided: 'Der Betreiber hat das Ergebnis annulliert, samt jeder Änderung der Wertung.',
};

export const UNRATED_REASONS = {
  relaxed: 'Ein gemütliches Duell: ungewertet, und ihr dürft beide mit 70 % Tempo spielen.',
  link: 'Ungewertet, wie jedes Duell per Link.',
  played_first: 'Ungewertet, weil der Gegner erst nach dem Versuch feststand.',
  asked: 'Ein ungewertetes Duell.',
  daily_limit: {
    one: 'Ungewertet: Pro Tag und Paar zählt nur {count} Duell, das erste.',
    other: 'Ungewertet: Pro Tag und Paar zählen nur die ersten {count} Duelle.',
  },
};

export const DUEL_LINK = {
  unsynced: 'Link und Code stehen nach dem nächsten Sync hier.',
  terms: 'Wer den Link zuerst einlöst, spielt dasselbe Labyrinth, genau einmal.',
  dare: 'Duell in Chomp Duel? Neues Labyrinth, drei Minuten, je ein Versuch. {link}',
  duelsYou: '{name} will ein Duell',
  offer:
    'Drei Minuten Rush in einem neuen Labyrinth, je ein Versuch. Der höhere Score gewinnt. Der andere bleibt versiegelt, bis du annimmst.',
  warmUp: 'In Rush aufwärmen',
  needsName: 'Für das Duell brauchst du einen Namen.',
  final: 'Nimmst du an, startet dein einziger Versuch. Es gibt kein Zurück.',
};

export const DUEL_PLAY = {
  anyone: 'Jemand',
  setTheScore: 'Ein Versuch. Leg vor!',
  playBlind: 'Ein Versuch, blind gespielt.',
  beatTheScore: 'Ein Versuch. Schlag {score}, und du gewinnst.',
  barSealed: 'Leg einen Score vor',
  barBlind: 'Anderer Score unbekannt',
  barMoot: 'Es geht um nichts',
  barToBeat: 'Schlag {score}',
  inTheLead: 'Du führst!',
  givingUp: 'Das ist dein einziger Versuch. Gibst du auf, endet er bei {score}.',
  givingUpLoses:
    'Das ist dein einziger Versuch. Du liegst {gap} zurück. Gibst du auf, verlierst du das Duell.',
  playedMeanwhile: 'Dein Versuch kam von einem anderen Gerät. Dieses Spiel zählt nicht für das Duell.',
  saving: '{terms} · Speichert …',
  saved: '{terms} · Gespeichert',
  overMeanwhile: 'Das Duell ist vorbei. Dieses Spiel zählt nicht dafür.',
};

export const DUEL_NEWS = {
  duel_received: '{name} hat dich zum Duell gefordert',
  duel_accepted: '{name} hat dein Duell angenommen',
  duel_declined: '{name} hat dein Duell abgelehnt',
  duel_cancelled: 'Dein Duell mit {name} wurde abgesagt',
  duel_expired: 'Dein Duell mit {name} ist abgelaufen',
  duel_reminder: 'Im Duell mit {name} wurde die Zeit knapp',
  duel_settled: 'Dein Duell mit {name} ist entschieden',
  won: 'Du hast das Duell gegen {name} gewonnen',
  lost: '{name} hat euer Duell gewonnen',
  drawn: 'Unentschieden im Duell mit {name}',
  linkExpired: 'Niemand hat dein Duell eingelöst',
  link: 'Dein Duell per Link',
  wanted: '{name} will ein Duell',
};

export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'Hauptmenü',
  play: 'Spielen',
  challenges: 'Challenges',
  notifications: 'Neuigkeiten',
  leagues: 'Ligen',
  profile: 'Profil',
  smallGames: 'Minispiele',
  settings: 'Einstellungen',
  noConnection: 'Keine Verbindung',
  pageNotKept: 'Diese Seite ist noch nicht auf deinem Gerät.',
  tryAgain: 'Noch mal',
};

export const GAME_OVER = {
  newBest: 'Neuer Rekord',
  backToLeague: 'Zurück zur Liga',
  backToChallenge: 'Zurück zur Challenge',
  watchReplay: 'Replay ansehen',
  shareResult: 'Ergebnis teilen',
  dailyResult: {
    one: 'Chomp Duel Täglich, {date}\n🏮 Score {score}, Level {level}\n🔥 Serie: {count} Tag\n{link}',
    other: 'Chomp Duel Täglich, {date}\n🏮 Score {score}, Level {level}\n🔥 Serie: {count} Tage\n{link}',
  },
  backToDuel: 'Zurück zum Duell',
};

export const RUN_FIGURES = {
  dots: 'Perlen',
  ghosts: 'Geister',
  bestChain: 'Beste Kette',
  halves: 'Hälften',
  time: 'Zeit',
};

export const GOALS = {
  catchRival: 'Ziel: {name} einholen',
  matchBest: 'Ziel: dein Rekord, {best}',
  clearMaze: 'Ziel: Labyrinth leeren',
  reach: 'Ziel: {score} erreichen',
  toGo: 'Noch {gap}',
  dotsToGo: { one: 'Noch {count} Perle', other: 'Noch {count} Perlen' },
};

export const GAME_SETTINGS = {
  vibration: 'Vibration',
  on: 'An',
  off: 'Aus',
  keys: 'Tasten',
  resetKeys: 'Zurücksetzen',
  keyLabels: ['Taste hoch', 'Taste links', 'Taste runter', 'Taste rechts'],
  pressKey: 'Drück die Taste für „{direction}“. Mit Esc bleibt die alte.',
  keyHasJob: '{key} ist schon belegt.',
  keyCannotSteer: '{key} kann nicht steuern: Die Taste gehört zu den Kürzeln deines Browsers.',
  keyIsSet: '„{direction}“ liegt jetzt auf {key}.',
  keysAreReset: 'Die Tasten sind zurückgesetzt.',
  alwaysWork: 'Pfeiltasten und Gamepad gehen immer. Die Leertaste pausiert.',
};

export const GAUGES = {
  time: 'Zeit',
  times: '×{multiplier}',
  multiplier: 'Multiplikator {multiplier}',
  chain: 'Kette {chain}',
  bonus: '+{points}',
};

export const GAUGE_NEWS = {
  minuteLeft: 'Noch eine Minute.',
  secondsLeft: { one: 'Noch {count} Sekunde.', other: 'Noch {count} Sekunden.' },
  raised: 'Multiplikator {multiplier}.',
  caught: 'Erwischt. Der Multiplikator ist wieder 1.',
  refilled: { left: 'Neue Perlen links.', right: 'Neue Perlen rechts.' },
  chain: 'Kette von {chain}.',
};

export const GHOST_NAMES = {
  lantern: ['Blinky', 'Pinky', 'Inky', 'Clyde'],
  gator: ['Stier', 'Hase', 'Hai', 'Hund'],
};

export const HOST_NOTICES = {
  renamed: 'Der Betreiber hat deinen Benutzernamen geändert',
  renamedHint: 'Du meldest dich als {name} an.',
  nameCleared: 'Der Betreiber hat deinen Anzeigenamen gelöscht',
  nameClearedHint: 'In den Einstellungen kannst du einen neuen wählen.',
  runRemoved: 'Der Betreiber hat einen deiner Läufe entfernt',
  runRemovedHint: 'Er steht in keiner Rangliste mehr, und seine Gewinne sind annulliert.',
  attemptRemoved: 'Der Betreiber hat deinen Versuch entfernt. Er zählt nicht.',
};

export const INSTALL = {
  install: 'Installieren',
  how: 'So installierst du',
  title: 'Ab auf den Homescreen',
  why: 'Die App startet sofort, füllt den Bildschirm und läuft ohne Netz.',
  needsHttps: 'Browser installieren nur von HTTPS-Adressen. Frag den Betreiber nach einer.',
  apple: 'iPhone und iPad',
  appleSteps: 'Tippe in Safari auf {shareIcon} „Teilen“, dann auf „Zum Home-Bildschirm“.',
  syncFirst: 'Dort startet die App mit leerem Speicher. Damit deine Läufe mitkommen, warte erst den Sync ab.',
  signInFirst:
    'Dort startet die App mit leerem Speicher. Damit deine Läufe mitkommen, sichere sie erst in einem Konto.',
  adoptFirst: 'Dort startet die App mit leerem Speicher. Deine Gastläufe würden zurückbleiben.',
  bringRuns: { one: '{count} Gastlauf mitnehmen', other: '{count} Gastläufe mitnehmen' },
  opensSignedOut: 'Falls die App abgemeldet startet',
  elsewhere: 'Andere Geräte',
  otherSteps: 'Such im Browsermenü nach „Installieren“.',
};

export const INVITATION = {
  unsynced: 'Gespeichert, mit {stake} Einsatz. Link und Code stehen nach dem nächsten Sync hier.',
  terms: 'Wer sie zuerst einlöst, spielt um {stake}.',
  qrCode: 'QR-Code des Links',
  shareLink: 'Link teilen',
  dare: 'Mein Score in Chomp Duel: {stake}. Schaffst du das auch? {link}',
  codeHint: 'Gib den Code eines Duells, einer Challenge oder einer Liga ein, oder füg den Link ein.',
  code: 'Code',
  find: 'Suchen',
  codeRule: 'Ein Code hat {length} Buchstaben und Ziffern.',
  challengesYou: '{name} fordert dich heraus',
  offer: 'Erreich diesen Score im Modus {mode}, und die Punkte gehören dir. Sonst zahlst du sie.',
  race: 'Gratis antreten',
  needsName: 'Um den Einsatz spielst du nur mit einem Namen.',
  claim: 'Für später einlösen',
  nothingToShow: 'Hier ist keine Challenge',
  claimPending: 'Deine Anfrage hat den Server noch nicht erreicht. Dieses Gerät versucht es weiter.',
  malformed:
    'Der Code stimmt nicht: Er muss {length} Buchstaben und Ziffern haben. Vielleicht ist der Link abgeschnitten.',
  signInToFind:
    'Hast du die Einladung schon eingelöst? Dann melde dich an. Sonst prüf den Code oder bitte um einen neuen Link.',
  unavailable: 'Der Code ist falsch, oder die Einladung ist verbraucht, zurückgezogen oder abgelaufen.',
};

export const LEADERBOARDS = {
  boards: 'Ranglisten',
  points: 'Punkte',
  rating: 'Wertung',
  provisional: 'Vorläufig',
  ratingRule: {
    one: 'Auf diese Rangliste kommt man nach {count} gewerteten Duell.',
    other: 'Auf diese Rangliste kommt man nach {count} gewerteten Duellen.',
  },
  pointsRule: 'Auf diese Rangliste kommt man mit der ersten entschiedenen Challenge.',
  watch: '{score}: Lauf von {name} ansehen',
  yesterday: 'Gestern ansehen',
  today: 'Heute ansehen',
  turns: 'Ein neues Labyrinth kommt {when}, um {time} deiner Zeit.',
  empty: 'Platz 1 ist frei',
  emptyHint: 'Auf dieser Rangliste steht noch niemand.',
  you: '{username} (du)',
};

export const LEAGUE = {
  views: 'Ansichten der Liga',
  rounds: 'Runden',
  table: 'Tabelle',
  seasons: 'Saisons',
  members: 'Mitglieder',
  progress: 'Saison {season} · Tag {day} von {days}',
  unknown: 'Hier ist keine Liga',
  unknownHint: 'Eine Liga sehen nur ihre Mitglieder.',
  yourLeagues: 'Deine Ligen',
  unsynced: 'Gespeichert. Der Link und die erste Runde stehen nach dem nächsten Sync hier.',
};

export const DAY = {
  earlier: 'Der Tag davor',
  later: 'Der Tag danach',
  today: 'Heute',
  terms: 'Drei Minuten, ein Versuch. Die Scores bleiben versiegelt, bis du gespielt hast.',
  playedSoFar: { one: '{count} Mitglied hat gespielt', other: '{count} Mitglieder haben gespielt' },
  next: 'Die nächste Runde beginnt {when}.',
  paused: 'Deine Runde pausiert. Spiel sie zu Ende, bevor sie {when} schließt.',
  resume: 'Runde fortsetzen',
  notHere: 'Diese Runde ist nicht auf deinem Gerät. Falls es sie gibt, kommt sie mit dem nächsten Sync.',
  sealed: 'An diesem Tag hast du nicht gespielt. Die Scores siehst du {when}.',
  sealedUntilSync: 'An diesem Tag hast du nicht gespielt. Die Scores kommen mit dem nächsten Sync.',
  missed: 'An diesem Tag hast du nicht gespielt.',
  nobody: 'An diesem Tag hat niemand gespielt.',
  yourScore: 'Dein Score',
  send: 'Senden',
  mayChange: 'Die Punkte können sich ändern, bis die Runde {when} schließt.',
  results: 'Ergebnisse',
  points: { one: '{points} Pkt.', other: '{points} Pkt.' },
  more: 'Mehr zum Ergebnis von {name}',
  watch: 'Ansehen',
  race: 'Antreten',
  practise: 'Üben',
  share: 'Tag teilen',
  shared: '{league} · Chomp Duel\nSaison {season}, Tag {day} von {days}\n{story}\nDu bist dran: {link}',
  reactTo: 'Auf das Ergebnis von {name} reagieren',
  reacted: { one: '{reaction}, von {count} Mitglied', other: '{reaction}, von {count} Mitgliedern' },
  tooManyReactions: {
    one: 'Pro Runde kannst du auf {count} Ergebnis reagieren. Nimm erst eine Reaktion zurück.',
    other: 'Pro Runde kannst du auf {count} Ergebnisse reagieren. Nimm erst eine Reaktion zurück.',
  },
};

export const REACTION_NAMES = {
  clap: 'Gut gespielt',
  fire: 'Stark',
  wow: 'Wow',
  laugh: 'Haha',
  ouch: 'Autsch',
};

export const TABLE = {
  caption: 'Saison {season}',
  rank: 'Platz',
  player: 'Spieler',
  total: 'Pkt.',
  day: 'Tag {day}',
  up: { one: '{count} Platz gestiegen', other: '{count} Plätze gestiegen' },
  down: { one: '{count} Platz gefallen', other: '{count} Plätze gefallen' },
  dropped: '{points}, gestrichen',
  blank: 'Nicht gespielt oder versiegelt',
  key: {
    one: 'Von {count} Runde zählen die besten {counted}, der Rest wird gestrichen. Ein Pünktchen heißt: nicht gespielt oder noch versiegelt.',
    other:
      'Von {count} Runden zählen die besten {counted}, der Rest wird gestrichen. Ein Pünktchen heißt: nicht gespielt oder noch versiegelt.',
  },
  stale: 'Das ist die Tabelle von Saison {season}. Die neue kommt mit dem nächsten Sync.',
  scoring:
    'Mitspielen bringt 1 Punkt, dazu 1 für jedes Mitglied, das schlechter war oder nicht gespielt hat.',
  race: 'Das Titelrennen',
  raceSummary: {
    one: 'Punkte Tag für Tag. Nach {count} Tag führt {name} mit {points}.',
    other: 'Punkte Tag für Tag. Nach {count} Tagen führt {name} mit {points}.',
  },
  form: 'Deine Form',
  behind: { one: '{count} Punkt hinter {name}', other: '{count} Punkte hinter {name}' },
  ahead: { one: '{count} Punkt vor {name}', other: '{count} Punkte vor {name}' },
  level: 'Gleichauf mit {name}',
  rival: 'Dir am nächsten',
  rising: 'Dein Schnitt der letzten Runden ist {average}, also {change} mehr als davor.',
  steady: 'Dein Schnitt der letzten Runden ist {average}. Dein Rekord zuletzt: {best}.',
  noRound: 'Spiel eine Runde, dann stehst du in der Tabelle.',
  firstRound: 'Dein Score: {score}. Nach einer weiteren Runde siehst du deinen Trend.',
  trendSummary: 'Deine Scores, der älteste zuerst: {scores}',
};

export const SEASONS = {
  season: 'Saison {season}',
  champion: 'Champion',
  mostImproved: 'Größter Sprung',
  nobody: 'In dieser Saison hat niemand gespielt.',
  none: 'Noch kein Champion',
  noneHint: 'Die letzte Runde der ersten Saison ist am {date}.',
  closing: 'Späte Scores können noch etwas ändern. Die Pokale gibt es {when}.',
  closingUntilSync: 'Endstand und Pokale kommen mit dem nächsten Sync.',
  uncontested: 'Für einen Champion braucht es zwei Spieler.',
  notAwarded: 'Nicht vergeben',
  wonBy: 'Champion: {name}',
  past: 'Frühere Saisons',
  ended: 'Saison {season} ist vorbei',
  seePodium: 'Zum Podest',
};

export const MEMBERS = {
  invite: 'Lade Freunde ein',
  inviteHint: {
    one: 'Wer den Link oder Code hat, kann beitreten. Platz ist für {count} Mitglied.',
    other: 'Wer den Link oder Code hat, kann beitreten. Platz ist für {count} Mitglieder.',
  },
  invitation: 'Komm in die Liga {league} bei Chomp Duel: eine Runde pro Tag, ein Champion. {link}',
  renewing: 'Der neue Link steht nach dem nächsten Sync hier. Bis dahin gilt der alte.',
  count: { one: '{count} Mitglied', other: '{count} Mitglieder' },
  owner: 'Leitung',
  manage: '{name} verwalten',
  handOver: 'Leitung geben',
  handOverTitle: 'Die Liga an {name} übergeben?',
  handOverText: 'Du bleibst Mitglied. Nur die neue Leitung kann sie dir zurückgeben.',
  remove: 'Entfernen',
  removeTitle: '{name} entfernen?',
  removeText: 'Das Mitglied verschwindet aus der Tabelle und kommt mit dem jetzigen Link nicht zurück.',
  settings: 'Einstellungen',
  alerts: 'Mitteilungen',
  rename: 'Umbenennen',
  renew: 'Link erneuern',
  renewTitle: 'Link erneuern?',
  renewText: 'Der alte Link und der alte Code gelten dann nicht mehr. Die Mitglieder bleiben.',
  close: 'Liga auflösen',
  closeTitle: '{league} auflösen?',
  closeText: 'Tabelle und Saisons sind dann für alle weg, für immer. Jedes Mitglied behält seine Läufe.',
  leave: 'Liga verlassen',
  leaveTitle: '{league} verlassen?',
  leaveText:
    'Du verschwindest aus der Tabelle und behältst deine Läufe. Über den Link kannst du zurückkommen.',
  leaveAsOwner: 'Wer am längsten dabei ist, übernimmt die Leitung. Du behältst deine Läufe.',
  leaveAsLast: 'Du bist das einzige Mitglied, also wird sie aufgelöst. Du behältst deine Läufe.',
  relaxed: 'Mitglieder dürfen im gemütlichen Tempo spielen.',
};

export const LEAGUES = {
  haveCode: 'Code eingeben',
  pitchTitle: 'Ein Link, eine Runde pro Tag, ein Champion',
  pitch:
    'Schick den Link deiner Liga in einen Chat. Alle spielen jeden Tag dieselben drei Minuten in einem neuen Labyrinth.',
  standing: 'Platz {rank} von {members}',
  unranked: { one: '{count} Mitglied', other: '{count} Mitglieder' },
  unsynced: 'Wartet auf Sync',
  start: 'Neue Liga',
  name: 'Name der Liga',
  season: 'Saison',
  seasonDays: { one: '{count} Tag', other: '{count} Tage' },
  allowRelaxed: '„Gemütlich“ erlauben',
  zone: 'Jede Runde beginnt um Mitternacht ({zone}).',
  create: 'Liga gründen',
  full: {
    one: 'Du bist in {count} Liga, mehr geht nicht. Verlass sie, um Platz zu machen.',
    other: 'Du bist in {count} Ligen, mehr geht nicht. Verlass eine, um Platz zu machen.',
  },
};

export const LEAGUE_INVITATION = {
  codeHint: 'Gib den Code einer Liga ein, oder füg ihren Link ein.',
  invited: 'Du bist in eine Liga eingeladen',
  company: {
    one: 'Geleitet von {owner}, mit {count} Mitglied',
    other: 'Geleitet von {owner}, mit {count} Mitgliedern',
  },
  daily: 'Jeden Tag ein neues Labyrinth, drei Minuten, ein Versuch',
  fair: 'Schlecht spielen bringt immer mehr als fehlen',
  champion: 'Jede Saison endet mit einem Champion',
  join: 'Beitreten',
  needsName: 'Zum Beitreten brauchst du einen Namen.',
  pending: 'Deine Anfrage hat den Server noch nicht erreicht. Dieses Gerät versucht es weiter.',
  nothingToShow: 'Hier ist keine Liga',
  unavailable:
    'Der Code ist falsch, oder die Liga ist aufgelöst oder hat einen neuen Link. Frag ein Mitglied danach.',
};

export const MODE_TITLES = {
  classic: 'Klassik',
  rush: 'Rush',
  daily: 'Täglich',
  hunter: 'Jäger',
  tour: 'Tour',
  unknown: 'Neuerer Modus',
};

export const NAMES = {
  deleted: '[gelöscht]',
  both: '{displayName} ({handle})',
};

export const NOTIFICATIONS = {
  markAllRead: 'Alle gelesen',
  markRead: 'Gelesen',
  needsYou: 'Du bist dran',
  happened: 'Was passiert ist',
  empty: 'Eine ruhige Nacht',
  emptyHint: 'Hier landen Duelle, Challenges und Ergebnisse.',
  received: 'Challenge von {name}',
  accepted: '{name} ist dabei',
  declined: '{name} hat abgelehnt',
  cancelled: 'Challenge mit {name} abgesagt',
  expired: 'Challenge mit {name} abgelaufen',
  reminder: 'Mit {name} wird die Zeit knapp',
  won: 'Du hast {name} besiegt',
  lost: '{name} hat dich besiegt',
  invitationExpired: 'Niemand hat deine Einladung eingelöst',
  invitation: 'Deine Einladung',
};

export const PACE = {
  pace: 'Tempo',
  full: 'Voll',
  relaxed: 'Gemütlich',
  relaxedGame: '{game} (gemütlich)',
  meaning:
    'Gemütlich heißt 70 % Tempo. Das zählt für Medaillen, aber nicht für Rekorde, Ranglisten oder Einsätze.',
  staysRelaxed: 'Dieses Spiel lief schon gemütlich und bleibt so markiert.',
  notInAttempt: 'Ein Versuch läuft immer in vollem Tempo.',
  cannotStake:
    'Ein gemütlicher Lauf lässt sich nicht setzen und kommt in keine Rangliste. Das Tempo änderst du in den Einstellungen.',
  playedRelaxed: 'Im gemütlichen Tempo gespielt.',
};

export const PAGES = {
  signIn: 'Anmelden',
  register: 'Registrieren',
  profile: 'Profil',
  player: 'Spieler',
  notifications: 'Neuigkeiten',
  sent: 'Gesendet',
  received: 'Erhalten',
  challenge: 'Challenge',
  code: 'Code eingeben',
  invitation: 'Einladung',
  leagues: 'Ligen',
  league: 'Liga',
  leaderboards: 'Ranglisten',
  tour: 'Die Tour',
  smallGames: 'Minispiele',
  replay: 'Replay',
  watch: 'Dem Computer zusehen',
  settings: 'Einstellungen',
  notFound: 'Nicht gefunden',
  deadEnd: 'Eine Sackgasse',
  noStall: 'Unter dieser Adresse gibt es keinen Stand.',
  playAGame: 'Zum Spiel',
  cancel: 'Abbrechen',
  tryAgain: 'Noch mal',
  showMore: 'Mehr zeigen',
  lookingUp: 'Wird gesucht …',
  nothingToShow: 'Hier ist nichts',
  updated: 'Aktualisiert: {when}.',
  oldCopy: 'Zuletzt geladen: {when}.',
  offlineCopy: 'Offline. Zuletzt geladen: {when}.',
  share: 'Teilen',
  copyByHand: 'Dieser Browser teilt und kopiert das nicht. Markier den Text und kopier ihn selbst.',
  copied: 'Kopiert',
  snore: 'z z z',
  puzzlement: '?',
};

export const PILOT_TITLES = {
  gator: 'Kroko',
  lookahead: 'Weitblick',
};

export const PLAY = {
  play: 'Spielen',
  duel: 'Duell',
  mode: 'Modus',
  watch: 'Computer zusehen',
  settingUp: 'Spiel wird aufgebaut …',
  maze: 'Das Labyrinth',
  pause: 'Pause',
  directions: ['Hoch', 'Links', 'Runter', 'Rechts'],
  swipe: 'Wischen',
  steerByTouch: 'Wisch, um zu steuern',
  steerByKeys: 'Pfeiltasten steuern, die Leertaste pausiert.',
  relaxed: 'Gemütlich',
  ready: 'Bereit',
  newBest: 'Neuer Rekord!',
  levelClear: 'Level {level} geschafft!',
  extraLife: 'Extraleben!',
  paused: 'Pause',
  resume: 'Weiter',
  giveUp: 'Aufgeben',
  sureToGiveUp: 'Hier aufhören?',
  gameOver: 'Spiel vorbei',
  timeUp: 'Zeit ist um',
  close: 'Schließen',
  saving: '{mode} · Level {level} · Speichert …',
  saved: '{mode} · Level {level} · Gespeichert',
  playAgain: 'Noch mal',
};

export const WITHOUT_LEVELS = {
  saving: '{mode} · Speichert …',
  saved: '{mode} · Gespeichert',
};

export const SCOREBOARD = {
  score: 'Score',
  best: 'Rekord {score}',
  level: 'Level {level}',
  stage: 'Etappe {stage}',
  lives: { one: '{count} Leben', other: '{count} Leben' },
};

export const TAGLINES = {
  classic: 'Vier Geister. Drei Leben.',
  rush: 'Drei Minuten. Halte durch.',
  daily: 'Heute ein Labyrinth für alle.',
  hunter: 'Ein Leben. Ein hungriger Geist.',
};

export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: {
    one: '{name} fordert dich um {count} Punkt heraus',
    other: '{name} fordert dich um {count} Punkte heraus',
  },
  invitationText: 'Erreich {stake} im selben Labyrinth und hol sie dir. Spiel direkt im Browser.',
  duelTitle: '{name} will ein Duell',
  duelText: 'Drei Minuten in einem neuen Labyrinth, je ein Versuch. Spiel direkt im Browser.',
  leagueTitle: 'Komm in die Liga {league}',
  newLeagueText: '{name} hat eine Liga gegründet: eine Runde pro Tag, ein Champion. Spiel direkt im Browser.',
  leagueText: {
    one: '{name} und {count} weiteres Mitglied spielen hier eine Runde pro Tag. Spiel direkt im Browser.',
    other: '{name} und {count} weitere spielen hier eine Runde pro Tag. Spiel direkt im Browser.',
  },
  runTitle: '{name} hat {score} geschafft',
  relaxedRunTitle: '{name} hat im gemütlichen Tempo {score} geschafft',
  runText: 'Sieh dir das Replay an und tritt im selben Labyrinth dagegen an.',
};

export const PROFILE_SETTINGS = {
  title: 'Du und die anderen',
  displayName: 'Anzeigename',
  displayNameRule: {
    one: 'Optional. Bis zu {count} Zeichen in jeder Schrift, immer zusammen mit {handle} zu sehen.',
    other: 'Optional. Bis zu {count} Zeichen in jeder Schrift, immer zusammen mit {handle} zu sehen.',
  },
  save: 'Speichern',
  saved: 'Gespeichert.',
  queued: 'Gespeichert. Andere sehen es nach dem nächsten Sync.',
  audience: 'Wer dir Challenges und Duelle schicken darf',
  audienceHint:
    'Was schon offen ist, gilt weiter. Du kannst andere trotzdem herausfordern, und Links gehen immer.',
};

export const AUDIENCE_NAMES = {
  anyone: 'Alle',
  known: 'Frühere Gegner und Mitglieder deiner Ligen',
  nobody: 'Niemand',
};

export const PROFILE = {
  firstRating: 'Vorläufige Wertung: noch kein gewertetes Duell',
  provisionalAfter: {
    one: 'Vorläufige Wertung nach {count} Duell',
    other: 'Vorläufige Wertung nach {count} Duellen',
  },
  ratingAfter: { one: 'Wertung nach {count} Duell', other: 'Wertung nach {count} Duellen' },
  trophies: { one: '{count} Ligapokal', other: '{count} Ligapokale' },
  duel: 'Duell',
  challenge: 'Challenge',
  needsAccount: 'Mit einem Konto kannst du dieser Person Duelle und Challenges schicken.',
  youBlocked: 'Du hast diese Person blockiert.',
  stakes: 'Challenges mit Einsatz',
  points: 'Punkte',
  challengesSent: 'Gesendet',
  challengesWon: 'Siege',
  unconfirmed: 'Davon vom Server noch nicht bestätigt: {points}.',
  guest: 'Gast',
  guestHint:
    'Deine Läufe liegen auf diesem Gerät. Mit einem Konto sind sie sicher, und du kannst sie setzen.',
  chart: 'Punkte im Verlauf',
  chartSummary: {
    one: 'Von {start} auf {points} in {count} Challenge. Hoch {high}, Tief {low}.',
    other: 'Von {start} auf {points} in {count} Challenges. Hoch {high}, Tief {low}.',
  },
  ratingChart: 'Wertung im Verlauf',
  ratingChartSummary: 'Von {start} auf {rating}. Hoch {high}, Tief {low}.',
  chartRange: 'Hoch {high} · Tief {low}',
  chartEnd: 'Jetzt',
  bests: 'Rekorde',
  noBest: '–',
  runs: 'Läufe',
  noRuns: 'Jedes beendete Spiel landet hier, zum Wiederansehen.',
  unsyncedRun: '{when} · auf diesem Gerät',
  setAsideRun: '{when} · zählte nicht',
  addRuns: {
    one: '{count} Lauf von diesem Gerät übernehmen',
    other: '{count} Läufe von diesem Gerät übernehmen',
  },
  signOut: 'Abmelden',
  unsynced: { one: '{count} Änderung wartet auf Sync', other: '{count} Änderungen warten auf Sync' },
  unsyncedHint:
    'Nichts geht verloren: Alles bleibt auf diesem Gerät und wird gesendet, wenn du dich hier wieder anmeldest.',
  signOutAnyway: 'Trotzdem abmelden',
};

export const OBSTACLES = {
  blocked: 'Diese Person nimmt von dir keine Challenges oder Duelle an.',
  takes_known_only:
    'Diese Person nimmt Challenges und Duelle nur von früheren Gegnern und aus ihren Ligen an.',
  takes_none: 'Diese Person nimmt keine Challenges oder Duelle an.',
};

export const PUSH = {
  challenged: '{from} fordert dich heraus',
  scoreToTake: {
    one: 'Erreich {count} und hol dir {count} Punkt.',
    other: 'Erreich {count} und hol dir {count} Punkte.',
  },
  challengeRunningOut: 'Die Challenge von {from} läuft bald ab',
  invitationRunningOut: 'Deine Einladung läuft bald ab',
  playOrForfeit: {
    one: 'Spiel bald, sonst verlierst du kampflos {count} Punkt.',
    other: 'Spiel bald, sonst verlierst du kampflos {count} Punkte.',
  },
  expiresSoon: {
    one: 'Es geht um {count} Punkt. Die Frist endet bald.',
    other: 'Es geht um {count} Punkte. Die Frist endet bald.',
  },
  won: {
    one: 'Du hast {count} Punkt von {opponent} gewonnen',
    other: 'Du hast {count} Punkte von {opponent} gewonnen',
  },
  lost: {
    one: 'Du hast {count} Punkt an {opponent} verloren',
    other: 'Du hast {count} Punkte an {opponent} verloren',
  },
  youScored: 'Dein Score: {score}.',
  youForfeited: 'Du hast kampflos verloren.',
  theyScored: 'Score von {opponent}: {score}.',
  theyForfeited: '{opponent} hat kampflos verloren.',
  moreUpdates: { one: 'Und {count} weitere Neuigkeit.', other: 'Und {count} weitere Neuigkeiten.' },
};

export const PUSH_DUELS = {
  asked: '{opponent} will ein Duell',
  ratedTerms: 'Neues Labyrinth, je ein Versuch, um die Wertung.',
  unratedTerms: 'Neues Labyrinth, je ein Versuch, ungewertet.',
  runningOut: 'Dein Duell mit {opponent} läuft bald ab',
  answerSoon: 'Nimm bald an, sonst verfällt es.',
  playSoon: 'Spiel bald deinen Versuch, sonst kannst du kampflos verlieren.',
  linkRunningOut: 'Der Link zu deinem Duell läuft bald ab',
  unclaimed: 'Noch hat ihn niemand eingelöst. Die Frist endet bald.',
  won: 'Du hast das Duell gegen {opponent} gewonnen',
  lost: 'Du hast das Duell gegen {opponent} verloren',
  drew: 'Unentschieden im Duell mit {opponent}',
  scores: 'Du hast {mine} zu {theirs} gespielt.',
  scoresRated: 'Du hast {mine} zu {theirs} gespielt. Deine Wertung: {rating}.',
  youForfeited: 'Du hast kampflos verloren.',
  youForfeitedRated: 'Du hast kampflos verloren. Deine Wertung: {rating}.',
  theyForfeited: 'Du hast kampflos gewonnen.',
  theyForfeitedRated: 'Du hast kampflos gewonnen. Deine Wertung: {rating}.',
};

export const PUSH_LEAGUES = {
  roundIsOpen: '{league}: Die heutige Runde läuft',
  terms: 'Drei Minuten in einem neuen Labyrinth, ein Versuch.',
  champion: '{name} ist Champion von Saison {number}.',
};

export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'Eine Mitteilung kam für jemanden, der hier nicht angemeldet ist.',
  unreadable: 'Dieses Gerät konnte eine Mitteilung nicht öffnen. Schau unter „Neuigkeiten“ nach.',
};

export const REQUEST_REASONS = {
  signed_out: 'Melde dich erst an.',
  wrong_account: 'Auf diesem Gerät ist ein anderes Konto angemeldet.',
  wrong_password: 'Benutzername oder Passwort ist falsch.',
  account_disabled: 'Dieses Konto wurde gesperrt.',
  account_renamed: 'Der Betreiber hat dieses Konto umbenannt. Melde dich als {name} an.',
  account_deleted: 'Dieses Konto wurde gelöscht.',
  already_registered:
    'Du hast {name} vorhin schon registriert, mit einem anderen Passwort. Melde dich damit an.',
  already_changed: 'Du hast das Passwort vorhin schon geändert. Es gilt das, das du da gewählt hast.',
  registration_closed: 'Dieser Server nimmt keine neuen Spieler auf. Frag den Betreiber nach einem Konto.',
  invitation_needed:
    'Dieser Server nimmt neue Spieler nur mit Einladung auf. Gib deinen Code ein. Fehlt das Feld dafür, aktualisiere die App.',
  private_server: 'Dieser Server ist privat. Ranglisten, Spieler und Läufe sieht nur, wer angemeldet ist.',
  wrong_code:
    'Der Code ist falsch, verbraucht oder abgelaufen, oder er gehört nicht zu diesem Benutzernamen.',
  name_taken: 'Der Name {name} ist schon vergeben.',
  other_origin: 'Dieser Server nimmt Änderungen nur von Seiten unter {origin} an.',
  own_invitation: 'Das ist deine eigene Einladung. Schick sie weiter.',
  own_duel_link: 'Das ist dein eigenes Duell. Schick den Link weiter.',
  run_received: 'Mit diesem Lauf wurdest du schon herausgefordert.',
  claim_full_pair:
    'Du hast {max} offene Challenges und Duelle von dieser Person. Beantworte erst etwas davon.',
  claim_full_receiver: 'Du hast {max} offene Challenges und Duelle. Beantworte erst etwas davon.',
  unknown_push_service: 'An diesen Push-Dienst sendet der Server nicht.',
  no_such_address: 'Unter dieser Adresse gibt es nichts.',
  no_such_board: 'Die Ranglisten heißen rating, points, classic, rush und daily-<YYYY-MM-DD>.',
  no_such_code: 'Der Code ist falsch, verbraucht oder abgelaufen.',
  no_such_season: 'Diese frühere Saison gibt es in der Liga nicht.',
  no_such_player: 'So heißt hier niemand.',
  nothing_to_report: 'Das ist nicht mehr da, also gibt es nichts zu melden.',
  no_such_run: 'Diesen Lauf kennt der Server nicht.',
  body_too_large: 'Die Anfrage darf höchstens {kibibytes} KiB groß sein.',
  too_many_mutations: 'Ein Sync darf höchstens {max} Änderungen enthalten.',
  too_many_names: 'Eine Anfrage darf nach höchstens {max} Spielern fragen.',
  server_failed: 'Das hat der Server nicht geschafft. Versuch es später noch mal.',
};

export const WAIT_REASONS = {
  server_busy: {
    one: 'Der Server ist ausgelastet. Versuch es in einer Minute noch mal.',
    other: 'Der Server ist ausgelastet. Versuch es in {count} Minuten noch mal.',
  },
  too_many_accounts: {
    one: 'Zu viele neue Konten. Versuch es in einer Minute noch mal.',
    other: 'Zu viele neue Konten. Versuch es in {count} Minuten noch mal.',
  },
  too_many_changes: {
    one: 'Zu viele Änderungen auf einmal. Versuch es in einer Minute noch mal.',
    other: 'Zu viele Änderungen auf einmal. Versuch es in {count} Minuten noch mal.',
  },
  too_many_codes: {
    one: 'Zu viele falsche Codes. Versuch es in einer Minute noch mal.',
    other: 'Zu viele falsche Codes. Versuch es in {count} Minuten noch mal.',
  },
  too_many_reports: {
    one: 'Zu viele Meldungen. Versuch es in einer Minute noch mal.',
    other: 'Zu viele Meldungen. Versuch es in {count} Minuten noch mal.',
  },
  too_many_passwords: {
    one: 'Zu viele falsche Passwörter. Versuch es in einer Minute noch mal.',
    other: 'Zu viele falsche Passwörter. Versuch es in {count} Minuten noch mal.',
  },
};

export const FORM_REASONS = {
  json_required: 'Sende JSON, mit "Content-Type: application/json".',
  not_json: 'Die Anfrage ist kein gültiges JSON.',
  not_object: 'Erwartet wurde ein JSON-Objekt.',
  field_missing: '"{field}" fehlt.',
  field_type: '"{field}" muss vom Typ {type} sein.',
  field_invalid: '"{field}" ist ungültig.',
  bad_id: 'Eine ID hat 32 kleingeschriebene Hex-Ziffern.',
  bad_username: 'Ein Benutzername hat 3 bis 20 Zeichen: A–Z, Ziffern oder Unterstriche.',
  bad_password: 'Ein Passwort hat {min} bis {max} Zeichen.',
  name_blank: 'Ein Name braucht mindestens ein sichtbares Zeichen.',
  name_too_long: 'Dieser Name darf höchstens {max} Zeichen haben.',
  name_has_controls:
    'Ein Name darf keine Zeilenumbrüche, Steuerzeichen oder Wechsel der Schreibrichtung enthalten. Falls du ihn eingefügt hast, tipp ihn lieber ein.',
  name_piled_up: 'Dieser Name stapelt zu viele Akzente auf einem Zeichen.',
  bad_key_length: 'Es müssen {bytes} Bytes in base64url sein.',
  bad_push_key: 'keys.p256dh ist kein P-256-Schlüssel.',
  mutation_without_id: 'Eine Änderung ist ein Objekt mit einer "id" aus 32 kleingeschriebenen Hex-Ziffern.',
  mutation_without_type: 'Eine Änderung braucht einen "type".',
  too_many_notifications: 'Eine Änderung markiert höchstens {max} Neuigkeiten.',
};

export const MUTATION_REASONS = {
  unknown_name: 'Niemand hier heißt {name}.',
  impossible_name:
    'So heißt hier niemand. Ein Benutzername hat 3 bis 20 Zeichen: A–Z, Ziffern oder Unterstriche.',
  former_player: '{name} spielt hier nicht mehr.',
  self_block: 'Du kannst dich nicht selbst blockieren.',
  run_id_taken: 'Diese ID gehört schon einem anderen Lauf.',
  run_removed: 'Der Betreiber hat diesen Lauf entfernt.',
  attempt_of_another: 'Diese ID ist für den Versuch einer anderen Person reserviert.',
  attempt_relaxed: 'Ein Versuch muss in vollem Tempo gespielt werden.',
  attempt_elsewhere:
    'Ein Versuch muss mit den Regeln und in dem Labyrinth gespielt werden, die dafür festgelegt sind.',
  not_your_run: 'Diesen Lauf von dir kennt der Server nicht.',
  challenge_id_taken: 'Diese ID gehört schon einer anderen Challenge oder einem Duell.',
  self_challenge: 'Du kannst dich nicht selbst herausfordern.',
  stage_stake: 'Ein Lauf der Tour lässt sich nicht setzen.',
  relaxed_stake: 'Ein gemütlicher Lauf lässt sich nicht setzen.',
  sealed_stake:
    'Dieser Lauf ist für ein Duell oder eine Runde versiegelt. Setzen kannst du ihn erst, wenn die anderen ihn sehen dürfen.',
  zero_stake: 'Bei einem Score von 0 gibt es nichts zu setzen.',
  stake_mismatch:
    'Dieser Versuch wurde zuerst auf einem anderen Gerät gespielt. Deinen Lauf mit {stake} kannst du darum nicht setzen.',
  blocked: 'Diese Person nimmt von dir keine Challenges an.',
  takes_known_only:
    'Diese Person nimmt Challenges und Duelle nur von früheren Gegnern und aus ihren Ligen an.',
  takes_none: 'Diese Person nimmt keine Challenges oder Duelle an.',
  already_sent: 'Diesen Lauf hast du dieser Person schon geschickt.',
  send_full_pair: 'Diese Person hat {max} offene Challenges und Duelle von dir. Warte auf eine Antwort.',
  send_full_receiver:
    'Diese Person hat {max} offene Challenges und Duelle. Warte, bis sie etwas davon beantwortet.',
  not_your_challenge: 'Diese Challenge von dir kennt der Server nicht.',
  cannot_accept: 'Eine Challenge kann nur annehmen, wer sie bekommen hat.',
  cannot_decline: 'Eine Challenge kann nur ablehnen, wer sie bekommen und noch nicht angenommen hat.',
  cannot_cancel: 'Zurückziehen kannst du nur eigene Einladungen, die niemand eingelöst hat.',
  challenge_settled: 'Die Challenge ist schon vorbei: Sie wurde entschieden.',
  challenge_declined: 'Die Challenge ist schon vorbei: Sie wurde abgelehnt.',
  challenge_expired: 'Die Challenge ist schon vorbei: Sie ist abgelaufen.',
  challenge_cancelled: 'Die Challenge ist schon vorbei: Sie wurde abgesagt.',
  self_duel: 'Gegen dich selbst gibt es kein Duell.',
  duel_blocked: 'Diese Person nimmt von dir keine Duelle an.',
  duel_id_taken: 'Diese ID gehört schon einem anderen Duell oder einer Challenge.',
  attempt_id_taken: 'Diese ID gehört schon einem anderen Versuch oder Lauf.',
  duel_run_staked:
    'Du hast diesen Lauf als Challenge verschickt. Er lässt sich nicht für ein Duell versiegeln.',
  not_your_duel: 'Dieses Duell von dir kennt der Server nicht.',
  duel_cannot_accept: 'Ein Duell kann nur annehmen, wer gefordert wurde.',
  duel_cannot_decline: 'Ein Duell kann nur ablehnen, wer gefordert wurde und noch nicht angenommen hat.',
  duel_cannot_cancel: 'Zurückziehen kannst du nur eigene Duelle, deren Link niemand eingelöst hat.',
  duel_settled: 'Das Duell ist schon vorbei: Es wurde entschieden.',
  duel_declined: 'Das Duell ist schon vorbei: Es wurde abgelehnt.',
  duel_expired: 'Das Duell ist schon vorbei: Es ist abgelaufen.',
  duel_cancelled: 'Das Duell ist schon vorbei: Es wurde abgesagt.',
  not_your_league: 'Du bist kein Mitglied dieser Liga.',
  league_id_taken: 'Diese ID gehört schon einer anderen Liga.',
  league_full: 'Diese Liga ist voll. Mehr als {max} Mitglieder gehen nicht.',
  too_many_leagues: 'Du kannst in höchstens {max} Ligen sein. Verlass erst eine.',
  owner_only: 'Das darf nur die Leitung der Liga.',
  not_a_member: 'Diese Person ist kein Mitglied der Liga.',
  self_removal: 'Du kannst dich nicht selbst entfernen. Verlass stattdessen die Liga.',
  no_such_result: 'Dieses Ergebnis gibt es nicht, du kannst nicht darauf reagieren.',
  reaction_blocked: 'Auf die Ergebnisse dieser Person kannst du nicht reagieren.',
  too_many_reactions: 'Pro Runde kannst du auf höchstens {max} Ergebnisse reagieren.',
  newer_mutation: 'Für diese Änderung braucht der Server erst ein Update.',
  newer_run: 'Der Server braucht erst ein Update, um Regeln oder Labyrinth dieses Laufs zu prüfen.',
  held_back: 'Das wartet auf eine frühere Änderung.',
  allowance_spent:
    'Mehr nimmt der Server von dir heute nicht an. Der Rest ist auf diesem Gerät sicher und wird nach Mitternacht (UTC) gesendet.',
  not_saved: 'Der Server konnte das nicht speichern. Es wird noch mal gesendet.',
};

export const RECOVERY = {
  code: 'Notfallcode',
  fresh:
    'Mit dem Notfallcode kommst du wieder rein, falls du dein Passwort vergisst. Du siehst ihn nur dieses eine Mal.',
  copy: 'Kopieren',
  save: 'Sichern',
  done: 'Fertig',
  file: 'Notfallcode für Chomp Duel\n\nBenutzername: {username}\nNotfallcode: {code}\n\nWenn du dein Passwort vergisst, gib ihn hier ein: {link}\nEr gilt einmal. Wer ihn hat, kann dein Konto übernehmen.\n',
  offer: 'Ein Notfallcode hilft, wenn du dein Passwort vergisst.',
  takeOffer: 'Holen',
  about: 'Mit einem Notfallcode setzt du ein neues Passwort, falls du deins vergisst.',
  madeOn: 'Deiner ist vom {date}. Ein neuer ersetzt ihn.',
  none: 'Du hast noch keinen.',
  make: 'Neuen Code erstellen',
  makeUnanswered:
    'Es kam keine Antwort, dein letzter Code gilt also vielleicht nicht mehr. Versuch es noch mal, um den neuen zu bekommen.',
  forgot: 'Passwort vergessen?',
  title: 'Zurück ins Konto',
  hint: 'Nimm deinen Notfallcode oder einen Ersatzcode vom Betreiber. Deine anderen Geräte werden abgemeldet.',
  recover: 'Passwort setzen',
  recoverUnanswered:
    'Es kam keine Antwort. Versuch es auf diesem Gerät noch mal: Hier gilt dein Code weiter.',
  askHost: 'Kein Code? Der Betreiber dieses Servers kann dir einen Ersatzcode geben.',
  contact: 'So erreichst du den Betreiber: {contact}',
};

export const REFUSED_CHANGES = {
  run: 'Dein Lauf mit {score} kam nicht auf den Server',
  runSetAside: 'Dein Lauf mit {score} hat nicht gezählt',
  invitation: 'Deine Einladung wurde nicht gesendet',
  challenge: 'Deine Challenge an {name} wurde nicht gesendet',
  accept: 'Du konntest die Challenge von {name} um {stake} nicht annehmen',
  decline: 'Du konntest die Challenge von {name} um {stake} nicht ablehnen',
  answer: 'Deine Antwort auf eine Challenge hat nicht gezählt',
  claimedFirst: '{name} hat deine Einladung eingelöst, bevor sie zurückgezogen war',
  cancel: 'Deine Einladung ließ sich nicht zurückziehen',
  duel: 'Dein Duell mit {name} wurde nicht eröffnet',
  duelLink: 'Dein Duell per Link wurde nicht eröffnet',
  acceptDuel: 'Du konntest das Duell mit {name} nicht annehmen',
  declineDuel: 'Du konntest das Duell mit {name} nicht ablehnen',
  answerDuel: 'Deine Antwort auf ein Duell hat nicht gezählt',
  duelClaimedFirst: '{name} hat dein Duell eingelöst, bevor der Link zurückgezogen war',
  cancelDuel: 'Der Link zu deinem Duell ließ sich nicht zurückziehen',
  markRead: 'Deine Neuigkeiten wurden nicht als gelesen markiert',
  block: '{name} wurde nicht blockiert',
  unblock: '{name} wurde nicht freigegeben',
  profile: 'Eine Änderung an deinem Profil wurde nicht gespeichert',
  createLeague: 'Die Liga {league} wurde nicht gegründet',
  leaveLeague: 'Du konntest die Liga nicht verlassen',
  muteLeague: 'Die Mitteilungen der Liga wurden nicht geändert',
  react: 'Deine Reaktion auf das Ergebnis von {name} wurde nicht gesendet',
  renameLeague: 'Die Liga wurde nicht in {league} umbenannt',
  renewLeague: 'Der Link der Liga wurde nicht erneuert',
  removeMember: '{name} wurde nicht aus der Liga entfernt',
  transferLeague: 'Die Liga wurde nicht an {name} übergeben',
  closeLeague: 'Die Liga wurde nicht aufgelöst',
  newer: 'Eine Änderung aus einer neueren App-Version kam nicht durch',
  playedElsewhere:
    'Dieser Versuch wurde zuerst auf einem anderen Gerät gespielt. Dein Spiel bleibt hier, zum Ansehen und Speichern.',
  challengeStands: 'Es ist eine Challenge wie jede andere und lässt sich nicht zurücknehmen.',
  watch: 'Deinen Lauf ansehen',
  seeChallenge: 'Zur Challenge',
};

export const REPLAY = {
  title: 'Replay',
  noRun: 'Hier ist kein Lauf',
  yourRun: '{mode}: deine {score}',
  theirRun: '{mode}: {score} von {name}',
  race: 'Dagegen antreten',
  needsUpdate: 'Update nötig: Dieser Lauf ist neuer als deine App.',
  saveFile: 'Lauf speichern',
  shareLink: 'Link teilen',
  openFile: 'Laufdatei öffnen',
  badFile: '{file} lässt sich nicht öffnen. {reason}',
  scoreHolds: 'Der Score von {score} stimmt.',
  picture: 'Das Replay',
  play: 'Abspielen',
  pause: 'Pause',
  position: 'Position',
  timeOf: '{time} von {length}',
  speed: 'Tempo {speed}×',
  times: '{speed}×',
};

export const REPORT = {
  name: 'Namen melden',
  league: 'Liga melden',
  run: 'Lauf melden',
  privacy: 'Nur der Betreiber sieht deine Meldung, zusammen mit deinem Namen.',
  offensive: 'Ist beleidigend',
  impersonation: 'Gibt sich als jemand anderes aus',
  spam: 'Ist Spam oder Werbung',
  cheating: 'Sieht nach Schummeln aus',
  sent: 'An den Betreiber gemeldet. Danke!',
};

export const RESULTS = {
  won: { one: '{count} Punkt gewonnen', other: '{count} Punkte gewonnen' },
  lost: { one: '{count} Punkt verloren', other: '{count} Punkte verloren' },
  matched: 'Einsatz erreicht',
  fellShort: 'Nicht gereicht',
  unsent: 'Nicht gesendet',
  late: 'Frist vorbei',
  settledElsewhere: 'Anderswo entschieden',
  tooLate: 'Zu spät',
  calledOff: 'Abgesagt',
  ifConfirmed: 'falls bestätigt',
};

export const STAMPS = {
  open: 'offen',
  accepted: 'angenommen',
  won: 'gewonnen',
  lost: 'verloren',
  unconfirmed: 'unbestätigt',
  unsent: 'ungesendet',
  late: 'überfällig',
  cancelling: 'Absage läuft',
  declined: 'abgelehnt',
  expired: 'abgelaufen',
  cancelled: 'abgesagt',
};

export const EXPLANATIONS = {
  deadline: 'Die Frist endet {when}.',
  overdue: 'Die Frist ist vorbei. Ein Versuch kommt wohl zu spät, um zu zählen.',
  begunElsewhere:
    'Dieser Versuch wurde auf einem anderen Gerät begonnen. Es zählt nur der, der zuerst ankommt.',
  unconfirmed: 'Dein Score: {score}. Er zählt, sobald der Server ihn bestätigt.',
  unsent: 'Dein Versuch mit {score} ist nicht gesendet. Er zählt nur, wenn er vor Ablauf der Frist ankommt.',
  late: 'Dein Score: {score}. Aber die Frist ist vorbei. Der Server meldet, ob er zählt.',
  playedElsewhere:
    'Dieser Versuch wurde zuerst auf einem anderen Gerät gespielt. Deine {score} hier zählen nicht.',
  cancelling: 'Der Link gilt bis zum nächsten Sync.',
  youScored: 'Dein Score: {score}.',
  theyScored: 'Score deines Gegners: {score}.',
  settledElsewhere:
    'Sie wurde auf einem anderen Gerät entschieden, mit deinem Score von {score}. Deine {here} hier zählen nicht.',
  declinedElsewhere:
    'Sie wurde auf einem anderen Gerät abgelehnt. Dein Versuch mit {score} zählt darum nicht.',
  tooLate: 'Dein Versuch mit {score} kam zu spät an.',
  neverSent: 'Dein Versuch mit {score} wurde nicht rechtzeitig gesendet.',
  youForfeited: 'Von dir kam kein Versuch rechtzeitig an: kampflos verloren.',
  theyForfeited: 'Von deinem Gegner kam kein Versuch rechtzeitig an: kampflos gewonnen.',
  theyLeft: 'Das andere Konto wurde gelöscht: kampflos gewonnen.',
  accountDeleted: 'Das andere Konto wurde gelöscht. Die Punkte bleiben, wo sie sind.',
  calledOffByHost: 'Der Betreiber hat sie abgesagt. Niemand gewinnt oder verliert etwas.',
  voided: 'Der Betreiber hat das Ergebnis annulliert. Niemand gewinnt oder verliert etwas.',
  unanswered: 'Es kam nicht rechtzeitig eine Antwort.',
};

export const RIVALRY = {
  title: 'Du gegen {name}',
  none: 'Zwischen euch gibt es noch kein Ergebnis.',
  duels: 'Duelle',
  challenges: 'Challenges',
  wins: 'Siege',
  losses: 'Verloren',
  draws: 'Unentsch.',
  balance: 'Bilanz',
};

export const ROUND = {
  play: 'Runde spielen',
  toPlay: 'Heutige Runden',
  ends: 'Die heutige Runde endet {when}.',
  offer: '{league} · endet {when}',
  title: '{league} · {date}',
  intro: 'Drei Minuten, ein Versuch',
  givingUp: 'Das ist heute dein einziger Versuch. Gibst du auf, ist {score} dein Score.',
  played: 'Runde gespielt',
  seeResults: 'Zu den Ergebnissen',
  seeLeague: 'Zur Liga',
  pendingJoin: 'Du bist der Liga noch nicht beigetreten.',
  yourLeagues: 'Deine Ligen',
  opens: 'Jede Runde hat ihren Tag. Diese beginnt {when}.',
  playedMeanwhile: 'Diese Runde wurde auf einem anderen Gerät gespielt. Es zählt der Score von dort.',
  overMeanwhile: 'Diese Runde ist vorbei. Dieses Spiel zählt nicht für die Liga.',
  practiseMaze: 'Dieses Labyrinth üben',
  practice: 'Nur Übung. Zählt nicht für die Liga.',
};

export const ROUND_NEWS = {
  first: 'Vor dir hat noch niemand diese Runde gespielt.',
  soFar: {
    one: 'Bisher Platz {rank}/{played} · {count} Punkt',
    other: 'Bisher Platz {rank}/{played} · {count} Punkte',
  },
  final: {
    one: 'Platz {rank} von {played} · {count} Punkt',
    other: 'Platz {rank} von {played} · {count} Punkte',
  },
  waiting: 'Die Ergebnisse des Tages siehst du nach dem Sync deines Scores.',
  overdue: 'Die Runde endete vor dem Sync deines Scores. Vielleicht zählt er nicht.',
  unsent: 'Dein Score ist nicht gesendet. Er zählt nur, wenn er vor dem Ende der Runde ankommt.',
  uncounted:
    'Dein Score hat nicht gezählt. Er kam nach dem Ende der Runde an, oder als du kein Mitglied warst.',
  elsewhere: 'Du hast diese Runde zuerst auf einem anderen Gerät gespielt. Es zählt der Score von dort.',
};

export const LEAGUE_NEWS = {
  season: 'In {league} ist eine Saison vorbei. Zum Podest',
  owner: 'Du hast jetzt die Leitung von {league}',
  removed: 'Die Leitung hat dich aus {league} entfernt',
  closed: 'Die Leitung hat {league} aufgelöst',
};

export const RUN_REASONS = {
  run_not_object: 'Ein Lauf muss ein Objekt mit id, rules, maze, ticks, inputs und score sein.',
  run_id: 'Die "id" des Laufs muss 32 kleingeschriebene Hex-Ziffern haben.',
  run_ticks: '"ticks" muss im Lauf eine ganze Zahl von 0 bis {max} sein.',
  run_score: '"score" muss im Lauf eine ganze Zahl ab 0 sein.',
  run_relaxed: '"relaxed" muss im Lauf true oder false sein oder fehlen.',
  rules_not_name: '"rules" muss im Lauf ein Name wie classic/1 sein.',
  rules_impossible: '"rules" muss im Lauf einer dieser Namen sein: {names}.',
  rules_newer: 'Diese Version kennt die Regeln {rules} nicht. Für diesen Lauf brauchst du ein Update.',
  rules_elsewhere: 'Die Regeln {rules} werden nicht im Labyrinth {maze} gespielt.',
  maze_not_name: '"maze" muss im Lauf ein Name wie main sein.',
  maze_impossible:
    '"maze" muss im Lauf eins davon sein: main, daily/1/<YYYY-MM-DD> mit echtem Datum, arena/1/<8 Hex-Ziffern>, stage/1/<1–20> oder gen/1/<Spalten>x<Zeilen>/<8 Hex-Ziffern> mit 15–31 mal 15–45 Feldern.',
  maze_newer:
    'Diese Version kennt die Labyrinthversion {version} nicht. Für diesen Lauf brauchst du ein Update.',
  inputs_not_text: '"inputs" muss im Lauf ein Text wie 0L35U sein.',
  inputs_too_long: 'Die "inputs" des Laufs sind länger als {kibibytes} KiB.',
  inputs_past_end: 'Die "inputs" des Laufs gehen über seinen letzten Tick hinaus.',
  inputs_character:
    'Die "inputs" des Laufs enthalten bei Zeichen {place} etwas anderes als Ziffern, U, D, L und R.',
  inputs_no_ticks: 'Die "inputs" des Laufs haben bei Zeichen {place} eine Richtung ohne Tickzahl.',
  inputs_no_direction: 'Die "inputs" des Laufs enden bei Zeichen {place} ohne Richtung.',
  inputs_leading_zero: 'Die "inputs" des Laufs haben bei Zeichen {place} eine Zahl mit führender Null.',
  inputs_same_tick: 'Die "inputs" des Laufs wechseln bei Zeichen {place} zweimal in einem Tick.',
  inputs_repeat: 'Die "inputs" des Laufs wiederholen bei Zeichen {place} eine Richtung.',
  score_mismatch: 'Der Lauf nennt einen Score von {claimed}, sein Replay ergibt aber {replayed}.',
  ticks_mismatch: 'Der Lauf nennt {claimed} Ticks, sein Spiel endet aber nach {replayed}.',
  file_too_large: 'Die Datei ist zu groß für einen Lauf: Die Grenze liegt bei 1 MiB.',
  file_empty: 'Die Datei ist leer.',
  file_not_run: 'Das ist keine Laufdatei: Sie enthält kein JSON-Objekt.',
  file_cut_short: 'Die Datei ist abgeschnitten: Ihr JSON endet nicht mit "}".',
  file_several_runs: 'Die Datei enthält mehrere Läufe. Leg jeden in eine eigene Datei.',
  file_damaged: 'Die Datei ist beschädigt: Sie ist kein gültiges JSON.',
};

export const SEALS = {
  noPeeking: 'Nicht spicken',
  attemptFirst:
    'In diesem Labyrinth steht dein Versuch noch aus. Danach kannst du Replays ansehen und dagegen antreten.',
  goToIt: 'Zum Versuch',
  sealedRun:
    'Dieser Lauf ist versiegelt: Noch sieht ihn niemand sonst. Darum kannst du ihn weder setzen noch teilen.',
  seeWhy: 'Zum Wettkampf',
};

export const SEARCH = {
  title: 'Spieler finden',
  field: 'Name des Spielers',
  hint: 'Gib den Anfang eines Benutzer- oder Anzeigenamens ein.',
  recent: 'Letzte Gegner',
  found: { one: '{count} Spieler angezeigt', other: '{count} Spieler angezeigt' },
  nobody: 'So fängt hier kein Name an.',
};

export const SETTINGS = {
  language: 'Sprache',
  fetching: '{language} wird geladen …',
  awaitingNetwork: '{language} kommt, sobald du Netz hast.',
  game: 'Spiel',
  alerts: 'Mitteilungen',
  account: 'Konto',
  blocked: 'Blockierte Spieler',
  nobodyBlocked: 'Niemand. Blockieren kannst du Spieler in jeder ihrer Challenges.',
  unblock: 'Freigeben',
  admin: 'Verwaltung',
};

export const SMALL_GAMES = {
  title: 'Minispiele',
  all: 'Alle Minispiele',
  playAgain: 'Noch mal',
  surprise: 'Zufall',
  draw: 'Unentschieden.',
};

export const TIC_TAC_TOE = {
  title: 'Drei gewinnt',
  summary: 'Drei in einer Reihe, zu zweit oder gegen den Computer.',
  opponent: 'Spielen gegen',
  computer: 'Computer',
  person: 'Mensch',
  difficulty: 'Stärke: Er spielt auf',
  aimsToWin: 'Sieg',
  aimsToDraw: 'Remis',
  aimsToLose: 'Niederlage',
  firstMove: 'Erster Zug',
  yours: 'Du',
  computers: 'Computer',
  tutorial: 'Anleitung',
  rules: [
    'X und O markieren abwechselnd ein leeres Feld. X beginnt.',
    'Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.',
    'Ist das Brett vorher voll, endet es unentschieden.',
  ],
  board: 'Brett',
  squares: [
    { name: 'Oben links', taken: 'Der Computer setzt oben links. Du bist dran.' },
    { name: 'Oben Mitte', taken: 'Der Computer setzt oben in die Mitte. Du bist dran.' },
    { name: 'Oben rechts', taken: 'Der Computer setzt oben rechts. Du bist dran.' },
    { name: 'Mitte links', taken: 'Der Computer setzt links in die Mitte. Du bist dran.' },
    { name: 'Mitte', taken: 'Der Computer setzt in die Mitte. Du bist dran.' },
    { name: 'Mitte rechts', taken: 'Der Computer setzt rechts in die Mitte. Du bist dran.' },
    { name: 'Unten links', taken: 'Der Computer setzt unten links. Du bist dran.' },
    { name: 'Unten Mitte', taken: 'Der Computer setzt unten in die Mitte. Du bist dran.' },
    { name: 'Unten rechts', taken: 'Der Computer setzt unten rechts. Du bist dran.' },
  ],
  emptySquare: '{square}: leer',
  markedSquare: '{square}: {mark}',
  opening: 'Du bist X. Wähl ein Feld.',
  toMove: '{mark} ist dran.',
  markWins: '{mark} gewinnt!',
  computerWins: 'Der Computer gewinnt.',
  youWin: 'Du gewinnst!',
};

export const HANGMAN = {
  title: 'Galgenraten',
  summary: 'Finde das Wort, bevor du sechsmal danebenliegst.',
  opening: { one: 'Das Wort hat {count} Buchstaben.', other: 'Das Wort hat {count} Buchstaben.' },
  inEnglish: 'Die gesuchten Wörter sind englisch.',
  letters: 'Buchstaben',
  hitLetter: '{letter}: Treffer',
  missedLetter: '{letter}: daneben',
  wholeWord: 'Ganzes Wort',
  guess: 'Raten',
  chancesLeft: { one: '{number} Chance übrig', other: '{number} Chancen übrig' },
  word: 'Wort: {letters}',
  blank: 'Lücke',
  hit: 'Ja, {guess} kommt vor.',
  miss: 'Nein, nicht {guess}.',
  repeat: 'Das hattest du schon. Es kostet nichts.',
  invalid: {
    one: 'Rate einen Buchstaben von A bis Z oder das ganze Wort mit {count} Buchstaben.',
    other: 'Rate einen Buchstaben von A bis Z oder das ganze Wort mit {count} Buchstaben.',
  },
  won: 'Glückwunsch, gewonnen! Das Wort ist {word}.',
  lost: 'Keine Chance mehr, verloren. Das Wort war {word}.',
};

export const ROCK_PAPER_SCISSORS = {
  title: 'Schere, Stein, Papier',
  summary: 'Einmal tippen, der Rest ist Glück.',
  opening: 'Wähl deine Hand.',
  you: 'Du',
  computer: 'Computer',
  roundsWon: { one: '{number} Sieg', other: '{number} Siege' },
  hands: { rock: 'Stein', paper: 'Papier', scissors: 'Schere' },
  rounds: {
    rock: {
      win: 'Der Computer hat Stein. Papier wickelt Stein ein. Du gewinnst!',
      loss: 'Der Computer hat Stein. Stein macht Schere stumpf. Du verlierst.',
      draw: 'Der Computer hat Stein. Unentschieden.',
    },
    paper: {
      win: 'Der Computer hat Papier. Schere schneidet Papier. Du gewinnst!',
      loss: 'Der Computer hat Papier. Papier wickelt Stein ein. Du verlierst.',
      draw: 'Der Computer hat Papier. Unentschieden.',
    },
    scissors: {
      win: 'Der Computer hat Schere. Stein macht Schere stumpf. Du gewinnst!',
      loss: 'Der Computer hat Schere. Schere schneidet Papier. Du verlierst.',
      draw: 'Der Computer hat Schere. Unentschieden.',
    },
  },
};

export const STAGE = {
  terms: 'Schlag {score} für Silber',
  cleared: 'Geschafft! +{bonus}',
  noMedal: 'Keine Medaille',
  bonus: 'Geschafft, mit {bonus} Bonus.',
  dotsLeft: { one: '{count} Perle war noch übrig.', other: '{count} Perlen waren noch übrig.' },
  outOfTime: {
    one: 'Die Zeit ist um, {count} Perle war noch übrig.',
    other: 'Die Zeit ist um, {count} Perlen waren noch übrig.',
  },
  saving: 'Etappe {stage} · Speichert …',
  saved: 'Etappe {stage} · Gespeichert',
  newSkin: 'Neuer Skin: {skin}',
  finished: 'Tour geschafft!',
};

export const WON_MEDAL = { bronze: 'Bronze!', silver: 'Silber!', gold: 'Gold!' };

export const AIMS = { bronze: 'Bronze ab {score}', silver: 'Silber ab {score}', gold: 'Gold ab {score}' };

export const MEDAL_TARGETS = { won: '{medal} ab {score}: gewonnen', unwon: '{medal} ab {score}' };

export const LESSONS = {
  early: 'Lenk früh: Du nimmst die nächste Lücke.',
  chaser: '{ghost} folgt dir. Bleib in Bewegung!',
  reverse: 'Du kannst jederzeit umdrehen.',
  clear: 'Friss alle Perlen. Restzeit gibt Bonus.',
  energizer: 'Geist in der Nähe? Friss eine Kraftperle.',
  hollow: 'Jetzt sind sie hohl. Friss sie!',
  flashing: 'Blinken heißt: Gleich ist es vorbei.',
  chain: 'Jeder weitere Geist zählt doppelt.',
  ambusher: '{ghost} zielt vor dich. Dreh um.',
  flanker: '{ghost} kommt von der anderen Seite.',
  rest: 'Ab und zu ruhen sie in den Ecken.',
  shy: '{ghost} verlässt in deiner Nähe der Mut.',
  tunnel: 'Der Seitentunnel bremst Geister.',
  gate: 'Lock einen Geist durch ein Tor.',
  dazed: 'Benommen! Dreh um und friss ihn.',
  current: 'Mit den Pfeilen bist du schneller.',
  upstream: 'Gegenstrom bremst dich, Geister nicht.',
  flame: 'Friss, damit deine Laterne hell bleibt.',
  seen: 'In deinem Licht sieht dich ein Geist.',
  rocket: 'Lauf über eine Rakete und zünde sie.',
  burst: 'Der Knall trifft Geister auch durch Wände.',
};

export const LEARN = {
  ghosts: [
    'Der Verfolger. Er nimmt den kürzesten Weg zu dir und ist darum meist direkt hinter dir.',
    'Die Lauernde. Sie zielt auf eine Stelle knapp vor dir. Dreh um, und sie hat sich verschätzt.',
    'Der Flügelmann. Er kommt von der Seite, die dem Roten gegenüberliegt. So nehmen sie dich in die Zange.',
    'Der Schüchterne. Von Weitem jagt er dich. In deiner Nähe verlässt ihn der Mut, und er flieht in seine Ecke.',
  ],
  basics: [
    { title: 'Steuern', text: 'Lenk früh, dann biegst du an der nächsten Lücke ab. Umdrehen geht sofort.' },
    {
      title: 'Ruhepausen',
      text: 'Geister jagen 20 Sekunden lang und ziehen dann für 7 in ihre Ecken. Bei jedem Wechsel drehen sie um.',
    },
    {
      title: 'Kraftperlen',
      text: 'Eine Kraftperle macht die Geister hohl. Friss sie für 200, 400, 800 und 1.600, bevor ihr Blinken aufhört.',
    },
    {
      title: 'Medaillen',
      text: 'Bronze öffnet die nächste Etappe, Silber schlägt den Rivalen, Gold ist für Profis. Ein leeres Labyrinth bringt 50 pro Restsekunde und 500 pro Leben.',
    },
  ],
};

export const STATUS = {
  sync: 'Sync',
  offline: 'Offline',
  signInToSync: 'Für Sync anmelden',
  waiting: { one: '{count} wartet', other: '{count} warten' },
  syncing: 'Sync läuft',
  synced: 'Synchron',
  unread: '{figure} ungelesen',
  moreThan: '{count}+',
  notices: 'Hinweise',
  closeNotice: 'Hinweis schließen',
  storageFailing:
    'Dieses Gerät speichert gerade nichts. Lass die App offen und schaff Platz, wenn du kannst.',
  storageBlocked:
    'Dieser Browser blockiert Websitedaten und behält darum weder Läufe noch Anmeldung. Erlaube Cookies und Websitedaten für diese Seite und lade neu.',
  accountDeleted: 'Dein Konto wurde gelöscht und von diesem Gerät entfernt.',
  pendingClaim: 'Die Einladung, die du einlösen wolltest, gehört dir noch nicht.',
  intercepted: 'Dieses Netz verlangt ein Login, vorher gibt es keinen Sync.',
  signOn: 'Zum Login',
  seeWhy: 'Warum?',
  strayRuns: {
    one: '{count} früheren Lauf zu {username} verschieben?',
    other: '{count} frühere Läufe zu {username} verschieben?',
  },
  keepRuns: 'Läufe behalten',
  updateReady: 'Eine neue Version ist da.',
  update: 'Aktualisieren',
  languageReady: '{language} ist bereit.',
  switchLanguage: 'Wechseln',
  insecure:
    'Diese Adresse nutzt kein HTTPS. Das Spiel lässt sich darum weder installieren noch offline öffnen. Alles andere geht.',
  failed: 'Das hat nicht geklappt. Versuch es noch mal.',
};

export const STORE_WORDS = {
  unreachable: 'Der Server ist nicht erreichbar. Prüf deine Verbindung und versuch es noch mal.',
  intercepted: 'Dieses Netz verlangt ein Login, bevor es das Spiel durchlässt.',
  tooLarge: 'Das ist zu groß zum Senden.',
  busy: 'Der Server ist ausgelastet. Versuch es gleich noch mal.',
  uploadRefused:
    'Etwas zwischen dir und dem Server lässt so große Uploads nicht durch. Auf diesem Gerät ist alles sicher.',
};

export const TIME = { justNow: 'soeben' };

export const TOUR = {
  title: 'Die Tour',
  run: 'Tour-Etappe {stage}',
  stageAndStreet: 'Etappe {stage} · {street}',
  pitch: 'Zwanzig Etappen über den Nachtmarkt, und an jedem Stand ein Rivale.',
  allGold: 'Gold an jedem Stand. Der Nachtmarkt gehört dir.',
  play: 'Zu Etappe {stage}',
  next: 'Nächste Etappe',
  learn: 'Lernen',
  skins: 'Skins zum Freispielen',
  earnSkins: 'Mehr Skins auf der Tour',
  wear: 'Tragen',
  wearSkin: '{skin} tragen',
  progress: '{count}/{wanted}',
  relaxed: 'Gemütlich',
  linkLocked: 'Etappe {stage}, gesperrt',
  linkNew: 'Etappe {stage}, {rival}. Noch keine Medaille',
  linkPlayed: 'Etappe {stage}, {rival}, {score}. {medal}',
  linkRelaxed: 'Etappe {stage}, {rival}, {score}, gemütlich. {medal}',
  noMedal: 'Noch keine Medaille',
};

export const MEDAL_NAMES = { bronze: 'Bronze', silver: 'Silber', gold: 'Gold' };

export const MEDAL_COUNTS = {
  bronze: 'Mindestens Bronze auf {count} von {stages} Etappen',
  silver: 'Mindestens Silber auf {count} von {stages} Etappen',
  gold: 'Gold auf {count} von {stages} Etappen',
};

export const STREETS = [
  { name: 'Laternenweg', about: 'Lern steuern und triff die Geister, einen nach dem anderen.' },
  { name: 'Torstraße', about: 'Hinter dir knallen Tore zu. Lock einen Geist hinein, dreh um und friss ihn.' },
  { name: 'Kanalufer', about: 'Das Wasser reißt dich mit oder bremst dich. Geister schweben darüber.' },
  {
    name: 'Finstergasse',
    about: 'Fressen nährt deine Flamme. Geister jagen dich nur, wenn ihr Licht sie trifft.',
  },
  {
    name: 'Raketenplatz',
    about: 'Keine Kraftperlen. Lauf über eine Rakete, und ihr Knall trifft Geister wie Perlen.',
  },
];

export const RIVALS = [
  { name: 'Bao', says: 'Nur die Ruhe. Friss alle Perlen und pass auf den Roten auf.' },
  { name: 'Trödel', says: 'Kraftperlen drehen den Spieß um. Ich hol sie mir … irgendwann.' },
  { name: 'Pip', says: 'Der Einäugige ist unterwegs! Er kommt von der anderen Seite.' },
  { name: 'Tofu', says: 'Alle vier Geister. Erst zusammentreiben, dann die Kraftperle.' },
  { name: 'Riegel', says: 'Lass einen rankommen, husch durchs Tor, und rums!' },
  { name: 'Klette', says: 'Jedes Tor stoppt einen Geist. Zähl, wer hinter dir ist.' },
  { name: 'Trüffel', says: 'Hier gibt es keinen Tunnel. Nur Tore und mich.' },
  { name: 'Bandit', says: 'Zwei Benommene auf einmal zahlen doppelt. Ich muss es wissen.' },
  { name: 'Pfütze', says: 'Schwimm mit dem Strom. Das geht doppelt so schnell wie dagegen.' },
  { name: 'Zwick', says: 'Flieh nie stromauf. Seitwärts ist am besten, finde ich.' },
  { name: 'Kringel', says: 'Plan eine große Schleife und lass das Wasser arbeiten.' },
  { name: 'Sumi', says: 'Kanäle und Tore zugleich. Acht Arme wären praktisch.' },
  { name: 'Glimm', says: 'Achte auf Augen im Dunkeln.' },
  { name: 'Samt', says: 'Gejagt? Friss nichts. Dein Licht schrumpft, und sie verlieren dich.' },
  { name: 'Ruß', says: 'In dieser Gasse gibt es Tore. Ich sehe sie bestens.' },
  { name: 'Vesper', says: 'Schnelles Wasser und kein Mond. Wer steuert aus dem Kopf?' },
  { name: 'Zisch', says: 'Zünden und weg! Der Knall trifft, wer dich jagt.' },
  { name: 'Glut', says: 'Eine Rakete zündet die nächste. Spar eine Reihe fürs Gedränge.' },
  { name: 'Safran', says: 'Nimm den Kanal und führ sie zu den Raketen.' },
  { name: 'Donner', says: 'Licht aus, und die Geister sind schneller als du. Zeig mir den ganzen Markt.' },
];

export const SKIN_NAMES = { dumpling: 'Teigtasche', koi: 'Koi', cat: 'Winkekatze', dragon: 'Drache' };

export const SKIN_PRICES = {
  bronze: 'Bronze auf {count} Etappen',
  silver: 'Silber auf {count} Etappen',
  gold: 'Gold auf {count} Etappen',
};

export const VISIT = {
  streak: { one: 'Serie: {number} Tag', other: 'Serie: {number} Tage' },
  dailyTurns: 'Um {time} kommt ein neues.',
  scoreStands: 'Spiel gespeichert. Gibst du auf, zählt dein Score.',
  attemptIsSaved: 'Dein Versuch ist gespeichert. Gibst du auf, endet er mit dem bisherigen Score.',
  leave: 'Zum Startbildschirm',
  startScreen: 'Zum Start',
  yourChallenges: 'Deine Challenges',
  seeChallenge: 'Zur Challenge',
  tourMap: 'Zur Tourkarte',
};

export const TOUR_OFFER = { newcomer: 'Neu hier?', stage: 'Etappe {stage}', allGold: 'Alles Gold' };

export const GAME_TITLES = {
  daily: 'Täglich vom {date}',
  attempt: 'Challenge von {name} · {game}',
  race: 'Rennen gegen {name} · {game}',
  dare: 'Ein Score für {name} · {game}',
};

export const NOTICES = {
  failed: {
    title: 'Das Spiel ließ sich nicht starten',
    text: 'Ein Teil der App wurde nicht geladen, oder dieser Browser führt ihn nicht aus. Lade die Seite neu.',
  },
  needsUpdate: {
    title: 'Update nötig',
    text: 'Dieses Spiel lief nach Regeln, die neuer sind als deine App.',
  },
  unknownChallenge: {
    title: 'Challenge wird gesucht',
    text: 'Sie ist noch nicht auf diesem Gerät, oder sie ist für jemand anderen.',
  },
  unknownDuel: {
    title: 'Duell wird gesucht',
    text: 'Es ist noch nicht auf diesem Gerät, oder es ist für jemand anderen.',
  },
  duelOver: { title: 'Dieses Duell ist vorbei', text: 'Pro Duell gibt es einen Versuch.' },
  duelPlayed: { title: 'Dieses Duell hast du schon gespielt', text: 'Pro Duell gibt es einen Versuch.' },
  openElsewhere: { title: 'Läuft schon', text: 'Dieses Spiel ist in einem anderen Tab oder Fenster offen.' },
  challengeOver: { title: 'Diese Challenge ist vorbei', text: 'Pro Challenge gibt es einen Versuch.' },
  notAccepted: {
    title: 'Nimm erst an',
    text: 'Nimmst du an, startet dein einziger Versuch. Es gibt kein Zurück.',
  },
  unknownRound: {
    title: 'Runde wird gesucht',
    text: 'Sie ist noch nicht auf diesem Gerät, oder du bist nicht in ihrer Liga.',
  },
  roundToCome: { title: 'Noch nicht', text: 'Jede Runde hat ihren Tag.' },
  roundMissed: { title: 'Dieser Tag ist vorbei', text: 'Jede Runde hat ihren Tag. Heute gibt es eine neue.' },
  roundPlayed: { title: 'Diese Runde hast du schon gespielt', text: 'Pro Runde gibt es einen Versuch.' },
  roundSealed: {
    title: 'Üben geht noch nicht',
    text: 'Das Labyrinth einer Runde wird frei, wenn du sie gespielt hast oder sie vorbei ist.',
  },
  noStage: { title: 'Diese Etappe gibt es nicht', text: 'Die Tour hat die Etappen 1 bis 20.' },
  lockedStage: { title: 'Dieser Stand ist noch zu', text: 'Bronze auf der Etappe davor öffnet ihn.' },
  noRun: {
    title: 'Kein Lauf zum Antreten',
    text: 'Der Lauf ist nicht auf diesem Gerät und ließ sich nicht laden.',
  },
};

export const WAITING = {
  title: 'Das wartet auf dich',
  pausedAt: 'Pausiert bei {score}',
  challengedYou: '{name} fordert dich heraus',
  yourAttempt: 'Dein Versuch gegen {name}',
  wantsDuel: '{name} will ein Duell',
  yourDuel: 'Dein Duell mit {name}',
  yourDuelByLink: 'Dein Duell per Link',
  oneAttempt: 'Ein Versuch, neues Labyrinth',
  refused: 'Es fehlt ein Gegner',
  wonDuel: 'Duell gewonnen',
  lostDuel: 'Duell verloren',
  drewDuel: 'Duell unentschieden',
  match: 'Erreich {stake} · {mode}',
  unsent: 'Dein Versuch ist nicht gesendet',
  against: 'Gegen {name}',
};

export const WATCH = {
  learn: 'Lernen',
  speed: 'Tempo',
  times: '{speed}×',
  pilot: 'Pilot',
  game: 'Spiel',
  beatIt: 'Mach’s besser',
};

export const ACTIVITIES = {
  'getting ready': '{pilot} macht sich bereit',
  'eating dots': '{pilot} frisst Perlen',
  'going for the pill': '{pilot} will zur Kraftperle',
  'waiting by the pill': '{pilot} wartet an der Kraftperle',
  'taking the pill': '{pilot} nimmt die Kraftperle',
  'hunting a ghost': '{pilot} jagt einen Geist',
  'going for the fruit': '{pilot} will zur Frucht',
  wandering: '{pilot} streift umher',
  fleeing: '{pilot} flieht',
};

export const GHOST_MODES = {
  home: 'zu Hause',
  scatter: 'zur Ecke',
  chase: 'jagt',
  frightened: 'hat Angst',
  returning: 'kehrt heim',
};
