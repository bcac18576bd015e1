// Spanish. Made by a language model, and not reviewed by a native speaker. See docs/languages.md.

export const LANGUAGE = {
  tag: 'es',
  name: 'Español',
  direction: 'ltr',
};

export const ACCOUNT = {
  register: 'Registrarse',
  signIn: 'Entrar',
  toSignIn: '¿Ya tienes cuenta? Entra',
  toRegister: '¿Primera vez? Regístrate',
  join: 'Únete al mercado',
  joinHint: 'Elige un nombre para que tus amigos te reten. No hace falta correo.',
  keepRuns: 'Conservar mis partidas de invitado',
  claimInvitation: 'Reclamar la invitación',
  invitationCode: 'Código de invitación',
  invitationHint:
    'Aquí se entra con invitación. Usa el código o enlace del reto, duelo o liga de un amigo, o uno del anfitrión.',
  invitationRefused:
    'Esa invitación es incorrecta, ya se usó o venció. Pide otra y escribe su código arriba.',
  welcome: '¡Hola de nuevo!',
  welcomeHint: 'Tus puntos y retos siguen donde los dejaste.',
  username: 'Usuario',
  usernameRule: 'El usuario lleva de 3 a 20 letras (sin ñ ni tildes), cifras o guiones bajos.',
  password: 'Contraseña',
  passwordRule: { one: 'Al menos {count} carácter.', other: 'Al menos {count} caracteres.' },
  spaceInPassword: 'La contraseña que escribiste empieza o termina con un espacio.',
  guestTitle: 'Tus amigos necesitan saber a quién retar',
  guestHint: 'Con una cuenta puedes apostar tu puntuación en un reto y enterarte cuando te lo devuelvan.',
  export: 'Exportar mis datos',
  exported: 'Tus datos están en el archivo {file}.',
  exportDirectly: '¿No hay archivo? Descárgalo aquí',
  exportSignedOut: 'Tu sesión terminó. Vuelve a entrar para exportar tus datos.',
  wrongPassword: 'Esa no es tu contraseña actual.',
  changePassword: 'Cambiar contraseña',
  currentPassword: 'Contraseña actual',
  newPassword: 'Nueva contraseña',
  passwordChanged: 'Listo. Se cerró la sesión en tus otros dispositivos.',
  delete: 'Eliminar cuenta',
  deleteEffect:
    'Se borran tus partidas, pierdes los retos y duelos que aceptaste y se cancelan los demás. No se puede deshacer, y nadie podrá volver a usar tu nombre.',
};

export const ALERTS = {
  turnOn: 'Activar alertas',
  turnOff: 'Desactivar alertas',
  on: 'Este dispositivo te avisa de retos, resultados y plazos.',
  off: 'Entérate de retos y resultados con la app cerrada.',
  refused: 'Tu navegador bloquea las alertas de este sitio. Las novedades siguen llegando a Avisos.',
  unsupported:
    'Este navegador no puede dar alertas aquí. Necesitan una dirección segura y, en iPhone, la app instalada.',
  signedOut:
    'Las alertas están desactivadas porque se cerró la sesión en este dispositivo. Vuelve a entrar para recibirlas.',
  noWorker:
    'Las alertas están desactivadas porque la app no se pudo guardar en este dispositivo. Quizá los datos del sitio estén bloqueados o un proxy altere sus archivos.',
  noService:
    'Las alertas están desactivadas porque este navegador no pudo conectar con su servicio push o lo tiene apagado.',
  noServer: 'No se pudieron activar las alertas porque no hubo conexión con el servidor.',
  unlistedService:
    'Las alertas están desactivadas porque este servidor no usa el servicio push de este navegador.',
};

export const CHALLENGE = {
  from: 'De {name}',
  to: 'Para {name}',
  invitation: 'Invitación',
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}, apuesta de {stake}, {state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · sin sincronizar',
  stake: 'apuesta',
  points: { one: 'punto', other: 'puntos' },
  yourBest: 'Tu récord: {score}',
  stakeOf: 'Apuesta: {stake}',
  reachedIn: {
    one: 'Lo lograste en {reached} de {count} partida similar reciente.',
    other: 'Lo lograste en {reached} de tus últimas {count} partidas similares.',
  },
  reachedInOnlyGame: 'Lo lograste en tu única partida similar.',
  missedInOnlyGame: 'No lo lograste en tu única partida similar.',
  noGamesLikeIt: 'Aún no tienes partidas similares para comparar.',
  oneTry: 'Un intento, sin vuelta atrás: iguala la apuesta o págala.',
  accept: 'Aceptar',
  decline: 'Rechazar',
  practise: 'Practicar',
  playAttempt: 'Jugar tu intento',
  sendAttempt: 'Enviar tu intento',
  watchSetAside: 'Ver tu partida de {score}',
  overdueQuestion: '¿Aceptar fuera de plazo?',
  acceptAnyway: 'Sí, aceptar',
  rematch: 'Revancha',
  cancelInvitation: 'Cancelar invitación',
  updateToPlay: 'Actualiza para jugar',
  watchRun: 'Ver la partida',
  runOf: 'La partida de {name}',
  missing: 'No está en este dispositivo',
  missingHint: 'Si este reto es tuyo, aparecerá aquí al sincronizar.',
  seeYours: 'Ver tus retos',
};

export const CHALLENGES = {
  title: 'Retos',
  startDuel: 'Nuevo duelo',
  haveCode: '¿Tienes código?',
  noneSent: 'Aún no has retado a nadie',
  noneSentHint: 'Empieza un duelo, o termina una partida y apuesta tu puntuación contra un amigo.',
  noneReceived: 'Nadie se ha atrevido aún',
  noneReceivedHint: 'Tus amigos pueden enviar duelos y retos a {username}. O ataca tú primero.',
  nothingToStake: 'Para retar necesitas una puntuación que apostar. Basta una bolita.',
  setAside: 'Este intento se jugó antes en otro dispositivo, así que no puedes apostar esta partida.',
  guestOffer: '¿Podrá un amigo igualar {score}? Con una cuenta, puedes retarlo.',
  difference:
    'En un reto apuestas esta puntuación, por puntos. {duel} es un intento nuevo cada uno, por rating.',
  aDuel: 'Un duelo',
  invite: 'Invitar por enlace o QR',
  opponent: 'Oponente',
  namePlaceholder: 'Nombre',
  send: 'Enviar reto',
  suggestions: 'Sugerencias',
  notYourself: 'No puedes retarte a ti.',
  alreadySent: 'Ya le enviaste esta partida a {name}.',
  queued: 'Guardado. Se enviará a {name} al sincronizar.',
  sent: 'Enviado a {name}.',
  dismiss: 'Descartar',
  blockName: 'Bloquear a {name}',
  unblockName: 'Desbloquear a {name}',
  blockQuestion: '¿Bloquear a {name}?',
  blockEffect: 'Sus retos abiertos se rechazan y no te llegarán más. Los que ya aceptaste siguen en pie.',
  block: 'Bloquear',
};

export const CHOICES = {
  skin: 'Aspecto',
  lantern: 'Farol',
  gator: 'Caimán',
  highContrast: 'Contraste',
  sound: 'Sonido',
  on: 'Sí',
  muted: 'No',
  music: 'Música',
  off: 'No',
  pad: 'Cruceta',
  left: 'Izq.',
  right: 'Der.',
  hidden: 'No',
  padSize: 'Tamaño de cruceta',
  usual: 'Normal',
  large: 'Grande',
};

export const CONTEST = {
  you: 'Tú',
  yourRun: 'Tu partida',
  runFile: 'Archivo de partida',
  yourTurn: '{name} hizo {score}. Te toca.',
  setAScore: 'A ver si {name} iguala lo que hagas.',
  versus: 'VS',
  matchTheStake: 'Un intento. Iguala {score} para ganar.',
  beatTheScore: 'Supera {score} para ganar.',
  stake: 'Apuesta: {score}',
  target: 'Meta: {score}',
  toGo: 'Faltan {gap}',
  ahead: 'Igualada +{lead}',
  stakeMatched: '¡Apuesta igualada!',
  matched: '¡Igualada!',
  givingUpLoses: 'Es tu único intento. Te faltan {gap}: si te rindes, {name} se lleva {stake} puntos tuyos.',
  givingUpMatched: 'Ya igualaste la apuesta. Si te rindes, tu único intento se queda en {score}.',
  settledMeanwhile: 'Este reto se resolvió en otro dispositivo, así que esta partida no cuenta para él.',
  calledOffMeanwhile: 'Este reto se canceló, así que esta partida no cuenta para él.',
  overMeanwhile: 'Este reto ya terminó, así que esta partida no cuenta para él.',
  noScore: '?',
  noScoreTold: 'Sin puntuación que mostrar',
  tie: 'Empate',
  wonRace: '¡Ganaste la carrera!',
  lostRace: 'Perdiste la carrera',
  aheadBy: '{lead} de ventaja.',
  shortBy: 'Te faltaron {gap}.',
  level: 'Ni una bolita de diferencia.',
  tieIsYours: 'Empate, y eso te da la victoria.',
  unconfirmed: 'Contará cuando lo confirme el servidor.',
  confirmed: 'Confirmado por el servidor.',
};

export const LINKING = {
  offer: 'Entrar en otro dispositivo',
  warning:
    'No le des este código a nadie, ni siquiera al anfitrión. Quien lo tenga puede entrar en tu cuenta.',
  show: 'Mostrar un código',
  qrCode: 'Código QR para entrar en otro dispositivo',
  steps: 'Escanéalo con tu otro dispositivo. O toca allí Entrar, luego Usar un código, y escribe esto.',
  stepsInApp: 'En la app instalada, toca Entrar, luego Usar un código, y escribe esto.',
  lasts: {
    one: 'Sirve una sola vez y vence en {count} minuto.',
    other: 'Sirve una sola vez y vence en {count} minutos.',
  },
  expired: 'El código venció.',
  useCode: 'Usar un código',
  title: 'Entrar con un código',
  hint: 'En un dispositivo con tu sesión abierta, ve a Ajustes y toca Entrar en otro dispositivo.',
  code: 'Código',
  usePassword: 'Usar contraseña',
  question: '¿Entrar como {username}?',
  onlyIfYours:
    'Sigue solo si esta cuenta es tuya y el código lo creaste tú. Si alguien te envió este enlace, lo que juegues aquí iría a su cuenta.',
  signsOut: 'Se cerrará la sesión de {username} en este dispositivo.',
  confirm: 'Sí, entrar',
  refuse: 'No soy yo',
  already: 'Ya entraste como {username}.',
};

export const DEVICES = {
  title: 'Dispositivos con sesión',
  browserOn: '{browser} en {system}',
  unknown: 'Dispositivo desconocido',
  current: 'Este dispositivo',
  used: 'Último uso aproximado: {date}',
  since: 'Sesión iniciada {when}',
  signOut: 'Cerrar sesión',
  signOutNamed: 'Cerrar sesión en {device}',
  signOutOthers: 'Cerrar las demás sesiones',
  more: { one: 'Hay {count} más que no se muestra.', other: 'Hay {count} más que no se muestran.' },
  keepsScores:
    'Si cierras la sesión de un dispositivo, este guarda sus puntuaciones sin enviar hasta que vuelvas a entrar en él.',
};

export const SHELL = {
  description: 'Escapa de los fantasmas y apuesta tu puntuación retando a un amigo.',
  needsScripts: 'Chomp Duel necesita JavaScript.',
};

export const MANIFEST = {
  description: 'Escapa de los fantasmas, con o sin conexión, y apuesta tu puntuación retando a un amigo.',
  game: 'Con una apuesta en juego',
  ticket: 'El final de una partida',
  rush: 'Tres minutos de Turbo',
  tour: 'El mapa de la Gira',
  news: 'Retos y resultados',
  profile: 'Rating y medallas',
  desktop: 'La pantalla de inicio',
  daily: 'Laberinto diario',
  notifications: 'Avisos',
};

export const DUEL_FORM = {
  title: 'Duelo',
  difference:
    'Un duelo es un intento cada uno en un laberinto nuevo, por rating. En un reto apuestas una puntuación que ya tienes, por puntos.',
  yourRating: 'Rating {rating}',
  yourProvisionalRating: 'Rating {rating}, provisional',
  kind: 'Tipo',
  rated: 'Con rating',
  unrated: 'Amistoso',
  relaxed: 'Relajado',
  ratedMeans: 'Juegas ahora tres minutos de Turbo. Tu puntuación queda sellada hasta que tu oponente acepte.',
  unratedMeans: 'Los mismos tres minutos de Turbo, sin que cambie ningún rating.',
  relaxedMeans: 'Ambos pueden jugar al 70 % de velocidad, y no cambia ningún rating.',
  start: 'Empezar duelo',
  byLink: 'Duelo por enlace o QR',
  byLinkMeans: 'Juega ahora y pásale el enlace a quien quieras. Es amistoso.',
  notYourself: 'No puedes batirte en duelo contigo.',
  guestOffer: 'Para un duelo con un amigo, necesitas un nombre.',
  renameHint: 'Tu intento está guardado. Elige oponente y el duelo seguirá como amistoso.',
  send: 'Enviar duelo',
  makeLink: 'Mejor crear un enlace',
};

export const DUEL = {
  with: 'Duelo con {name}',
  link: 'Duelo por enlace',
  summary: '{title}, {state}',
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · sin sincronizar',
  rated: 'Duelo con rating',
  unrated: 'Duelo amistoso',
  relaxed: 'Duelo relajado',
  stubRating: 'rating',
  stubScore: 'marcador',
  stubDuel: 'duelo',
  oneTry:
    'Un intento cada uno en un laberinto nuevo. Su puntuación está sellada hasta que aceptes, y aceptar es definitivo.',
  rematch: 'Revancha',
  cancelLink: 'Cancelar enlace',
  see: 'Ver el duelo',
  yourRun: 'Tu partida',
  watchOwn: 'Ver tu partida',
  watchTheirs: 'Ver su partida',
  ratingMove: 'Rating {before} → {after}',
  missingHint: 'Si este duelo es tuyo, aparecerá aquí al sincronizar.',
};

export const DUEL_STAMPS = {
  open: 'abierto',
  'to-play': 'te toca',
  waiting: 'en espera',
  won: 'ganado',
  lost: 'perdido',
  drawn: 'empate',
  unconfirmed: 'sin confirmar',
  unsent: 'sin enviar',
  late: 'atrasado',
  refused: 'no enviado',
  cancelling: 'cancelando',
  declined: 'rechazado',
  expired: 'vencido',
  cancelled: 'cancelado',
};

export const DUEL_VERDICTS = {
  open: '¿Te atreves?',
  toPlay: 'Te toca',
  sealed: 'Sellado',
  theirTurn: 'Le toca',
  blind: 'Jugado a ciegas',
  won: '¡Ganaste!',
  lost: 'Perdiste',
  drawn: 'Empate',
  higher: 'Hiciste más',
  lower: 'Hiciste menos',
  level: 'A la par',
  unsent: 'Sin enviar',
  late: 'Fuera de plazo',
  declined: 'Rechazado',
  expired: 'Venció el plazo',
  cancelled: 'Cancelado',
  voided: 'Resultado anulado',
};

export const DUEL_EXPLANATIONS = {
  toAnswer: 'Vence {when}.',
  toPlay: 'El plazo vence {when}. Juega antes o pierdes.',
  toOpenWith: 'Aún te falta jugar tu intento. Si tu oponente acepta y juega, y tú no, pierdes.',
  sealedUnsynced: 'Tu puntuación está guardada. El duelo se enviará al sincronizar.',
  sealed: 'Sellado hasta que acepte. Vence {when}.',
  sealedLink: 'Sellado hasta que un amigo acepte. Vence {when}.',
  attemptUnsynced: 'Tu puntuación está guardada y se enviará al sincronizar.',
  theirTurn: 'Su intento no ha llegado. Pierde si no llega dentro del plazo, que vence {when}.',
  blind: 'Tu puntuación está guardada. Al sincronizar se enviará, y verás la suya si ya jugó.',
  overdue: 'El plazo venció. El servidor dirá cómo terminó.',
  refused: 'El servidor no quiso abrir este duelo. Sigue jugando: podrás elegir oponente después.',
  aheadBy: '{lead} de ventaja.',
  behindBy: '{gap} por detrás.',
  replaced: 'Tu intento de {score} en otro dispositivo llegó primero. El de {here} de aquí no cuenta.',
  youDeclined: 'Lo rechazaste.',
  theyDeclined: 'Tu oponente lo rechazó. El rating no cambia.',
  expired: 'El plazo venció sin que nada lo decidiera. El rating no cambia.',
  withdrawn: 'El enlace se canceló.',
  accountDeleted: 'Tu oponente eliminó su cuenta. El rating no cambia.',
  calledOffByHost: 'El anfitrión lo canceló. El rating no cambia.',
  voided: 'El anfitrión anuló el resultado y, con él, cualquier cambio de rating.',
};

export const UNRATED_REASONS = {
  relaxed: 'Duelo relajado: ambos pueden jugar al 70 % de velocidad, y es amistoso.',
  link: 'Amistoso, como todo duelo por enlace.',
  played_first: 'Amistoso, porque se eligió oponente después de jugar el intento.',
  asked: 'Un duelo amistoso.',
  daily_limit: {
    one: 'Amistoso: entre dos jugadores solo cuenta {count} duelo al día, el primero.',
    other: 'Amistoso: entre dos jugadores solo cuentan los primeros {count} duelos del día.',
  },
};

export const DUEL_LINK = {
  unsynced: 'Su enlace y su código aparecerán aquí al sincronizar.',
  terms: 'El primer amigo que lo reclame juega el mismo laberinto, una vez.',
  dare: 'Te espero en un duelo de Chomp Duel: laberinto nuevo, tres minutos, un intento cada uno. {link}',
  duelsYou: '{name} quiere un duelo',
  offer:
    'Tres minutos de Turbo en un laberinto nuevo, un intento cada uno. Gana la puntuación más alta. La suya está sellada hasta que aceptes.',
  warmUp: 'Calentar en Turbo',
  needsName: 'Para jugar el duelo, necesitas un nombre.',
  final: 'Aceptar es definitivo y da inicio a tu único intento.',
};

export const DUEL_PLAY = {
  anyone: 'Un amigo',
  setTheScore: 'Un intento. Pon la marca.',
  playBlind: 'Un intento, a ciegas.',
  beatTheScore: 'Un intento. Supera {score} para ganar.',
  barSealed: 'Pon la marca a superar',
  barBlind: 'No conoces su puntuación',
  barMoot: 'No hay nada en juego',
  barToBeat: 'Supera {score}',
  inTheLead: '¡Vas ganando!',
  givingUp: 'Es tu único intento. Si te rindes, se queda en {score}.',
  givingUpLoses: 'Es tu único intento. Vas {gap} por detrás: si te rindes, pierdes el duelo.',
  playedMeanwhile: 'Tu intento llegó desde otro dispositivo, así que esta partida no cuenta para el duelo.',
  saving: '{terms} · Guardando…',
  saved: '{terms} · Guardado',
  overMeanwhile: 'Este duelo ya terminó, así que esta partida no cuenta para él.',
};

export const DUEL_NEWS = {
  wanted: '{name} quiere un duelo',
  duel_received: '{name} te propuso un duelo',
  duel_accepted: '{name} aceptó tu duelo',
  duel_declined: '{name} rechazó tu duelo',
  duel_cancelled: 'Tu duelo con {name} se canceló',
  duel_expired: 'Tu duelo con {name} venció',
  duel_reminder: 'Quedaba poco tiempo en tu duelo con {name}',
  duel_settled: 'Tu duelo con {name} se resolvió',
  won: 'Ganaste tu duelo con {name}',
  lost: '{name} te ganó el duelo',
  drawn: 'Empataste tu duelo con {name}',
  linkExpired: 'Nadie reclamó tu duelo',
  link: 'Tu duelo por enlace',
};

export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'Principal',
  play: 'Jugar',
  challenges: 'Retos',
  notifications: 'Avisos',
  leagues: 'Ligas',
  profile: 'Perfil',
  smallGames: 'Minijuegos',
  settings: 'Ajustes',
  noConnection: 'Sin conexión',
  pageNotKept: 'Esta página aún no está en tu dispositivo.',
  tryAgain: 'Reintentar',
};

export const GAME_OVER = {
  newBest: 'Nuevo récord',
  backToLeague: 'Volver a la liga',
  backToDuel: 'Volver al duelo',
  backToChallenge: 'Volver al reto',
  watchReplay: 'Ver repetición',
  shareResult: 'Compartir',
  dailyResult: {
    one: 'Chomp Duel Diario {date}\n🏮 {score} puntos, nivel {level}\n🔥 Racha de {count} día\n{link}',
    other: 'Chomp Duel Diario {date}\n🏮 {score} puntos, nivel {level}\n🔥 Racha de {count} días\n{link}',
  },
};

export const RUN_FIGURES = {
  dots: 'Bolitas',
  ghosts: 'Fantasmas',
  bestChain: 'Mejor cadena',
  halves: 'Mitades',
  time: 'Tiempo',
};

export const GOALS = {
  catchRival: 'Meta: alcanzar a {name}',
  matchBest: 'Meta: tu récord, {best}',
  clearMaze: 'Meta: limpiar el laberinto',
  reach: 'Meta: llegar a {score}',
  toGo: 'Faltan {gap}',
  dotsToGo: { one: 'Falta {count} bolita', other: 'Faltan {count} bolitas' },
};

export const GAME_SETTINGS = {
  vibration: 'Vibración',
  on: 'Sí',
  off: 'No',
  keys: 'Teclas',
  resetKeys: 'Restablecer teclas',
  keyLabels: ['Tecla arriba', 'Tecla izquierda', 'Tecla abajo', 'Tecla derecha'],
  pressKey: 'Presiona la tecla para «{direction}», o Escape para dejarla igual.',
  keyHasJob: '{key} ya tiene una función.',
  keyCannotSteer: '{key} no sirve para moverse: es parte de los atajos de tu navegador.',
  keyIsSet: '«{direction}» ahora es {key}.',
  keysAreReset: 'Teclas restablecidas.',
  alwaysWork: 'Las flechas y el mando siempre funcionan. Pausa con Espacio.',
};

export const GAUGES = {
  time: 'Tiempo',
  times: '×{multiplier}',
  multiplier: 'Multiplicador {multiplier}',
  chain: 'Cadena {chain}',
  bonus: '+{points}',
};

export const GAUGE_NEWS = {
  minuteLeft: 'Queda un minuto.',
  secondsLeft: { one: 'Queda {count} segundo.', other: 'Quedan {count} segundos.' },
  raised: 'Multiplicador {multiplier}.',
  caught: 'Te atraparon. El multiplicador vuelve a 1.',
  refilled: { left: 'Bolitas nuevas a la izquierda.', right: 'Bolitas nuevas a la derecha.' },
  chain: 'Cadena de {chain}.',
};

export const GHOST_NAMES = {
  lantern: ['Blinky', 'Pinky', 'Inky', 'Clyde'],
  gator: ['Toro', 'Liebre', 'Tiburón', 'Sabueso'],
};

export const HOST_NOTICES = {
  renamed: 'El anfitrión cambió tu usuario',
  renamedHint: 'Ahora entras como {name}.',
  nameCleared: 'El anfitrión borró tu apodo',
  nameClearedHint: 'Puedes elegir otro en Ajustes.',
  runRemoved: 'El anfitrión retiró una partida tuya',
  runRemovedHint: 'Ya no está en los rankings, y lo que ganaste con ella se anuló.',
  attemptRemoved: 'El anfitrión retiró tu intento, así que no cuenta.',
};

export const INSTALL = {
  install: 'Instalar',
  how: 'Cómo instalar',
  title: 'Ponlo en tu pantalla de inicio',
  why: 'Se abre al instante, a pantalla completa y sin conexión.',
  needsHttps: 'Los navegadores solo instalan desde una dirección HTTPS. Pídele una a tu anfitrión.',
  apple: 'iPhone y iPad',
  appleSteps: 'En Safari, toca {shareIcon} Compartir y elige la opción de añadir a la pantalla de inicio.',
  syncFirst: 'Allí la app empieza vacía. Para llevarte tus partidas, deja que se sincronicen primero.',
  signInFirst: 'Allí la app empieza vacía. Para llevarte tus partidas, guárdalas primero en una cuenta.',
  adoptFirst: 'Allí la app empieza vacía. Tus partidas de invitado se quedarían aquí.',
  bringRuns: { one: 'Llevar {count} partida de invitado', other: 'Llevar {count} partidas de invitado' },
  opensSignedOut: 'Si la app se abre sin tu sesión',
  elsewhere: 'Otros dispositivos',
  otherSteps: 'Busca Instalar en el menú del navegador.',
};

export const INVITATION = {
  unsynced: 'Guardada, con una apuesta de {stake}. Su enlace y su código aparecerán aquí al sincronizar.',
  terms: 'El primer amigo que la reclame juega por {stake}.',
  qrCode: 'Código QR del enlace',
  shareLink: 'Compartir enlace',
  dare: 'Hice {stake} en Chomp Duel. ¿Puedes igualarme? {link}',
  codeHint: 'Escribe el código del duelo, reto o liga de un amigo, o pega su enlace.',
  code: 'Código',
  find: 'Buscar',
  codeRule: 'Un código tiene {length} letras y cifras.',
  challengesYou: '{name} te reta',
  offer: 'Iguala esa puntuación en modo {mode} y los puntos son tuyos. Si no llegas, los pagas tú.',
  race: 'Competir sin apostar',
  needsName: 'Para jugar por la apuesta, necesitas un nombre.',
  claim: 'Reclamar para luego',
  nothingToShow: 'No hay reto que mostrar',
  claimPending: 'Tu solicitud aún no llega al servidor. Este dispositivo sigue intentándolo.',
  malformed: 'Este código es incorrecto: debe tener {length} letras y cifras. Quizá el enlace se cortó.',
  signInToFind:
    'Si ya reclamaste esta invitación, entra para verla. Si no, revisa el código o pídele otro enlace a tu amigo.',
  unavailable: 'Este código es incorrecto, o su invitación ya se usó, se retiró o venció.',
};

export const LEADERBOARDS = {
  boards: 'Rankings',
  points: 'Puntos',
  rating: 'Rating',
  provisional: 'Provisional',
  ratingRule: {
    one: 'A este ranking se entra tras {count} duelo con rating.',
    other: 'A este ranking se entra tras {count} duelos con rating.',
  },
  pointsRule: 'A este ranking se entra con el primer reto resuelto.',
  watch: '{score}: ver la partida de {name}',
  yesterday: 'Ver el de ayer',
  today: 'Ver el de hoy',
  turns: 'Habrá laberinto nuevo {when} ({time}, tu hora).',
  empty: 'El primer lugar está libre',
  emptyHint: 'Aún no hay nadie en este ranking.',
  you: '{username} (tú)',
};

export const LEAGUE = {
  views: 'Vistas de la liga',
  rounds: 'Jornadas',
  table: 'Tabla',
  seasons: 'Temporadas',
  members: 'Miembros',
  progress: 'Temporada {season} · Día {day} de {days}',
  unknown: 'No hay liga que mostrar',
  unknownHint: 'Solo sus miembros pueden ver una liga.',
  yourLeagues: 'Tus ligas',
  unsynced: 'Guardada. Su enlace y su primera jornada aparecerán aquí al sincronizar.',
};

export const DAY = {
  earlier: 'Día anterior',
  later: 'Día siguiente',
  today: 'Hoy',
  terms: 'Tres minutos, un intento. Las puntuaciones están selladas hasta que juegues.',
  playedSoFar: { one: 'Ya jugó {count} miembro', other: 'Ya jugaron {count} miembros' },
  next: 'La próxima jornada empieza {when}.',
  paused: 'Tu jornada está en pausa. Termínala a tiempo: cierra {when}.',
  resume: 'Seguir tu jornada',
  notHere: 'Esta jornada no está en tu dispositivo. Si existe, llegará al sincronizar.',
  sealed: 'No jugaste este día. Sus puntuaciones se revelan {when}.',
  sealedUntilSync: 'No jugaste este día. Sus puntuaciones llegarán al sincronizar.',
  missed: 'No jugaste este día.',
  nobody: 'Nadie jugó este día.',
  yourScore: 'Tu puntuación',
  send: 'Enviarla',
  mayChange: 'Los puntos pueden cambiar hasta que cierre la jornada, {when}.',
  results: 'Resultados',
  points: { one: '{points} pt', other: '{points} pts' },
  more: 'Más sobre el resultado de {name}',
  watch: 'Ver',
  race: 'Competir',
  practise: 'Practicar',
  share: 'Compartir mi día',
  shared: '{league} · Chomp Duel\nTemporada {season}, día {day} de {days}\n{story}\nTe toca: {link}',
  reactTo: 'Reaccionar al resultado de {name}',
  reacted: { one: '{reaction}, de {count} miembro', other: '{reaction}, de {count} miembros' },
  tooManyReactions: {
    one: 'Puedes reaccionar a {count} resultado por jornada. Quita antes una reacción.',
    other: 'Puedes reaccionar a {count} resultados por jornada. Quita antes una reacción.',
  },
};

export const REACTION_NAMES = {
  clap: 'Bien jugado',
  fire: 'Imparable',
  wow: 'Guau',
  laugh: 'Ja, ja',
  ouch: 'Ay',
};

export const TABLE = {
  caption: 'Temporada {season}',
  rank: 'Posición',
  player: 'Jugador',
  total: 'Pts',
  day: 'Día {day}',
  up: { one: 'Sube {count} posición', other: 'Sube {count} posiciones' },
  down: { one: 'Baja {count} posición', other: 'Baja {count} posiciones' },
  dropped: '{points}, descartado',
  blank: 'Sin jugar o sellado',
  key: {
    one: 'Cuentan las {counted} mejores de {count} jornada; las demás se tachan. Un «·» es un día sin jugar o aún sellado.',
    other:
      'Cuentan las {counted} mejores de {count} jornadas; las demás se tachan. Un «·» es un día sin jugar o aún sellado.',
  },
  stale: 'Esta es la tabla de la temporada {season}. La nueva llegará al sincronizar.',
  scoring: 'Jugar da 1 punto, y 1 más por cada miembro que hizo menos o no jugó.',
  race: 'La carrera por el título',
  raceSummary: {
    one: 'Puntos día a día. Tras {count} día, {name} lidera con {points}.',
    other: 'Puntos día a día. Tras {count} días, {name} lidera con {points}.',
  },
  form: 'Tu rendimiento',
  behind: { one: '{count} punto por detrás de {name}', other: '{count} puntos por detrás de {name}' },
  ahead: { one: '{count} punto por delante de {name}', other: '{count} puntos por delante de {name}' },
  level: 'Empatas con {name}',
  rival: 'Tu rival más cercano',
  rising: 'En tus últimas jornadas promedias {average}, un {change} más que en las anteriores.',
  steady: 'En tus últimas jornadas promedias {average}. Tu récord reciente es {best}.',
  noRound: 'Juega una jornada para aparecer en la tabla.',
  firstRound: 'Hiciste {score}. Con otra jornada verás tu tendencia.',
  trendSummary: 'Tus puntuaciones, desde la más antigua: {scores}',
};

export const SEASONS = {
  season: 'Temporada {season}',
  champion: 'Campeón',
  mostImproved: 'Mayor progreso',
  nobody: 'Nadie jugó esta temporada.',
  none: 'Aún no hay campeón',
  noneHint: 'Última jornada de la primera temporada: {date}.',
  closing: 'Aún puede cambiar con puntuaciones tardías. Los trofeos se entregan {when}.',
  closingUntilSync: 'La tabla final y los trofeos llegarán al sincronizar.',
  uncontested: 'Hacen falta dos jugadores para que haya campeón.',
  notAwarded: 'Sin otorgar',
  wonBy: 'Ganó {name}',
  past: 'Temporadas pasadas',
  ended: 'Terminó la temporada {season}',
  seePodium: 'Ver el podio',
};

export const MEMBERS = {
  invite: 'Invita a tus amigos',
  inviteHint: {
    one: 'Cualquiera con este enlace o código puede unirse, hasta llegar a {count} miembro.',
    other: 'Cualquiera con este enlace o código puede unirse, hasta llegar a {count} miembros.',
  },
  invitation: 'Únete a {league} en Chomp Duel: una jornada al día, un campeón. {link}',
  renewing: 'El enlace nuevo aparecerá aquí al sincronizar. Hasta entonces sirve el anterior.',
  count: { one: '{count} miembro', other: '{count} miembros' },
  owner: 'Organizador',
  manage: 'Opciones para {name}',
  handOver: 'Ceder la liga',
  handOverTitle: '¿Ceder la liga a {name}?',
  handOverText: 'Sigues como miembro. Solo el nuevo organizador puede devolvértela.',
  remove: 'Expulsar',
  removeTitle: '¿Expulsar a {name}?',
  removeText: 'Sale de la tabla y no podrá volver con el enlace actual.',
  settings: 'Ajustes',
  alerts: 'Alertas',
  rename: 'Renombrar',
  renew: 'Renovar el enlace',
  renewTitle: '¿Renovar el enlace?',
  renewText: 'El enlace y el código anteriores dejan de servir. Los miembros se quedan.',
  close: 'Cerrar la liga',
  closeTitle: '¿Cerrar {league}?',
  closeText:
    'Su tabla y sus temporadas desaparecen para todos y para siempre. Cada miembro conserva sus partidas.',
  leave: 'Salir de la liga',
  leaveTitle: '¿Salir de {league}?',
  leaveText: 'Sales de la tabla y conservas tus partidas. Puedes volver con su enlace.',
  leaveAsOwner: 'El miembro más antiguo pasa a ser el organizador. Conservas tus partidas.',
  leaveAsLast: 'Eres su único miembro, así que se cierra. Conservas tus partidas.',
  relaxed: 'Los miembros pueden jugar a ritmo relajado.',
};

export const LEAGUES = {
  haveCode: '¿Tienes código?',
  pitchTitle: 'Un enlace, una jornada al día, un campeón',
  pitch:
    'Comparte el enlace de tu liga en un chat. Cada día, todos juegan los mismos tres minutos en un laberinto nuevo.',
  standing: 'Posición {rank} de {members}',
  unranked: { one: '{count} miembro', other: '{count} miembros' },
  unsynced: 'Sin sincronizar',
  start: 'Crear una liga',
  name: 'Nombre de la liga',
  season: 'Temporada',
  seasonDays: { one: '{count} día', other: '{count} días' },
  allowRelaxed: 'Permitir el ritmo relajado',
  zone: 'Cada jornada empieza a medianoche ({zone}).',
  create: 'Crear liga',
  full: {
    one: 'Estás en {count} liga, el máximo. Sal de una para hacer espacio.',
    other: 'Estás en {count} ligas, el máximo. Sal de una para hacer espacio.',
  },
};

export const LEAGUE_INVITATION = {
  codeHint: 'Escribe el código de una liga o pega su enlace.',
  invited: 'Te invitan a una liga',
  company: {
    one: 'La organiza {owner} y tiene {count} miembro',
    other: 'La organiza {owner} y tiene {count} miembros',
  },
  daily: 'Un laberinto nuevo al día, tres minutos, un intento',
  fair: 'Jugar mal siempre suma más que no jugar',
  champion: 'Cada temporada corona a un campeón',
  join: 'Unirme',
  needsName: 'Para unirte, necesitas un nombre.',
  pending: 'Tu solicitud aún no llega al servidor. Este dispositivo sigue intentándolo.',
  nothingToShow: 'No hay liga que mostrar',
  unavailable: 'Este código es incorrecto, o la liga se cerró o cambió de enlace. Pídeselo a un miembro.',
};

export const MODE_TITLES = {
  classic: 'Clásico',
  rush: 'Turbo',
  daily: 'Diario',
  hunter: 'Cazador',
  tour: 'Gira',
  unknown: 'Un modo más nuevo',
};

export const NAMES = {
  deleted: '[eliminado]',
  both: '{displayName} ({handle})',
};

export const NOTIFICATIONS = {
  markAllRead: 'Marcar todo leído',
  markRead: 'Marcar leído',
  needsYou: 'Pendientes',
  happened: 'Novedades',
  empty: 'Una noche tranquila',
  emptyHint: 'Aquí aparecen los duelos, retos y resultados.',
  received: '{name} te retó',
  accepted: '{name} aceptó',
  declined: '{name} dijo que no',
  cancelled: 'Se canceló el reto con {name}',
  expired: 'Venció el plazo con {name}',
  reminder: 'Queda poco tiempo con {name}',
  won: 'Le ganaste a {name}',
  lost: '{name} te ganó',
  invitationExpired: 'Nadie reclamó tu invitación',
  invitation: 'Tu invitación',
};

export const PACE = {
  pace: 'Ritmo',
  full: 'Normal',
  relaxed: 'Relajado',
  relaxedGame: '{game} (relajado)',
  meaning: 'El ritmo relajado va al 70 %. Da medallas, pero no vale para récords, rankings ni apuestas.',
  staysRelaxed: 'Esta partida ya usó el ritmo relajado y queda marcada así.',
  notInAttempt: 'Un intento siempre se juega a ritmo normal.',
  cannotStake:
    'Una partida relajada no se puede apostar ni entra en los rankings. El ritmo se cambia en Ajustes.',
  playedRelaxed: 'Se jugó a ritmo relajado.',
};

export const PAGES = {
  signIn: 'Entrar',
  register: 'Registrarse',
  profile: 'Perfil',
  player: 'Jugador',
  notifications: 'Avisos',
  sent: 'Enviados',
  received: 'Recibidos',
  challenge: 'Reto',
  code: 'Escribe un código',
  invitation: 'Invitación',
  leagues: 'Ligas',
  league: 'Liga',
  leaderboards: 'Rankings',
  tour: 'La Gira',
  smallGames: 'Minijuegos',
  replay: 'Repetición',
  watch: 'Ver jugar a la máquina',
  settings: 'Ajustes',
  notFound: 'No encontrado',
  deadEnd: 'Callejón sin salida',
  noStall: 'No hay ningún puesto en esta dirección.',
  playAGame: 'Jugar una partida',
  cancel: 'Cancelar',
  tryAgain: 'Reintentar',
  showMore: 'Ver más',
  lookingUp: 'Buscando…',
  nothingToShow: 'Nada que mostrar',
  updated: 'Actualizado {when}.',
  oldCopy: 'Esta copia se guardó {when}.',
  offlineCopy: 'Sin conexión. Esta copia se guardó {when}.',
  share: 'Compartir',
  copyByHand: 'Este navegador no permite compartirlo ni copiarlo. Selecciona el texto y cópialo tú.',
  copied: 'Copiado',
  snore: 'z z z',
  puzzlement: '?',
};

export const PILOT_TITLES = {
  gator: 'Caimán',
  lookahead: 'Previsor',
};

export const PLAY = {
  play: 'Jugar',
  duel: 'Duelo',
  mode: 'Modo',
  watch: 'Ver jugar a la máquina',
  settingUp: 'Preparando la partida…',
  maze: 'El laberinto',
  pause: 'Pausa',
  directions: ['Arriba', 'Izquierda', 'Abajo', 'Derecha'],
  swipe: 'Desliza',
  steerByTouch: 'Desliza donde sea para moverte',
  steerByKeys: 'Muévete con las flechas. Pausa con Espacio.',
  relaxed: 'Relajado',
  ready: 'Prepárate',
  newBest: '¡Nuevo récord!',
  levelClear: '¡Nivel {level} superado!',
  extraLife: '¡Vida extra!',
  paused: 'En pausa',
  resume: 'Seguir',
  giveUp: 'Rendirse',
  sureToGiveUp: '¿Lo dejas aquí?',
  gameOver: 'Fin del juego',
  timeUp: '¡Tiempo!',
  close: 'Cerrar',
  saving: '{mode} · Nivel {level} · Guardando…',
  saved: '{mode} · Nivel {level} · Guardado',
  playAgain: 'Otra partida',
};

export const WITHOUT_LEVELS = {
  saving: '{mode} · Guardando…',
  saved: '{mode} · Guardado',
};

export const SCOREBOARD = {
  score: 'Puntuación',
  best: 'Récord {score}',
  level: 'Nivel {level}',
  stage: 'Etapa {stage}',
  lives: { one: '{count} vida', other: '{count} vidas' },
};

export const TAGLINES = {
  classic: 'Cuatro fantasmas. Tres vidas.',
  rush: 'Tres minutos. Sobrevive.',
  daily: 'El laberinto de hoy, para todos.',
  hunter: 'Una vida. Un fantasma voraz.',
};

export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: { one: '{name} te reta por {count} punto', other: '{name} te reta por {count} puntos' },
  invitationText: 'Haz {stake} en el mismo laberinto y llévatelos. Juega en tu navegador.',
  duelTitle: '{name} quiere un duelo',
  duelText: 'Tres minutos en un laberinto nuevo, un intento cada uno. Juega en tu navegador.',
  leagueTitle: 'Únete a la liga {league}',
  newLeagueText: '{name} creó una liga: una jornada al día y un campeón. Juega en tu navegador.',
  leagueText: {
    one: '{name} y {count} persona más juegan aquí una jornada al día. Juega en tu navegador.',
    other: '{name} y {count} personas más juegan aquí una jornada al día. Juega en tu navegador.',
  },
  runTitle: '{name} hizo {score}',
  relaxedRunTitle: '{name} hizo {score} a ritmo relajado',
  runText: 'Mira la repetición y compite contra ella en el mismo laberinto.',
};

export const PROFILE_SETTINGS = {
  title: 'Tú y los demás',
  displayName: 'Apodo',
  displayNameRule: {
    one: 'Opcional. Hasta {count} carácter de cualquier alfabeto. Siempre se muestra con {handle}.',
    other: 'Opcional. Hasta {count} caracteres de cualquier alfabeto. Siempre se muestra con {handle}.',
  },
  save: 'Guardar',
  saved: 'Guardado.',
  queued: 'Guardado. Los demás lo verán cuando sincronices.',
  audience: 'Quién puede enviarte retos o duelos',
  audienceHint:
    'Lo que ya está abierto sigue en pie. Tú puedes seguir retando, y los enlaces siempre funcionan.',
};

export const AUDIENCE_NAMES = {
  anyone: 'Cualquiera',
  known: 'Gente con la que has jugado o compartes liga',
  nobody: 'Nadie',
};

export const PROFILE = {
  firstRating: 'Rating provisional: aún sin duelos con rating',
  provisionalAfter: {
    one: 'Rating provisional, tras {count} duelo',
    other: 'Rating provisional, tras {count} duelos',
  },
  ratingAfter: { one: 'Rating, tras {count} duelo', other: 'Rating, tras {count} duelos' },
  trophies: { one: '{count} trofeo de liga', other: '{count} trofeos de liga' },
  duel: 'Duelo',
  challenge: 'Retar',
  needsAccount: 'Con una cuenta, puedes enviarle duelos y retos.',
  youBlocked: 'Bloqueaste a esta persona.',
  stakes: 'Retos con apuesta',
  points: 'Puntos',
  challengesSent: 'Enviados',
  challengesWon: 'Ganados',
  unconfirmed: 'Los puntos incluyen {points} que el servidor aún debe confirmar.',
  guest: 'Invitado',
  guestHint:
    'Tus partidas solo están en este dispositivo. Con una cuenta quedan a salvo y puedes apostarlas.',
  chart: 'Evolución de los puntos',
  chartSummary: {
    one: 'De {start} a {points} en {count} reto. Máximo {high}, mínimo {low}.',
    other: 'De {start} a {points} en {count} retos. Máximo {high}, mínimo {low}.',
  },
  ratingChart: 'Evolución del rating',
  ratingChartSummary: 'De {start} a {rating}. Máximo {high}, mínimo {low}.',
  chartRange: 'Máx. {high} · mín. {low}',
  chartEnd: 'Ahora',
  bests: 'Récords',
  noBest: '–',
  runs: 'Partidas',
  noRuns: 'Cada partida que termines se guarda aquí, para volver a verla.',
  unsyncedRun: '{when} · en este dispositivo',
  setAsideRun: '{when} · no contó',
  addRuns: {
    one: 'Añadir {count} partida de este dispositivo',
    other: 'Añadir {count} partidas de este dispositivo',
  },
  signOut: 'Cerrar sesión',
  unsynced: { one: '{count} cambio sin sincronizar', other: '{count} cambios sin sincronizar' },
  unsyncedHint:
    'No se pierde nada: todo queda en este dispositivo y se enviará cuando vuelvas a entrar aquí.',
  signOutAnyway: 'Sí, cerrar sesión',
};

export const OBSTACLES = {
  blocked: 'Esta persona no acepta tus retos ni tus duelos.',
  takes_known_only: 'Esta persona solo acepta retos y duelos de gente con la que ha jugado o comparte liga.',
  takes_none: 'Esta persona no acepta retos ni duelos por ahora.',
};

export const PUSH = {
  challenged: '{from} te reta',
  scoreToTake: {
    one: 'Haz {count} y llévate {count} punto.',
    other: 'Haz {count} y llévate {count} puntos.',
  },
  challengeRunningOut: 'Se acaba el tiempo para el reto de {from}',
  invitationRunningOut: 'Tu invitación está por vencer',
  playOrForfeit: {
    one: 'Juega pronto o perderás {count} punto.',
    other: 'Juega pronto o perderás {count} puntos.',
  },
  expiresSoon: {
    one: '{count} punto en juego. Vence pronto.',
    other: '{count} puntos en juego. Vence pronto.',
  },
  won: { one: 'Le ganaste {count} punto a {opponent}', other: 'Le ganaste {count} puntos a {opponent}' },
  lost: {
    one: 'Perdiste {count} punto contra {opponent}',
    other: 'Perdiste {count} puntos contra {opponent}',
  },
  youScored: 'Hiciste {score}.',
  youForfeited: 'Perdiste por incomparecencia.',
  theyScored: '{opponent} hizo {score}.',
  theyForfeited: '{opponent} perdió por incomparecencia.',
  moreUpdates: { one: 'Y {count} novedad más.', other: 'Y {count} novedades más.' },
};

export const PUSH_DUELS = {
  asked: '{opponent} quiere un duelo',
  ratedTerms: 'Un laberinto nuevo, un intento cada uno, por rating.',
  unratedTerms: 'Un laberinto nuevo, un intento cada uno. Es amistoso.',
  runningOut: 'Se acaba el tiempo para tu duelo con {opponent}',
  answerSoon: 'Acéptalo pronto o vencerá.',
  playSoon: 'Juega pronto tu intento o podrías perder por incomparecencia.',
  linkRunningOut: 'El enlace de tu duelo está por vencer',
  unclaimed: 'Nadie lo ha reclamado. Vence pronto.',
  won: 'Ganaste tu duelo con {opponent}',
  lost: 'Perdiste tu duelo con {opponent}',
  drew: 'Empataste tu duelo con {opponent}',
  scores: 'Hiciste {mine} contra {theirs}.',
  scoresRated: 'Hiciste {mine} contra {theirs}. Tu rating es {rating}.',
  youForfeited: 'Perdiste por incomparecencia.',
  youForfeitedRated: 'Perdiste por incomparecencia. Tu rating es {rating}.',
  theyForfeited: 'Tu oponente perdió por incomparecencia.',
  theyForfeitedRated: 'Tu oponente perdió por incomparecencia. Tu rating es {rating}.',
};

export const PUSH_LEAGUES = {
  roundIsOpen: '{league}: ya empezó la jornada de hoy',
  terms: 'Tres minutos en un laberinto nuevo, y un solo intento.',
  champion: '{name} ganó la temporada {number}.',
};

export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'Llegó una alerta para alguien que no tiene sesión abierta aquí.',
  unreadable: 'Llegó una alerta que este dispositivo no pudo abrir. Mira en Avisos.',
};

export const REQUEST_REASONS = {
  signed_out: 'Primero entra en tu cuenta.',
  wrong_account: 'Hay otra cuenta abierta en este dispositivo.',
  wrong_password: 'El usuario o la contraseña son incorrectos.',
  account_disabled: 'Esta cuenta está desactivada.',
  account_renamed: 'El anfitrión cambió el nombre de esta cuenta. Entra como {name}.',
  account_deleted: 'Esta cuenta se eliminó.',
  already_registered: 'Ya registraste {name} la vez anterior, con otra contraseña. Entra con esa.',
  already_changed: 'Ya cambiaste la contraseña la vez anterior. La que elegiste entonces es la actual.',
  registration_closed: 'Este servidor no admite nuevos jugadores. Pídele una cuenta a su anfitrión.',
  invitation_needed:
    'Este servidor solo admite nuevos jugadores con invitación. Escribe tu código, o actualiza la app si no hay dónde ponerlo.',
  private_server:
    'Este servidor es privado. Para ver sus rankings, jugadores y partidas, hay que entrar con una cuenta.',
  wrong_code: 'Este código es incorrecto, ya se usó, venció o no es de ese usuario.',
  name_taken: 'El nombre {name} ya está en uso.',
  other_origin: 'Este servidor solo acepta cambios desde páginas de {origin}.',
  own_invitation: 'Esta invitación es tuya. Envíasela a un amigo.',
  own_duel_link: 'Este duelo es tuyo. Envíale el enlace a un amigo.',
  run_received: 'Ya te retaron con esta partida.',
  claim_full_pair: 'Tienes {max} retos y duelos abiertos de esta persona. Responde primero a uno.',
  claim_full_receiver: 'Tienes {max} retos y duelos abiertos. Responde primero a uno.',
  unknown_push_service: 'Este servidor no envía nada a ese servicio push.',
  no_such_address: 'No hay nada en esta dirección.',
  no_such_board: 'Los rankings son rating, points, classic, rush y daily-<AAAA-MM-DD>.',
  no_such_code: 'Este código es incorrecto, ya se usó o venció.',
  no_such_season: 'Esta liga no tiene esa temporada pasada.',
  no_such_player: 'Ningún jugador tiene ese nombre.',
  nothing_to_report: 'Esto ya no existe, así que no hay nada que denunciar.',
  no_such_run: 'Este servidor no tiene esa partida.',
  body_too_large: 'El cuerpo puede ocupar como máximo {kibibytes} KiB.',
  too_many_mutations: 'Una sincronización puede tener como máximo {max} mutaciones.',
  too_many_names: 'Una solicitud puede consultar como máximo {max} jugadores.',
  server_failed: 'El servidor no pudo hacerlo. Prueba más tarde.',
};

export const WAIT_REASONS = {
  server_busy: {
    one: 'El servidor está ocupado. Prueba de nuevo en un minuto.',
    other: 'El servidor está ocupado. Prueba de nuevo en {count} minutos.',
  },
  too_many_accounts: {
    one: 'Demasiadas cuentas nuevas. Prueba de nuevo en un minuto.',
    other: 'Demasiadas cuentas nuevas. Prueba de nuevo en {count} minutos.',
  },
  too_many_changes: {
    one: 'Demasiados cambios a la vez. Prueba de nuevo en un minuto.',
    other: 'Demasiados cambios a la vez. Prueba de nuevo en {count} minutos.',
  },
  too_many_codes: {
    one: 'Demasiados códigos incorrectos. Prueba de nuevo en un minuto.',
    other: 'Demasiados códigos incorrectos. Prueba de nuevo en {count} minutos.',
  },
  too_many_reports: {
    one: 'Demasiadas denuncias. Prueba de nuevo en un minuto.',
    other: 'Demasiadas denuncias. Prueba de nuevo en {count} minutos.',
  },
  too_many_passwords: {
    one: 'Demasiadas contraseñas incorrectas. Prueba de nuevo en un minuto.',
    other: 'Demasiadas contraseñas incorrectas. Prueba de nuevo en {count} minutos.',
  },
};

export const FORM_REASONS = {
  json_required: 'Envía JSON, con "Content-Type: application/json".',
  not_json: 'El cuerpo no es JSON válido.',
  not_object: 'Se esperaba un objeto JSON.',
  field_missing: 'Falta "{field}".',
  field_type: '"{field}" debe ser de tipo {type}.',
  field_invalid: '"{field}" no es válido.',
  bad_id: 'Un id tiene 32 dígitos hexadecimales en minúscula.',
  bad_username: 'El usuario lleva de 3 a 20 letras (sin ñ ni tildes), cifras o guiones bajos.',
  bad_password: 'La contraseña lleva de {min} a {max} caracteres.',
  name_blank: 'Un nombre necesita al menos un carácter visible.',
  name_too_long: 'Este nombre puede tener como máximo {max} caracteres.',
  name_has_controls:
    'Un nombre no puede tener saltos de línea, caracteres de control ni otros que cambien la dirección del texto. Si lo pegaste, prueba a escribirlo.',
  name_piled_up: 'Este nombre amontona demasiados signos sobre un carácter.',
  bad_key_length: 'Debe tener {bytes} bytes en base64url.',
  bad_push_key: 'keys.p256dh no es una clave P-256.',
  mutation_without_id: 'Una mutación es un objeto con un "id" de 32 dígitos hexadecimales en minúscula.',
  mutation_without_type: 'Una mutación necesita un "type".',
  too_many_notifications: 'Una mutación marca como máximo {max} avisos.',
};

export const MUTATION_REASONS = {
  unknown_name: 'Ningún jugador se llama {name}.',
  impossible_name:
    'Ningún jugador tiene ese nombre. El usuario lleva de 3 a 20 letras (sin ñ ni tildes), cifras o guiones bajos.',
  former_player: '{name} ya no juega aquí.',
  self_block: 'No puedes bloquearte a ti.',
  run_id_taken: 'Otra partida ya tiene este id.',
  run_removed: 'El anfitrión retiró esta partida.',
  attempt_of_another: 'Este id está reservado para el intento de otro jugador.',
  attempt_relaxed: 'Un intento debe jugarse a ritmo normal.',
  attempt_elsewhere: 'Un intento debe jugarse con las reglas y en el laberinto que se le asignaron.',
  not_your_run: 'El servidor no tiene esa partida entre las tuyas.',
  challenge_id_taken: 'Otro reto o duelo ya tiene este id.',
  self_challenge: 'No puedes retarte a ti.',
  stage_stake: 'Una partida de la Gira no se puede apostar.',
  relaxed_stake: 'Una partida a ritmo relajado no se puede apostar.',
  sealed_stake:
    'Esta partida está sellada por un duelo o una jornada, y no se puede apostar hasta que los demás puedan verla.',
  zero_stake: 'Con una puntuación de 0 no hay nada que apostar.',
  stake_mismatch:
    'Este intento se jugó antes en otro dispositivo, así que no puedes apostar tu partida de {stake}.',
  blocked: 'Esa persona no acepta tus retos.',
  takes_known_only: 'Esa persona solo acepta retos y duelos de gente con la que ha jugado o comparte liga.',
  takes_none: 'Esa persona no acepta retos ni duelos por ahora.',
  already_sent: 'Ya le enviaste esta partida a esa persona.',
  send_full_pair: 'Esa persona tiene {max} retos y duelos tuyos abiertos. Espera a que responda a uno.',
  send_full_receiver: 'Esa persona tiene {max} retos y duelos abiertos. Espera a que responda a uno.',
  not_your_challenge: 'El servidor no tiene ese reto entre los tuyos.',
  cannot_accept: 'Solo quien recibe un reto puede aceptarlo.',
  cannot_decline: 'Solo quien recibe un reto puede rechazarlo, y solo antes de aceptarlo.',
  cannot_cancel: 'Una invitación solo puede cancelarla quien la envió, y solo si nadie la ha reclamado.',
  challenge_settled: 'Ese reto ya terminó: se resolvió.',
  challenge_declined: 'Ese reto ya terminó: se rechazó.',
  challenge_expired: 'Ese reto ya terminó: venció.',
  challenge_cancelled: 'Ese reto ya terminó: se canceló.',
  self_duel: 'No puedes batirte en duelo contigo.',
  duel_blocked: 'Esa persona no acepta tus duelos.',
  duel_id_taken: 'Otro duelo o reto ya tiene este id.',
  attempt_id_taken: 'Otro intento o partida ya tiene este id.',
  duel_run_staked: 'Enviaste esta partida como reto, así que no se puede sellar para un duelo.',
  not_your_duel: 'El servidor no tiene ese duelo entre los tuyos.',
  duel_cannot_accept: 'Solo quien recibe un duelo puede aceptarlo.',
  duel_cannot_decline: 'Solo quien recibe un duelo puede rechazarlo, y solo antes de aceptarlo.',
  duel_cannot_cancel:
    'Un duelo solo puede cancelarlo quien lo abrió, y solo si nadie ha reclamado su enlace.',
  duel_settled: 'Ese duelo ya terminó: se resolvió.',
  duel_declined: 'Ese duelo ya terminó: se rechazó.',
  duel_expired: 'Ese duelo ya terminó: venció.',
  duel_cancelled: 'Ese duelo ya terminó: se canceló.',
  not_your_league: 'No eres miembro de esa liga.',
  league_id_taken: 'Otra liga ya tiene este id.',
  league_full: 'Esta liga está llena. Su máximo de miembros es {max}.',
  too_many_leagues: 'Tu máximo de ligas es {max}. Sal primero de una.',
  owner_only: 'Solo el organizador de la liga puede hacerlo.',
  not_a_member: 'Esa persona no es miembro de la liga.',
  self_removal: 'No puedes expulsarte. En su lugar, sal de la liga.',
  no_such_result: 'No puedes reaccionar: ese resultado no existe.',
  reaction_blocked: 'No puedes reaccionar a los resultados de esa persona.',
  too_many_reactions: 'El máximo de resultados a los que puedes reaccionar por jornada es {max}.',
  newer_mutation: 'Hay que actualizar el servidor para que acepte este cambio.',
  newer_run: 'Hay que actualizar el servidor para que compruebe las reglas o el laberinto de esta partida.',
  held_back: 'Esto espera a un cambio anterior.',
  allowance_spent:
    'El servidor ya recibió todo lo que admite de un jugador en un día. El resto está a salvo en este dispositivo y se enviará tras la medianoche UTC.',
  not_saved: 'El servidor no pudo guardarlo. Se volverá a enviar.',
};

export const RECOVERY = {
  code: 'Código de rescate',
  fresh: 'Con tu código de rescate podrás entrar si olvidas la contraseña. Solo se muestra una vez.',
  copy: 'Copiar',
  save: 'Guardar',
  done: 'Listo',
  file: 'Código de rescate de Chomp Duel\n\nUsuario: {username}\nCódigo de rescate: {code}\n\nSi olvidas tu contraseña, úsalo en {link}\nSirve una sola vez. Quien lo tenga puede quedarse con tu cuenta.\n',
  offer: 'Guarda un código de rescate por si olvidas tu contraseña.',
  takeOffer: 'Obtener',
  about: 'Un código de rescate te deja poner otra contraseña si olvidas la tuya.',
  madeOn: 'El tuyo se creó el {date}. Uno nuevo lo reemplaza.',
  none: 'Aún no tienes ninguno.',
  make: 'Crear otro código',
  makeUnanswered:
    'No hubo respuesta, así que quizá tu último código ya no sirva. Prueba otra vez para obtener el nuevo.',
  forgot: '¿Olvidaste la contraseña?',
  title: 'Recupera tu cuenta',
  hint: 'Usa el código de rescate que guardaste, o uno de restablecimiento del anfitrión. Se cerrará la sesión en tus otros dispositivos.',
  recover: 'Guardar contraseña',
  recoverUnanswered:
    'No hubo respuesta. Prueba otra vez en este dispositivo: aquí tu código seguirá sirviendo.',
  askHost: '¿No tienes código? El anfitrión de este servidor puede darte uno de restablecimiento.',
  contact: 'Contacto del anfitrión: {contact}',
};

export const REFUSED_CHANGES = {
  run: 'Tu partida de {score} no llegó al servidor',
  runSetAside: 'Tu partida de {score} no contó',
  invitation: 'Tu invitación no se envió',
  challenge: 'Tu reto a {name} no se envió',
  accept: 'No se pudo aceptar el reto de {name} por {stake}',
  decline: 'No se pudo rechazar el reto de {name} por {stake}',
  answer: 'Tu respuesta a un reto no contó',
  claimedFirst: '{name} reclamó tu invitación antes de que se cancelara',
  cancel: 'No se pudo cancelar tu invitación',
  duel: 'Tu duelo con {name} no se abrió',
  duelLink: 'Tu duelo por enlace no se abrió',
  acceptDuel: 'No se pudo aceptar el duelo de {name}',
  declineDuel: 'No se pudo rechazar el duelo de {name}',
  answerDuel: 'Tu respuesta a un duelo no contó',
  duelClaimedFirst: '{name} reclamó tu duelo antes de que se cancelara el enlace',
  cancelDuel: 'No se pudo cancelar el enlace de tu duelo',
  markRead: 'Tus avisos no se marcaron como leídos',
  block: 'No se bloqueó a {name}',
  unblock: 'No se desbloqueó a {name}',
  profile: 'No se guardó un cambio en tu perfil',
  createLeague: 'No se creó la liga {league}',
  leaveLeague: 'No pudiste salir de la liga',
  muteLeague: 'No se cambiaron las alertas de la liga',
  react: 'No se envió tu reacción al resultado de {name}',
  renameLeague: 'No se cambió el nombre de la liga a {league}',
  renewLeague: 'No se renovó el enlace de la liga',
  removeMember: 'No se expulsó a {name} de la liga',
  transferLeague: 'No se cedió la liga a {name}',
  closeLeague: 'No se cerró la liga',
  newer: 'No se aplicó un cambio de una versión más nueva de la app',
  playedElsewhere:
    'Este intento se jugó antes en otro dispositivo. Tu partida se queda aquí, para verla y guardarla.',
  challengeStands: 'Es un reto como cualquier otro y no se puede retirar.',
  watch: 'Ver tu partida',
  seeChallenge: 'Ver el reto',
};

export const REPLAY = {
  title: 'Repetición',
  noRun: 'No hay partida que mostrar',
  yourRun: 'Tus {score} en {mode}',
  theirRun: '{score} de {name} en {mode}',
  race: 'Competir',
  needsUpdate: 'Actualiza para jugar: esta partida es más nueva que tu versión de la app.',
  saveFile: 'Guardar archivo',
  shareLink: 'Compartir enlace',
  openFile: 'Abrir archivo de partida',
  badFile: 'No se puede abrir {file}. {reason}',
  scoreHolds: 'Su puntuación de {score} es válida.',
  picture: 'La repetición',
  play: 'Reproducir',
  pause: 'Pausa',
  position: 'Posición',
  timeOf: '{time} de {length}',
  speed: 'Velocidad {speed}×',
  times: '{speed}×',
};

export const REPORT = {
  name: 'Denunciar nombre',
  league: 'Denunciar liga',
  run: 'Denunciar partida',
  privacy: 'Solo el anfitrión ve tu denuncia, con tu nombre.',
  offensive: 'Es contenido ofensivo',
  impersonation: 'Se hace pasar por otra persona',
  spam: 'Es spam o publicidad',
  cheating: 'Parece trampa',
  sent: 'Denuncia enviada al anfitrión. Gracias.',
};

export const RESULTS = {
  won: { one: 'Ganaste {count} punto', other: 'Ganaste {count} puntos' },
  lost: { one: 'Perdiste {count} punto', other: 'Perdiste {count} puntos' },
  matched: 'Igualaste la apuesta',
  fellShort: 'No alcanzó',
  unsent: 'Sin enviar',
  late: 'Fuera de plazo',
  settledElsewhere: 'Resuelto en otro lugar',
  tooLate: 'Demasiado tarde',
  calledOff: 'Cancelado',
  ifConfirmed: 'si se confirma',
};

export const STAMPS = {
  open: 'abierto',
  accepted: 'aceptado',
  won: 'ganado',
  lost: 'perdido',
  unconfirmed: 'sin confirmar',
  unsent: 'sin enviar',
  late: 'atrasado',
  cancelling: 'cancelando',
  declined: 'rechazado',
  expired: 'vencido',
  cancelled: 'cancelado',
};

export const EXPLANATIONS = {
  deadline: 'El plazo vence {when}.',
  overdue: 'El plazo venció, así que es probable que un intento llegue tarde y no cuente.',
  begunElsewhere: 'Este intento se empezó en otro dispositivo. Solo cuenta el primero que llegue.',
  unconfirmed: 'Hiciste {score}. Contará cuando lo confirme el servidor.',
  unsent: 'Tu intento de {score} no se ha enviado. Solo cuenta si llega dentro del plazo.',
  late: 'Hiciste {score}, pero el plazo venció. El servidor dirá si cuenta.',
  playedElsewhere: 'Este intento se jugó antes en otro dispositivo. Tus {score} de aquí no cuentan.',
  cancelling: 'El enlace sirve hasta que sincronices.',
  youScored: 'Hiciste {score}.',
  theyScored: 'Tu oponente hizo {score}.',
  settledElsewhere: 'Se resolvió en otro dispositivo, donde hiciste {score}. Tus {here} de aquí no cuentan.',
  declinedElsewhere: 'Se rechazó en otro dispositivo, así que tu intento de {score} no cuenta.',
  tooLate: 'Tu intento de {score} llegó demasiado tarde.',
  neverSent: 'Tu intento de {score} no se envió a tiempo.',
  youForfeited: 'No llegó a tiempo ningún intento tuyo: incomparecencia.',
  theyForfeited: 'No llegó a tiempo ningún intento suyo: incomparecencia.',
  theyLeft: 'Tu oponente eliminó su cuenta: incomparecencia.',
  accountDeleted: 'Tu oponente eliminó su cuenta, así que los puntos no cambian.',
  calledOffByHost: 'El anfitrión lo canceló, así que nadie gana ni pierde.',
  voided: 'El anfitrión anuló el resultado, así que nadie gana ni pierde.',
  unanswered: 'No llegó respuesta a tiempo.',
};

export const RIVALRY = {
  title: 'Cara a cara con {name}',
  none: 'Aún no hay ningún resultado.',
  duels: 'Duelos',
  challenges: 'Retos',
  wins: 'Victorias',
  losses: 'Derrotas',
  draws: 'Empates',
  balance: 'Saldo',
};

export const ROUND = {
  play: 'Jugar la jornada de hoy',
  toPlay: 'Jornadas de hoy',
  ends: 'La jornada de hoy termina {when}.',
  offer: '{league} · termina {when}',
  title: '{league} · {date}',
  intro: 'Tres minutos, un intento',
  givingUp: 'Es tu único intento de hoy. Si te rindes, tu puntuación será {score}.',
  played: 'Jornada jugada',
  seeResults: 'Ver resultados del día',
  seeLeague: 'Ver la liga',
  pendingJoin: 'Aún no te has unido a la liga.',
  yourLeagues: 'Tus ligas',
  opens: 'Cada jornada se juega en su día. Esta empieza {when}.',
  playedMeanwhile: 'Esta jornada ya se jugó en otro dispositivo. Esa puntuación es la que cuenta.',
  overMeanwhile: 'Esta jornada ya cerró, así que esta partida no contará en la liga.',
  practiseMaze: 'Practicar este laberinto',
  practice: 'Práctica. No cuenta en la liga.',
};

export const ROUND_NEWS = {
  first: 'Nadie jugó esta jornada antes que tú.',
  soFar: {
    one: 'Posición {rank} de {played} por ahora · {count} punto',
    other: 'Posición {rank} de {played} por ahora · {count} puntos',
  },
  final: {
    one: 'Posición {rank} de {played} · {count} punto',
    other: 'Posición {rank} de {played} · {count} puntos',
  },
  waiting: 'Verás los resultados del día cuando se sincronice tu puntuación.',
  overdue: 'La jornada cerró antes de que se sincronizara tu puntuación, así que quizá no cuente.',
  unsent: 'Tu puntuación no se ha enviado. Solo cuenta si llega antes de que cierre la jornada.',
  uncounted: 'Tu puntuación no contó. Llegó con la jornada ya cerrada o cuando no eras miembro.',
  elsewhere: 'Jugaste esta jornada antes en otro dispositivo. Esa puntuación es la que cuenta.',
};

export const LEAGUE_NEWS = {
  season: 'Terminó una temporada de {league}. Mira el podio',
  owner: 'Ahora tú organizas {league}',
  removed: 'Quien organiza {league} te expulsó de la liga',
  closed: 'Quien organizaba {league} cerró la liga',
};

export const RUN_REASONS = {
  run_not_object: 'Una partida debe ser un objeto con id, rules, maze, ticks, inputs y score.',
  run_id: 'El campo "id" de la partida debe tener 32 dígitos hexadecimales en minúscula.',
  run_ticks: 'El campo "ticks" de la partida debe ser un entero de 0 a {max}.',
  run_score: 'El campo "score" de la partida debe ser un entero, 0 o mayor.',
  run_relaxed: 'El campo "relaxed" de la partida debe ser true o false, u omitirse.',
  rules_not_name: 'El campo "rules" de la partida debe ser un nombre como classic/1.',
  rules_impossible: 'El campo "rules" de la partida debe ser uno de estos: {names}.',
  rules_newer: 'Esta versión no conoce las reglas {rules}. Actualiza para jugar esta partida.',
  rules_elsewhere: 'Las reglas {rules} no se juegan en el laberinto {maze}.',
  maze_not_name: 'El campo "maze" de la partida debe ser un nombre como main.',
  maze_impossible:
    'El campo "maze" de la partida debe ser main, daily/1/<AAAA-MM-DD> con una fecha real, arena/1/<8 dígitos hex>, stage/1/<1–20> o gen/1/<columnas>x<filas>/<8 dígitos hex> de 15–31 por 15–45 casillas.',
  maze_newer: 'Esta app no conoce la versión de laberinto {version}. Actualiza para jugar esta partida.',
  inputs_not_text: 'El campo "inputs" de la partida debe ser un texto como 0L35U.',
  inputs_too_long: 'El campo "inputs" de la partida ocupa más de {kibibytes} KiB.',
  inputs_past_end: 'El campo "inputs" de la partida sigue más allá de su último tick.',
  inputs_character:
    'El campo "inputs" de la partida tiene algo que no es un dígito, U, D, L ni R, en el carácter {place}.',
  inputs_no_ticks:
    'El campo "inputs" de la partida tiene una dirección sin número de ticks, en el carácter {place}.',
  inputs_no_direction: 'El campo "inputs" de la partida termina sin dirección, en el carácter {place}.',
  inputs_leading_zero:
    'El campo "inputs" de la partida tiene un número con un cero inicial, en el carácter {place}.',
  inputs_same_tick: 'El campo "inputs" de la partida cambia dos veces en un tick, en el carácter {place}.',
  inputs_repeat: 'El campo "inputs" de la partida repite una dirección, en el carácter {place}.',
  score_mismatch: 'La partida declara una puntuación de {claimed}, pero su repetición da {replayed}.',
  ticks_mismatch: 'La partida declara {claimed} ticks, pero termina tras {replayed}.',
  file_too_large: 'El archivo es demasiado grande para ser una partida: el límite es 1 MiB.',
  file_empty: 'El archivo está vacío.',
  file_not_run: 'No es un archivo de partida: no contiene un objeto JSON.',
  file_cut_short: 'El archivo está incompleto: su JSON no termina en "}".',
  file_several_runs: 'El archivo contiene varias partidas. Pon cada una en su propio archivo.',
  file_damaged: 'El archivo está dañado: no es JSON válido.',
};

export const SEALS = {
  noPeeking: 'No vale mirar',
  attemptFirst:
    'Aún tienes un intento pendiente en este laberinto. Cuando lo juegues, podrás ver sus repeticiones y competir contra ellas.',
  goToIt: 'Ir al intento',
  sealedRun:
    'Esta partida está sellada: nadie más puede verla aún, así que no se puede apostar ni compartir.',
  seeWhy: 'Ver duelo o jornada',
};

export const SEARCH = {
  title: 'Buscar jugador',
  field: 'Nombre del jugador',
  hint: 'Escribe el inicio de un usuario o apodo.',
  recent: 'Oponentes recientes',
  found: { one: 'Se muestra {count} jugador', other: 'Se muestran {count} jugadores' },
  nobody: 'Ningún nombre empieza así.',
};

export const SETTINGS = {
  admin: 'Administración',
  language: 'Idioma',
  fetching: 'Descargando {language}…',
  awaitingNetwork: '{language} llegará cuando haya conexión.',
  game: 'Juego',
  alerts: 'Alertas',
  account: 'Cuenta',
  blocked: 'Jugadores bloqueados',
  nobodyBlocked: 'Nadie. Puedes bloquear a un jugador desde cualquiera de sus retos.',
  unblock: 'Desbloquear',
};

export const SMALL_GAMES = {
  title: 'Minijuegos',
  all: 'Todos los minijuegos',
  playAgain: 'Otra partida',
  surprise: 'Sorpréndeme',
  draw: 'Empate.',
};

export const TIC_TAC_TOE = {
  title: 'Tres en raya',
  summary: 'Alinea tres, contra un amigo o la máquina.',
  opponent: 'Jugar contra',
  computer: 'La máquina',
  person: 'Una persona',
  difficulty: 'Dificultad: intenta',
  aimsToWin: 'Ganar',
  aimsToDraw: 'Empatar',
  aimsToLose: 'Perder',
  firstMove: 'Empieza',
  yours: 'Tú',
  computers: 'La máquina',
  tutorial: 'Tutorial',
  rules: [
    'X y O marcan por turnos una casilla vacía. Empieza X.',
    'Gana quien alinee tres: en horizontal, vertical o diagonal.',
    'Si antes se llena el tablero, hay empate.',
  ],
  board: 'Tablero',
  squares: [
    { name: 'Arriba a la izquierda', taken: 'La máquina marcó arriba a la izquierda. Te toca.' },
    { name: 'Arriba al centro', taken: 'La máquina marcó arriba al centro. Te toca.' },
    { name: 'Arriba a la derecha', taken: 'La máquina marcó arriba a la derecha. Te toca.' },
    { name: 'En medio a la izquierda', taken: 'La máquina marcó en medio a la izquierda. Te toca.' },
    { name: 'En el centro', taken: 'La máquina marcó en el centro. Te toca.' },
    { name: 'En medio a la derecha', taken: 'La máquina marcó en medio a la derecha. Te toca.' },
    { name: 'Abajo a la izquierda', taken: 'La máquina marcó abajo a la izquierda. Te toca.' },
    { name: 'Abajo al centro', taken: 'La máquina marcó abajo al centro. Te toca.' },
    { name: 'Abajo a la derecha', taken: 'La máquina marcó abajo a la derecha. Te toca.' },
  ],
  emptySquare: '{square}: vacía',
  markedSquare: '{square}: {mark}',
  opening: 'Eres X. Elige una casilla.',
  toMove: 'Turno de {mark}.',
  markWins: '¡Gana {mark}!',
  computerWins: 'Gana la máquina.',
  youWin: '¡Ganaste!',
};

export const HANGMAN = {
  title: 'Ahorcado',
  summary: 'Adivina la palabra antes de fallar seis veces.',
  opening: { one: 'La palabra tiene {count} letra.', other: 'La palabra tiene {count} letras.' },
  inEnglish: 'Las palabras ocultas están en inglés.',
  letters: 'Letras',
  hitLetter: '{letter}: acierto',
  missedLetter: '{letter}: fallo',
  wholeWord: 'Palabra entera',
  guess: 'Probar',
  chancesLeft: { one: '{number} oportunidad', other: '{number} oportunidades' },
  word: 'Palabra: {letters}',
  blank: 'hueco',
  hit: 'Sí, {guess} está en la palabra.',
  miss: 'No, {guess} no.',
  repeat: 'Eso ya lo probaste. No te cuesta nada.',
  invalid: {
    one: 'Prueba una letra de la A a la Z (sin Ñ), o la palabra entera de {count} letra.',
    other: 'Prueba una letra de la A a la Z (sin Ñ), o la palabra entera de {count} letras.',
  },
  won: '¡Muy bien, ganaste! La palabra es {word}.',
  lost: 'Sin oportunidades: perdiste. La palabra era {word}.',
};

export const ROCK_PAPER_SCISSORS = {
  title: 'Piedra, papel o tijera',
  summary: 'Un toque, y la suerte hace el resto.',
  opening: 'Elige tu jugada.',
  you: 'Tú',
  computer: 'Máquina',
  roundsWon: { one: '{number} ganada', other: '{number} ganadas' },
  hands: { rock: 'Piedra', paper: 'Papel', scissors: 'Tijera' },
  rounds: {
    rock: {
      win: 'La máquina sacó piedra. El papel envuelve la piedra. ¡Ganaste!',
      loss: 'La máquina sacó piedra. La piedra rompe la tijera. Perdiste.',
      draw: 'La máquina sacó piedra. Empate.',
    },
    paper: {
      win: 'La máquina sacó papel. La tijera corta el papel. ¡Ganaste!',
      loss: 'La máquina sacó papel. El papel envuelve la piedra. Perdiste.',
      draw: 'La máquina sacó papel. Empate.',
    },
    scissors: {
      win: 'La máquina sacó tijera. La piedra rompe la tijera. ¡Ganaste!',
      loss: 'La máquina sacó tijera. La tijera corta el papel. Perdiste.',
      draw: 'La máquina sacó tijera. Empate.',
    },
  },
};

export const STAGE = {
  terms: 'Supera {score} para la plata',
  cleared: '¡Limpio! +{bonus}',
  noMedal: 'Sin medalla',
  bonus: 'Laberinto limpio: {bonus} extra.',
  dotsLeft: { one: 'Quedó {count} bolita.', other: 'Quedaron {count} bolitas.' },
  outOfTime: {
    one: 'Se acabó el tiempo y quedó {count} bolita.',
    other: 'Se acabó el tiempo y quedaron {count} bolitas.',
  },
  saving: 'Etapa {stage} · Guardando…',
  saved: 'Etapa {stage} · Guardado',
  newSkin: 'Nuevo aspecto: {skin}',
  finished: '¡Gira completada!',
};

export const WON_MEDAL = {
  bronze: '¡Bronce!',
  silver: '¡Plata!',
  gold: '¡Oro!',
};

export const AIMS = {
  bronze: 'Bronce con {score}',
  silver: 'Plata con {score}',
  gold: 'Oro con {score}',
};

export const MEDAL_TARGETS = {
  won: '{medal} con {score}: ya la tienes',
  unwon: '{medal} con {score}',
};

export const LESSONS = {
  early: 'Gira antes: tomarás el próximo cruce.',
  chaser: '{ghost} te sigue. ¡No pares!',
  reverse: 'Da media vuelta cuando quieras.',
  clear: 'Cómelas todas. El tiempo que sobre suma.',
  energizer: '¿Fantasma cerca? Come una bola grande.',
  hollow: 'Están huecos. ¡Cómetelos!',
  flashing: 'Si parpadean, se acaba el efecto.',
  chain: 'Cada fantasma vale el doble del anterior.',
  ambusher: '{ghost} te corta el paso. Retrocede.',
  flanker: '{ghost} llega por el otro lado.',
  rest: 'A ratos descansan en las esquinas.',
  shy: '{ghost} se acobarda de cerca.',
  tunnel: 'El túnel lateral frena a los fantasmas.',
  gate: 'Atrae a un fantasma hasta una puerta.',
  dazed: '¡Aturdido! Da la vuelta y cómetelo.',
  current: 'Sigue las flechas para ir más rápido.',
  upstream: 'A contracorriente vas lento. Ellos no.',
  flame: 'Come para que tu farol siga brillando.',
  seen: 'Si tu luz lo toca, el fantasma te ve.',
  rocket: 'Pasa sobre un cohete para encenderlo.',
  burst: 'Los estallidos les dan aun tras un muro.',
};

export const LEARN = {
  ghosts: [
    'El perseguidor. Va hacia ti por el camino más corto, así que suele pisarte los talones.',
    'La de las emboscadas. Se dirige a un punto justo delante de ti. Da media vuelta y la despistas.',
    'El que te rodea. Busca el lado opuesto al del rojo, para acorralarte entre los dos.',
    'El tímido. Te persigue de lejos, pero de cerca se acobarda y huye a su esquina.',
  ],
  basics: [
    {
      title: 'Moverse',
      text: 'Elige el giro antes y lo harás en el próximo cruce. La media vuelta es inmediata.',
    },
    {
      title: 'Descansos',
      text: 'Los fantasmas te persiguen 20 segundos y luego van a sus esquinas durante 7. En cada cambio dan media vuelta.',
    },
    {
      title: 'Bolas grandes',
      text: 'Una bola grande deja huecos a los fantasmas. Cómetelos por 200, 400, 800 y 1600 antes de que dejen de parpadear.',
    },
    {
      title: 'Medallas',
      text: 'El bronce abre la siguiente etapa, la plata vence al rival y el oro es para expertos. Limpia el laberinto y gana 50 puntos por segundo restante y 500 por vida.',
    },
  ],
};

export const STATUS = {
  sync: 'Sincronizar',
  offline: 'Sin conexión',
  signInToSync: 'Entra y sincroniza',
  waiting: { one: '{count} en espera', other: '{count} en espera' },
  syncing: 'Sincronizando',
  synced: 'Sincronizado',
  unread: '{figure} sin leer',
  moreThan: '{count}+',
  notices: 'Mensajes',
  closeNotice: 'Cerrar mensaje',
  storageFailing: 'Este dispositivo no deja guardar. Mantén la app abierta y libera espacio si puedes.',
  storageBlocked:
    'Este navegador bloquea los datos del sitio y no puede guardar partidas ni sesiones. Permite las cookies y los datos de este sitio, y recarga.',
  accountDeleted: 'Tu cuenta se eliminó y se borró de este dispositivo.',
  pendingClaim: 'La invitación que pediste aún no es tuya.',
  intercepted: 'Esta red pide que te identifiques antes de sincronizar.',
  signOn: 'Identificarse',
  seeWhy: 'Ver por qué',
  strayRuns: {
    one: '¿Pasar {count} partida anterior a {username}?',
    other: '¿Pasar {count} partidas anteriores a {username}?',
  },
  keepRuns: 'Conservarlas',
  updateReady: 'Hay una versión nueva.',
  update: 'Actualizar',
  languageReady: '{language} ya está disponible.',
  switchLanguage: 'Cambiar',
  insecure:
    'Esta dirección no es HTTPS, así que el juego no se puede instalar ni abrir sin conexión. Lo demás funciona.',
  failed: 'No funcionó. Prueba otra vez.',
};

export const STORE_WORDS = {
  unreachable: 'No se puede conectar con el servidor. Revisa tu conexión y prueba otra vez.',
  intercepted: 'Esta red pide que te identifiques antes de dejar pasar el juego.',
  tooLarge: 'Es demasiado grande para enviarlo.',
  busy: 'El servidor está ocupado. Prueba en un rato.',
  uploadRefused: 'Algo entre el servidor y tú rechaza envíos tan grandes. Está a salvo en este dispositivo.',
};

export const TIME = {
  justNow: 'hace un momento',
};

export const TOUR = {
  title: 'La Gira',
  run: 'Gira, etapa {stage}',
  stageAndStreet: 'Etapa {stage} · {street}',
  pitch: 'Veinte etapas por el mercado nocturno, con un rival en cada puesto.',
  allGold: 'Oro en todos los puestos. El mercado nocturno es tuyo.',
  play: 'Jugar etapa {stage}',
  next: 'Siguiente etapa',
  learn: 'Aprender',
  skins: 'Aspectos por ganar',
  earnSkins: 'Gana más aspectos en la Gira',
  wear: 'Usar',
  wearSkin: 'Usar {skin}',
  progress: '{count} de {wanted}',
  relaxed: 'Relajado',
  linkLocked: 'Etapa {stage}, cerrada',
  linkNew: 'Etapa {stage}, {rival}. Aún sin medalla',
  linkPlayed: 'Etapa {stage}, {rival}, {score}. {medal}',
  linkRelaxed: 'Etapa {stage}, {rival}, {score}, relajado. {medal}',
  noMedal: 'Aún sin medalla',
};

export const MEDAL_NAMES = {
  bronze: 'Bronce',
  silver: 'Plata',
  gold: 'Oro',
};

export const MEDAL_COUNTS = {
  bronze: 'Bronce o más en {count} de {stages} etapas',
  silver: 'Plata o más en {count} de {stages} etapas',
  gold: 'Oro en {count} de {stages} etapas',
};

export const STREETS = [
  { name: 'Calle del Farol', about: 'Aprende a moverte y conoce a los fantasmas uno a uno.' },
  {
    name: 'Calle de las Puertas',
    about:
      'Las puertas se cierran de golpe tras de ti. Atrae a un fantasma hasta una, da la vuelta y cómetelo.',
  },
  { name: 'Paseo del Canal', about: 'El agua te impulsa o te frena. Los fantasmas flotan por encima.' },
  {
    name: 'Callejón del Apagón',
    about: 'Comer aviva tu llama, y los fantasmas solo te persiguen si su luz los toca.',
  },
  {
    name: 'Plaza de los Cohetes',
    about: 'No hay bolas grandes. Pasa sobre un cohete y arrasará con fantasmas y bolitas por igual.',
  },
];

export const RIVALS = [
  { name: 'Bao', says: 'Sin prisa. Come todas las bolitas, y ojo con el rojo.' },
  { name: 'Pachorra', says: 'Las bolas grandes lo cambian todo. Yo llego a ellas… algún día.' },
  { name: 'Pip', says: '¡Esta noche sale el de un solo ojo! Viene por el otro lado.' },
  { name: 'Tofu', says: 'Los cuatro fantasmas. Júntalos antes de comer una bola grande.' },
  { name: 'Cerrojo', says: 'Deja que uno se acerque, cruza una puerta y ¡pum!' },
  { name: 'Abrojo', says: 'Cada puerta frena a un fantasma. Cuenta cuántos te siguen.' },
  { name: 'Trufa', says: 'Aquí no hay túnel. Solo puertas, y yo.' },
  { name: 'Bandido', says: 'Dos aturdidos a la vez valen el doble. Si lo sabré yo.' },
  { name: 'Charco', says: 'Déjate llevar. A favor de la corriente vas el doble de rápido que en contra.' },
  { name: 'Pinzas', says: 'Nunca huyas a contracorriente. Yo prefiero ir de lado.' },
  { name: 'Onda', says: 'Planea una vuelta larga y deja que trabaje el agua.' },
  { name: 'Sumi', says: 'Canales y puertas a la vez. Te vendrían bien ocho brazos.' },
  { name: 'Lucero', says: 'Busca ojos en la oscuridad.' },
  { name: 'Felpa', says: '¿Te persiguen? Deja de comer. Tu luz se achica y te pierden.' },
  { name: 'Hollín', says: 'En este callejón hay puertas. Yo las veo perfectamente.' },
  { name: 'Véspero', says: 'Agua rápida y sin luna. ¿Quién se guía de memoria?' },
  { name: 'Chispa', says: '¡Enciéndelo y corre! Le estalla a quien te persiga.' },
  { name: 'Brasa', says: 'Un cohete enciende el siguiente. Guarda una fila para cuando vengan muchos.' },
  { name: 'Azafrán', says: 'Sigue el canal y llévalos hasta los cohetes.' },
  {
    name: 'Trueno',
    says: 'A oscuras, y los fantasmas corren más que tú. Muéstrame todo lo que te enseñó el mercado.',
  },
];

export const SKIN_NAMES = {
  dumpling: 'Dumpling',
  koi: 'Koi',
  cat: 'Gato de la suerte',
  dragon: 'Dragón',
};

export const SKIN_PRICES = {
  bronze: 'Bronce en {count} etapas',
  silver: 'Plata en {count} etapas',
  gold: 'Oro en {count} etapas',
};

export const VISIT = {
  streak: { one: 'Racha de {number} día', other: 'Racha de {number} días' },
  dailyTurns: 'Próximo laberinto: {time}.',
  scoreStands: 'Tu partida está guardada. Si te rindes, su puntuación cuenta.',
  attemptIsSaved: 'Tu intento está guardado. Si te rindes, se queda con la puntuación actual.',
  leave: 'Salir por ahora',
  startScreen: 'Inicio',
  yourChallenges: 'Tus retos',
  seeChallenge: 'Ver el reto',
  tourMap: 'Mapa de la Gira',
};

export const TOUR_OFFER = {
  newcomer: '¿Primera vez?',
  stage: 'Etapa {stage}',
  allGold: 'Todo oro',
};

export const GAME_TITLES = {
  daily: 'Diario del {date}',
  attempt: 'Reto de {name} · {game}',
  race: 'Carrera contra {name} · {game}',
  dare: 'Para retar a {name} · {game}',
};

export const NOTICES = {
  failed: {
    title: 'No se pudo preparar la partida',
    text: 'Parte de la app no cargó, o este navegador se negó a ejecutarla. Recarga la página para probar otra vez.',
  },
  needsUpdate: {
    title: 'Actualiza para jugar',
    text: 'Esta partida se jugó con reglas más nuevas que tu versión de la app.',
  },
  unknownChallenge: {
    title: 'Buscando ese reto',
    text: 'Aún no llega a este dispositivo, o es para otro jugador.',
  },
  unknownDuel: {
    title: 'Buscando ese duelo',
    text: 'Aún no llega a este dispositivo, o es para otro jugador.',
  },
  duelOver: {
    title: 'Este duelo ya terminó',
    text: 'Solo hay un intento por duelo.',
  },
  duelPlayed: {
    title: 'Ya jugaste este duelo',
    text: 'Solo hay un intento por duelo.',
  },
  openElsewhere: {
    title: 'Ya está en marcha',
    text: 'Esta partida está abierta en otra pestaña o ventana.',
  },
  challengeOver: {
    title: 'Este reto ya terminó',
    text: 'Solo hay un intento por reto.',
  },
  notAccepted: {
    title: 'Primero acéptalo',
    text: 'Aceptar es definitivo y da inicio a tu único intento.',
  },
  unknownRound: {
    title: 'Buscando esa jornada',
    text: 'Aún no llega a este dispositivo, o no estás en su liga.',
  },
  roundToCome: {
    title: 'Todavía no',
    text: 'Cada jornada se juega en su día.',
  },
  roundMissed: {
    title: 'Ese día ya pasó',
    text: 'Cada jornada se juega en su día. Hoy hay una nueva.',
  },
  roundPlayed: {
    title: 'Ya jugaste esta jornada',
    text: 'Solo hay un intento por jornada.',
  },
  roundSealed: {
    title: 'Aún no puedes practicar',
    text: 'El laberinto de una jornada se libera cuando la juegas o cuando cierra.',
  },
  noStage: {
    title: 'Esa etapa no existe',
    text: 'Las etapas de la Gira van de la 1 a la 20.',
  },
  lockedStage: {
    title: 'Ese puesto sigue cerrado',
    text: 'Se abre con un bronce en la etapa anterior.',
  },
  noRun: {
    title: 'No hay partida contra la que competir',
    text: 'Esa partida no está en este dispositivo y no se pudo descargar.',
  },
};

export const WAITING = {
  title: 'Te esperan',
  pausedAt: 'En pausa con {score}',
  challengedYou: '{name} te retó',
  yourAttempt: 'Tu intento contra {name}',
  wantsDuel: '{name} quiere un duelo',
  yourDuel: 'Tu duelo con {name}',
  yourDuelByLink: 'Tu duelo por enlace',
  oneAttempt: 'Un intento en un laberinto nuevo',
  refused: 'Le falta oponente',
  wonDuel: 'Ganaste un duelo',
  lostDuel: 'Perdiste un duelo',
  drewDuel: 'Empataste un duelo',
  match: 'Iguala {stake} en {mode}',
  unsent: 'Tu intento no se ha enviado',
  against: 'Contra {name}',
};

export const WATCH = {
  learn: 'Aprender',
  speed: 'Velocidad',
  times: '{speed}×',
  pilot: 'Piloto',
  game: 'Juego',
  beatIt: 'Gánale a la máquina',
};

export const ACTIVITIES = {
  'getting ready': '{pilot} se prepara',
  'eating dots': '{pilot} come bolitas',
  'going for the pill': '{pilot} busca la bola grande',
  'waiting by the pill': '{pilot} espera junto a la bola grande',
  'taking the pill': '{pilot} se come la bola grande',
  'hunting a ghost': '{pilot} caza un fantasma',
  'going for the fruit': '{pilot} busca la fruta',
  wandering: '{pilot} deambula',
  fleeing: '{pilot} huye',
};

export const GHOST_MODES = {
  home: 'en casa',
  scatter: 'se dispersa',
  chase: 'persigue',
  frightened: 'con miedo',
  returning: 'regresa',
};
