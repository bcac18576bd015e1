export const ACCOUNT = {
  register: 'S’inscrire',
  signIn: 'Se connecter',
  toSignIn: 'Déjà un compte ? Connecte-toi',
  toRegister: 'Première visite ? Inscris-toi',
  join: 'Entre au marché',
  joinHint: 'Choisis un pseudo pour que tes amis te défient. Pas besoin d’e-mail.',
  keepRuns: 'Garder mes parties d’invité',
  claimInvitation: 'Récupérer l’invitation',
  invitationCode: 'Code d’invitation',
  invitationHint:
    'Ce serveur est sur invitation. Utilise le code ou le lien du défi, du duel ou de la ligue d’un ami, ou un code de l’hôte.',
  invitationRefused:
    'Cette invitation est incorrecte, utilisée ou expirée. Demandes-en une autre et saisis son code ci-dessus.',
  welcome: 'Te revoilà !',
  welcomeHint: 'Tes points et tes défis sont là où tu les as laissés.',
  username: 'Pseudo',
  usernameRule: 'Un pseudo compte 3 à 20 lettres sans accent, chiffres ou tirets bas.',
  password: 'Mot de passe',
  passwordRule: { one: 'Au moins {count} caractère.', other: 'Au moins {count} caractères.' },
  spaceInPassword: 'Le mot de passe saisi commence ou finit par un espace.',
  guestTitle: 'Un pseudo, et tes amis te trouvent',
  guestHint: 'Avec un compte, tu peux miser un score dans un défi, et savoir quand on te défie en retour.',
  export: 'Exporter mes données',
  exported: 'Tes données sont dans le fichier {file}.',
  exportDirectly: 'Pas de fichier ? Télécharge-le directement',
  exportSignedOut: 'Ta session a pris fin. Reconnecte-toi pour exporter tes données.',
  wrongPassword: 'Ce n’est pas ton mot de passe actuel.',
  changePassword: 'Changer de mot de passe',
  currentPassword: 'Mot de passe actuel',
  newPassword: 'Nouveau mot de passe',
  passwordChanged: 'C’est changé. Tes autres appareils sont déconnectés.',
  delete: 'Supprimer le compte',
  deleteEffect:
    'Tes parties sont effacées, les défis et duels acceptés sont perdus par forfait et les autres annulés. C’est définitif, et personne ne pourra reprendre ton pseudo.',
};

export const ALERTS = {
  turnOn: 'Activer les alertes',
  turnOff: 'Couper les alertes',
  on: 'Cet appareil te prévient des défis, des résultats et des échéances.',
  off: 'Reçois les défis et les résultats même quand l’appli est fermée.',
  refused: 'Ton navigateur bloque les alertes de ce site. Tout arrive quand même dans tes notifications.',
  unsupported:
    'Ce navigateur ne peut pas afficher d’alertes ici. Il faut une adresse sécurisée et, sur iPhone, l’appli installée.',
  signedOut: 'Les alertes sont coupées, car cet appareil est déconnecté. Reconnecte-toi pour les recevoir.',
  noWorker:
    'Les alertes sont coupées, car l’appli n’a pas pu être stockée sur cet appareil. Les données du site sont peut-être bloquées, ou un proxy modifie ses fichiers.',
  noService: 'Les alertes sont coupées, car le service push de ce navigateur est injoignable ou désactivé.',
  noServer: 'Impossible d’activer les alertes : le serveur est injoignable.',
  unlistedService: 'Les alertes sont coupées, car ce serveur n’utilise pas le service push de ce navigateur.',
};

export const CHALLENGE = {
  from: 'De {name}',
  to: 'Pour {name}',
  invitation: 'Invitation',
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}, mise de {stake}, {state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · synchro en attente',
  stake: 'mise',
  points: { one: 'point', other: 'points' },
  yourBest: 'Ton record : {score}',
  stakeOf: 'Mise : {stake}',
  reachedIn: {
    one: 'Tu l’as atteinte {reached} fois sur {count} partie récente du même type.',
    other: 'Tu l’as atteinte {reached} fois sur tes {count} dernières parties du même type.',
  },
  reachedInOnlyGame: 'Tu l’as atteinte dans ta seule partie du même type.',
  missedInOnlyGame: 'Tu ne l’as pas atteinte dans ta seule partie du même type.',
  noGamesLikeIt: 'Tu n’as pas encore de partie du même type pour comparer.',
  oneTry: 'Un seul essai, sans retour : égale la mise ou paie-la.',
  accept: 'Accepter',
  decline: 'Refuser',
  practise: 'S’entraîner',
  playAttempt: 'Jouer ton essai',
  sendAttempt: 'Envoyer ton essai',
  watchSetAside: 'Revoir ta partie à {score}',
  overdueQuestion: 'Accepter après l’échéance ?',
  acceptAnyway: 'Oui, accepter',
  rematch: 'Revanche',
  cancelInvitation: 'Annuler l’invitation',
  updateToPlay: 'Mettre à jour',
  watchRun: 'Voir la partie',
  runOf: 'La partie de {name}',
  missing: 'Pas sur cet appareil',
  missingHint: 'Si ce défi est à toi, il apparaîtra ici à la prochaine synchro.',
  seeYours: 'Voir tes défis',
};

export const CHALLENGES = {
  title: 'Défis',
  startDuel: 'Nouveau duel',
  haveCode: 'Un code ?',
  noneSent: 'Aucun défi lancé',
  noneSentHint: 'Lance un duel, ou finis une partie et mise ton score contre un ami.',
  noneReceived: 'Personne n’a encore osé',
  noneReceivedHint: 'Tes amis peuvent t’envoyer duels et défis au pseudo {username}. Ou prends les devants.',
  nothingToStake: 'Pour un défi, il faut un score à miser. Une bille suffit.',
  setAside: 'Cet essai a d’abord été joué sur un autre appareil : impossible de miser cette partie.',
  guestOffer: 'Un ami pourrait-il égaler {score} ? Avec un compte, tu peux le défier.',
  difference: 'Un défi mise ce score pour des points. {duel}, c’est un nouvel essai chacun, pour la cote.',
  aDuel: 'Un duel',
  invite: 'Inviter par lien ou QR',
  opponent: 'Adversaire',
  namePlaceholder: 'Pseudo',
  send: 'Lancer le défi',
  suggestions: 'Suggestions',
  notYourself: 'Tu ne peux pas te défier toi-même.',
  alreadySent: 'Tu as déjà envoyé cette partie à {name}.',
  queued: 'Enregistré. Envoi à {name} à la prochaine synchro.',
  sent: 'Envoyé à {name}.',
  dismiss: 'Fermer',
  blockName: 'Bloquer {name}',
  unblockName: 'Débloquer {name}',
  blockQuestion: 'Bloquer {name} ?',
  blockEffect:
    'Ses défis en attente sont refusés et tu n’en recevras plus. Ceux que tu as acceptés sont maintenus.',
  block: 'Bloquer',
};

export const CHOICES = {
  skin: 'Look',
  lantern: 'Lanterne',
  gator: 'Croco',
  highContrast: 'Contrasté',
  sound: 'Son',
  on: 'Oui',
  muted: 'Muet',
  music: 'Musique',
  off: 'Non',
  pad: 'Croix',
  left: 'Gauche',
  right: 'Droite',
  hidden: 'Non',
  padSize: 'Taille de la croix',
  usual: 'Normale',
  large: 'Grande',
};

export const CONTEST = {
  you: 'Toi',
  yourRun: 'Ta partie',
  runFile: 'Fichier de partie',
  yourTurn: '{name} a marqué {score}. À toi !',
  setAScore: 'Donne à {name} un score à égaler.',
  versus: 'VS',
  matchTheStake: 'Un seul essai. Égale {score} pour gagner.',
  beatTheScore: 'Dépasse {score} pour gagner.',
  stake: 'Mise {score}',
  target: 'Objectif {score}',
  toGo: 'Encore {gap}',
  ahead: 'Égalé +{lead}',
  stakeMatched: 'Mise égalée !',
  matched: 'Égalé !',
  givingUpLoses:
    'C’est ton seul essai. Il te manque {gap} : si tu abandonnes, {name} te prend {stake} points.',
  givingUpMatched: 'Tu as égalé la mise. Si tu abandonnes, ton seul essai s’arrête à {score}.',
  settledMeanwhile: 'Ce défi a été réglé sur un autre appareil : cette partie ne compte pas pour lui.',
  calledOffMeanwhile: 'Ce défi a été annulé : cette partie ne compte pas pour lui.',
  overMeanwhile: 'Ce défi est terminé : cette partie ne compte pas pour lui.',
  noScore: '?',
  noScoreTold: 'Aucun score à afficher',
  tie: 'Égalité',
  wonRace: 'Course gagnée !',
  lostRace: 'Course perdue',
  aheadBy: '{lead} d’avance.',
  shortBy: '{gap} de retard.',
  level: 'Pas une bille d’écart.',
  tieIsYours: 'Égalité, donc tu l’emportes.',
  unconfirmed: 'Ça comptera une fois confirmé par le serveur.',
  confirmed: 'Confirmé par le serveur.',
};

export const LINKING = {
  offer: 'Associer un autre appareil',
  warning: 'Ne donne ce code à personne, pas même à l’hôte. Il permet de se connecter à ta place.',
  show: 'Afficher un code',
  qrCode: 'Code QR pour connecter un autre appareil',
  steps:
    'Scanne-le avec ton autre appareil. Ou touches-y « Se connecter », puis « Utiliser un code », et saisis ceci.',
  stepsInApp: 'Dans l’appli installée, touche « Se connecter », puis « Utiliser un code », et saisis ceci.',
  lasts: {
    one: 'Valable une seule fois, pendant {count} minute.',
    other: 'Valable une seule fois, pendant {count} minutes.',
  },
  expired: 'Le code a expiré.',
  useCode: 'Utiliser un code',
  title: 'Connexion par code',
  hint: 'Sur un appareil déjà connecté, ouvre « Réglages », puis « Associer un autre appareil ».',
  code: 'Code',
  usePassword: 'Utiliser un mot de passe',
  question: 'Se connecter en tant que {username} ?',
  onlyIfYours:
    'Continue seulement si c’est ton compte et que tu as créé ce code toi-même. Si quelqu’un t’a envoyé ce lien, tes parties iraient sur son compte.',
  signsOut: 'Cela déconnecte {username} de cet appareil.',
  confirm: 'Oui, me connecter',
  refuse: 'Ce n’est pas moi',
  already: 'Tu utilises déjà le compte {username}.',
};

export const DEVICES = {
  title: 'Appareils connectés',
  browserOn: '{browser} sur {system}',
  unknown: 'Appareil inconnu',
  current: 'Cet appareil',
  used: 'Dernière utilisation vers le {date}',
  since: 'Connecté {when}',
  signOut: 'Déconnecter',
  signOutNamed: 'Déconnecter {device}',
  signOutOthers: 'Déconnecter les autres',
  more: { one: '{count} autre n’est pas affiché.', other: '{count} autres ne sont pas affichés.' },
  keepsScores: 'Un appareil déconnecté garde ses scores non envoyés jusqu’à ce que tu t’y reconnectes.',
};

export const SHELL = {
  description: 'Sème les fantômes, puis mise ton score pour défier un ami.',
  needsScripts: 'Chomp Duel a besoin de JavaScript.',
};

export const MANIFEST = {
  description: 'Sème les fantômes, avec ou sans réseau, puis mise ton score pour défier un ami.',
  game: 'Une mise en jeu',
  ticket: 'La fin d’une partie',
  rush: 'Trois minutes de Rush',
  tour: 'La carte de la Tournée',
  news: 'Défis et résultats',
  profile: 'Cote et médailles',
  desktop: 'L’écran d’accueil',
  daily: 'Labyrinthe du jour',
  notifications: 'Notifications',
};

export const DUEL_FORM = {
  title: 'Duel',
  difference:
    'Un duel, c’est un essai chacun dans un labyrinthe inédit, pour la cote. Un défi mise un score déjà fait, pour des points.',
  yourRating: 'Cote {rating}',
  yourProvisionalRating: 'Cote {rating}, provisoire',
  kind: 'Type',
  rated: 'Coté',
  unrated: 'Amical',
  relaxed: 'Tranquille',
  ratedMeans:
    'Tu joues trois minutes de Rush maintenant. Ton score reste scellé jusqu’à ce que l’adversaire accepte.',
  unratedMeans: 'Les mêmes trois minutes de Rush, sans effet sur les cotes.',
  relaxedMeans: 'Chacun peut jouer à 70 % de la vitesse, sans effet sur les cotes.',
  start: 'Lancer le duel',
  byLink: 'Duel par lien ou QR',
  byLinkMeans: 'Joue maintenant, puis donne le lien à qui tu veux. Le duel est amical.',
  notYourself: 'Tu ne peux pas t’affronter toi-même.',
  guestOffer: 'Pour affronter un ami en duel, il te faut un pseudo.',
  renameHint: 'Ton essai est conservé. Choisis un adversaire, et le duel se jouera en amical.',
  send: 'Envoyer le duel',
  makeLink: 'En faire un lien',
};

export const DUEL = {
  with: 'Duel contre {name}',
  link: 'Duel par lien',
  summary: '{title}, {state}',
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · synchro en attente',
  rated: 'Duel coté',
  unrated: 'Duel amical',
  relaxed: 'Duel tranquille',
  stubRating: 'cote',
  stubScore: 'score',
  stubDuel: 'duel',
  oneTry:
    'Un essai chacun dans un labyrinthe inédit. Son score reste scellé jusqu’à ce que tu acceptes, et accepter est définitif.',
  rematch: 'Revanche',
  cancelLink: 'Annuler le lien',
  see: 'Voir le duel',
  yourRun: 'Ta partie',
  watchOwn: 'Revoir ta partie',
  watchTheirs: 'Voir sa partie',
  ratingMove: 'Cote {before} → {after}',
  missingHint: 'Si ce duel est à toi, il apparaîtra ici à la prochaine synchro.',
};

export const DUEL_STAMPS = {
  open: 'ouvert',
  'to-play': 'à toi',
  waiting: 'en attente',
  won: 'gagné',
  lost: 'perdu',
  drawn: 'égalité',
  unconfirmed: 'à confirmer',
  unsent: 'à envoyer',
  late: 'hors délai',
  refused: 'non envoyé',
  cancelling: 'annulation',
  declined: 'refusé',
  expired: 'expiré',
  cancelled: 'annulé',
};

export const DUEL_VERDICTS = {
  open: 'Tu oses ?',
  toPlay: 'À toi',
  sealed: 'Scellé',
  theirTurn: 'À son tour',
  blind: 'Joué à l’aveugle',
  won: 'Gagné !',
  lost: 'Perdu',
  drawn: 'Égalité',
  higher: 'Tu as fait mieux',
  lower: 'Tu as fait moins',
  level: 'Même score',
  unsent: 'Non envoyé',
  late: 'Échéance passée',
  declined: 'Refusé',
  expired: 'Temps écoulé',
  cancelled: 'Annulé',
  voided: 'Résultat annulé',
};

export const DUEL_EXPLANATIONS = {
  toAnswer: 'Il expire {when}.',
  toPlay: 'Joue avant l’échéance, {when}, sinon tu perds.',
  toOpenWith: 'Ton essai reste à jouer. Si l’adversaire accepte et joue, et pas toi, tu perds.',
  sealedUnsynced: 'Ton score est enregistré. Le duel partira à la prochaine synchro.',
  sealed: 'Scellé jusqu’à ce que l’adversaire accepte. Il expire {when}.',
  sealedLink: 'Scellé jusqu’à ce qu’un ami accepte. Il expire {when}.',
  attemptUnsynced: 'Ton score est enregistré et partira à la prochaine synchro.',
  theirTurn: 'Son essai n’est pas arrivé. S’il manque encore à l’échéance, {when}, l’adversaire perd.',
  blind:
    'Ton score est enregistré. La prochaine synchro l’enverra, et montrera celui de l’adversaire si son essai est joué.',
  overdue: 'L’échéance est passée. Le serveur donnera le résultat.',
  refused: 'Le serveur a refusé d’ouvrir ce duel. Continue : tu pourras choisir un adversaire ensuite.',
  aheadBy: '{lead} d’avance.',
  behindBy: '{gap} de retard.',
  replaced:
    'Ton essai à {score} sur un autre appareil est arrivé en premier. Ton score de {here} ici ne compte pas.',
  youDeclined: 'Tu l’as refusé.',
  theyDeclined: 'L’adversaire a refusé. Les cotes ne bougent pas.',
  expired: 'L’échéance est passée sans rien pour vous départager. Les cotes ne bougent pas.',
  withdrawn: 'Le lien a été annulé.',
  accountDeleted: 'L’adversaire a supprimé son compte. Les cotes ne bougent pas.',
  calledOffByHost: 'L’hôte l’a annulé. Les cotes ne bougent pas.',
  voided: 'L’hôte a annulé son résultat, et tout effet sur les cotes.',
};

export const UNRATED_REASONS = {
  relaxed: 'Duel tranquille : chacun peut jouer à 70 % de la vitesse, et il est amical.',
  link: 'Amical, comme tout duel par lien.',
  played_first: 'Amical, car l’adversaire a été choisi après l’essai.',
  asked: 'Un duel amical.',
  daily_limit: {
    one: 'Amical : entre deux joueurs, seul {count} duel par jour compte, le premier.',
    other: 'Amical : entre deux joueurs, seuls les {count} premiers duels du jour comptent.',
  },
};

export const DUEL_LINK = {
  unsynced: 'Son lien et son code seront ici à la prochaine synchro.',
  terms: 'Le premier ami qui le récupère joue le même labyrinthe, une seule fois.',
  dare: 'Affronte-moi dans Chomp Duel : un labyrinthe inédit, trois minutes, un essai chacun. {link}',
  duelsYou: '{name} veut un duel',
  offer:
    'Trois minutes de Rush dans un labyrinthe inédit, un essai chacun. Le meilleur score gagne. Le sien reste scellé jusqu’à ce que tu acceptes.',
  warmUp: 'S’échauffer en Rush',
  needsName: 'Pour jouer le duel, il te faut un pseudo.',
  final: 'Accepter est définitif, et lance ton seul essai.',
};

export const DUEL_PLAY = {
  anyone: 'Un ami',
  setTheScore: 'Un seul essai. Place la barre.',
  playBlind: 'Un seul essai, à l’aveugle.',
  beatTheScore: 'Un seul essai. Dépasse {score} pour gagner.',
  barSealed: 'Fixe le score à battre',
  barBlind: 'Son score est inconnu',
  barMoot: 'Partie sans enjeu',
  barToBeat: 'Dépasse {score}',
  inTheLead: 'Tu mènes !',
  givingUp: 'C’est ton seul essai. Si tu abandonnes, il s’arrête à {score}.',
  givingUpLoses: 'C’est ton seul essai. Tu as {gap} de retard : si tu abandonnes, tu perds le duel.',
  playedMeanwhile: 'Ton essai est arrivé d’un autre appareil : cette partie ne compte pas pour le duel.',
  saving: '{terms} · Enregistrement…',
  saved: '{terms} · Enregistré',
  overMeanwhile: 'Ce duel est terminé : cette partie ne compte pas pour lui.',
};

export const DUEL_NEWS = {
  wanted: '{name} veut un duel',
  duel_received: '{name} t’a proposé un duel',
  duel_accepted: '{name} a accepté ton duel',
  duel_declined: '{name} a refusé ton duel',
  duel_cancelled: 'Ton duel contre {name} a été annulé',
  duel_expired: 'Ton duel contre {name} a expiré',
  duel_reminder: 'Le temps pressait pour ton duel contre {name}',
  duel_settled: 'Ton duel contre {name} est réglé',
  won: 'Tu as gagné ton duel contre {name}',
  lost: '{name} a gagné votre duel',
  drawn: 'Égalité dans ton duel contre {name}',
  linkExpired: 'Personne n’a récupéré ton duel',
  link: 'Ton duel par lien',
};

export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'Menu principal',
  play: 'Jouer',
  challenges: 'Défis',
  notifications: 'Notifications',
  leagues: 'Ligues',
  profile: 'Profil',
  smallGames: 'Mini-jeux',
  settings: 'Réglages',
  noConnection: 'Pas de connexion',
  pageNotKept: 'Cette page n’est pas encore sur ton appareil.',
  tryAgain: 'Réessayer',
};

export const GAME_OVER = {
  newBest: 'Nouveau record',
  backToLeague: 'Retour à la ligue',
  backToDuel: 'Retour au duel',
  backToChallenge: 'Retour au défi',
  watchReplay: 'Voir le replay',
  shareResult: 'Partager',
  dailyResult: {
    one: 'Chomp Duel · Du jour · {date}\n🏮 {score} points, niveau {level}\n🔥 Série de {count} jour\n{link}',
    other:
      'Chomp Duel · Du jour · {date}\n🏮 {score} points, niveau {level}\n🔥 Série de {count} jours\n{link}',
  },
};

export const RUN_FIGURES = {
  dots: 'Billes',
  ghosts: 'Fantômes',
  bestChain: 'Combo max',
  halves: 'Moitiés',
  time: 'Temps',
};

export const GOALS = {
  catchRival: 'Objectif : rattraper {name}',
  matchBest: 'Objectif : ton record, {best}',
  clearMaze: 'Objectif : vider le labyrinthe',
  reach: 'Objectif : {score}',
  toGo: 'Encore {gap}',
  dotsToGo: { one: 'Encore {count} bille', other: 'Encore {count} billes' },
};

export const GAME_SETTINGS = {
  vibration: 'Vibration',
  on: 'Oui',
  off: 'Non',
  keys: 'Touches',
  resetKeys: 'Réinitialiser',
  keyLabels: ['Touche haut', 'Touche gauche', 'Touche bas', 'Touche droite'],
  pressKey: 'Appuie sur la touche pour « {direction} », ou sur Échap pour ne rien changer.',
  keyHasJob: 'La touche {key} est déjà prise.',
  keyCannotSteer: 'La touche {key} ne peut pas diriger : elle sert aux raccourcis du navigateur.',
  keyIsSet: '{direction} : c’est maintenant {key}.',
  keysAreReset: 'Les touches sont réinitialisées.',
  alwaysWork: 'Les flèches et la manette marchent toujours. Espace met en pause.',
};

export const GAUGES = {
  time: 'Temps',
  times: '×{multiplier}',
  multiplier: 'Multiplicateur {multiplier}',
  chain: 'Combo {chain}',
  bonus: '+{points}',
};

export const GAUGE_NEWS = {
  minuteLeft: 'Plus qu’une minute.',
  secondsLeft: { one: 'Plus que {count} seconde.', other: 'Plus que {count} secondes.' },
  raised: 'Multiplicateur {multiplier}.',
  caught: 'Un fantôme t’attrape. Le multiplicateur retombe à 1.',
  refilled: { left: 'Nouvelles billes à gauche.', right: 'Nouvelles billes à droite.' },
  chain: 'Combo de {chain}.',
};

export const GHOST_NAMES = {
  lantern: ['Blinky', 'Pinky', 'Inky', 'Clyde'],
  gator: ['Taureau', 'Lièvre', 'Requin', 'Limier'],
};

export const HOST_NOTICES = {
  renamed: 'L’hôte a changé ton pseudo',
  renamedHint: 'Connecte-toi avec le pseudo {name}.',
  nameCleared: 'L’hôte a effacé ton nom affiché',
  nameClearedHint: 'Tu peux en choisir un autre dans les réglages.',
  runRemoved: 'L’hôte a retiré une de tes parties',
  runRemovedHint: 'Elle quitte les classements, et ses gains sont annulés.',
  attemptRemoved: 'L’hôte a retiré ton essai : il ne compte pas.',
};

export const INSTALL = {
  install: 'Installer',
  how: 'Comment installer',
  title: 'Ajoute le jeu à ton écran d’accueil',
  why: 'Il s’ouvre aussitôt, en plein écran, et marche sans réseau.',
  needsHttps: 'Les navigateurs n’installent que depuis une adresse HTTPS. Demandes-en une à ton hôte.',
  apple: 'iPhone et iPad',
  appleSteps: 'Dans Safari, touche {shareIcon} Partager, puis « Sur l’écran d’accueil ».',
  syncFirst: 'L’appli y démarre sans données. Pour y retrouver tes parties, attends d’abord leur synchro.',
  signInFirst:
    'L’appli y démarre sans données. Pour y retrouver tes parties, mets-les d’abord sur un compte.',
  adoptFirst: 'L’appli y démarre sans données. Tes parties d’invité ne suivraient pas.',
  bringRuns: { one: 'Emporter {count} partie d’invité', other: 'Emporter {count} parties d’invité' },
  opensSignedOut: 'Si l’appli s’ouvre déconnectée',
  elsewhere: 'Ailleurs',
  otherSteps: 'Cherche « Installer » dans le menu du navigateur.',
};

export const INVITATION = {
  unsynced: 'Enregistrée, avec une mise de {stake}. Son lien et son code seront ici à la prochaine synchro.',
  terms: 'Le premier ami qui la récupère joue pour {stake}.',
  qrCode: 'Code QR du lien',
  shareLink: 'Partager le lien',
  dare: 'J’ai marqué {stake} dans Chomp Duel. Tu peux en faire autant ? {link}',
  codeHint: 'Saisis le code du duel, du défi ou de la ligue d’un ami, ou colle son lien.',
  code: 'Code',
  find: 'Chercher',
  codeRule: 'Un code compte {length} lettres et chiffres.',
  challengesYou: '{name} te défie',
  offer: 'Égale ce score en mode {mode} et les points sont à toi. Sinon, c’est toi qui les paies.',
  race: 'Course sans mise',
  needsName: 'Pour jouer la mise, il te faut un pseudo.',
  claim: 'Récupérer pour plus tard',
  nothingToShow: 'Aucun défi à afficher',
  claimPending: 'Ta demande n’a pas encore atteint le serveur. Cet appareil continue d’essayer.',
  malformed:
    'Ce code est incorrect : il doit compter {length} lettres et chiffres. Le lien a peut-être été coupé.',
  signInToFind:
    'Si tu as récupéré cette invitation, connecte-toi pour la retrouver. Sinon, vérifie le code ou demande un nouveau lien à ton ami.',
  unavailable: 'Ce code est incorrect, ou son invitation a été utilisée, retirée ou a expiré.',
};

export const LANGUAGE = {
  tag: 'fr',
  name: 'Français',
  direction: 'ltr',
};

export const LEADERBOARDS = {
  boards: 'Classements',
  points: 'Points',
  rating: 'Cote',
  provisional: 'Provisoire',
  ratingRule: {
    one: 'On entre dans ce classement après {count} duel coté.',
    other: 'On entre dans ce classement après {count} duels cotés.',
  },
  pointsRule: 'On entre dans ce classement dès son premier défi réglé.',
  watch: '{score} : voir la partie de {name}',
  yesterday: 'Voir hier',
  today: 'Voir aujourd’hui',
  turns: 'Nouveau labyrinthe à {time} chez toi, {when}.',
  empty: 'La première place est libre',
  emptyHint: 'Personne dans ce classement pour l’instant.',
  you: '{username} (toi)',
};

export const LEAGUE = {
  views: 'Vues de la ligue',
  rounds: 'Manches',
  table: 'Tableau',
  seasons: 'Saisons',
  members: 'Membres',
  progress: 'Saison {season} · Jour {day} sur {days}',
  unknown: 'Aucune ligue à afficher',
  unknownHint: 'Seuls ses membres voient une ligue.',
  yourLeagues: 'Tes ligues',
  unsynced: 'Enregistrée. Son lien et sa première manche seront ici à la prochaine synchro.',
};

export const DAY = {
  earlier: 'Jour précédent',
  later: 'Jour suivant',
  today: 'Aujourd’hui',
  terms: 'Trois minutes, un seul essai. Les scores restent scellés tant que tu n’as pas joué.',
  playedSoFar: { one: '{count} membre a joué', other: '{count} membres ont joué' },
  next: 'La prochaine manche ouvre {when}.',
  paused: 'Ta manche est en pause. Finis-la avant sa clôture {when}.',
  resume: 'Reprendre ta manche',
  notHere: 'Cette manche n’est pas sur ton appareil. Si elle existe, elle arrivera à la prochaine synchro.',
  sealed: 'Tu n’as pas joué ce jour-là. Les scores seront dévoilés {when}.',
  sealedUntilSync: 'Tu n’as pas joué ce jour-là. Les scores arriveront à la prochaine synchro.',
  missed: 'Tu n’as pas joué ce jour-là.',
  nobody: 'Personne n’a joué ce jour-là.',
  yourScore: 'Ton score',
  send: 'L’envoyer',
  mayChange: 'Les points peuvent changer jusqu’à la clôture de la manche, {when}.',
  results: 'Résultats',
  points: { one: '{points} pt', other: '{points} pts' },
  more: 'Détails du résultat de {name}',
  watch: 'Regarder',
  race: 'Faire la course',
  practise: 'S’entraîner',
  share: 'Partager ma journée',
  shared: '{league} · Chomp Duel\nSaison {season}, jour {day} sur {days}\n{story}\nÀ toi : {link}',
  reactTo: 'Réagir au résultat de {name}',
  reacted: {
    one: '{reaction}, de la part de {count} membre',
    other: '{reaction}, de la part de {count} membres',
  },
  tooManyReactions: {
    one: 'Tu peux réagir à {count} résultat par manche. Retire d’abord une réaction.',
    other: 'Tu peux réagir à {count} résultats par manche. Retire d’abord une réaction.',
  },
};

export const REACTION_NAMES = {
  clap: 'Bien joué',
  fire: 'En feu',
  wow: 'Waouh',
  laugh: 'Ha ha',
  ouch: 'Aïe',
};

export const TABLE = {
  caption: 'Saison {season}',
  rank: 'Rang',
  player: 'Joueur',
  total: 'Pts',
  day: 'Jour {day}',
  up: { one: 'Gagne {count} place', other: 'Gagne {count} places' },
  down: { one: 'Perd {count} place', other: 'Perd {count} places' },
  dropped: '{points}, hors total',
  blank: 'Non joué ou scellé',
  key: {
    one: 'Sur {count} manche, les {counted} meilleures comptent et les autres sont barrées. Un point marque un jour non joué ou encore scellé.',
    other:
      'Sur {count} manches, les {counted} meilleures comptent et les autres sont barrées. Un point marque un jour non joué ou encore scellé.',
  },
  stale: 'Voici le tableau de la saison {season}. Le nouveau arrivera à la prochaine synchro.',
  scoring: 'Jouer rapporte 1 point, plus 1 par membre qui a fait moins ou n’a pas joué.',
  race: 'La course au titre',
  raceSummary: {
    one: 'Points jour par jour. Après {count} jour, {name} mène avec {points}.',
    other: 'Points jour par jour. Après {count} jours, {name} mène avec {points}.',
  },
  form: 'Ta forme',
  behind: { one: '{count} point de retard sur {name}', other: '{count} points de retard sur {name}' },
  ahead: { one: '{count} point d’avance sur {name}', other: '{count} points d’avance sur {name}' },
  level: 'À égalité avec {name}',
  rival: 'Ton plus proche adversaire',
  rising: 'Ta moyenne récente est de {average}, soit {change} de plus qu’avant.',
  steady: 'Ta moyenne récente est de {average}. Ton record récent est de {best}.',
  noRound: 'Joue une manche pour entrer au tableau.',
  firstRound: 'Tu as marqué {score}. Encore une manche, et tu verras ta tendance.',
  trendSummary: 'Tes scores, à partir du plus ancien : {scores}',
};

export const SEASONS = {
  season: 'Saison {season}',
  champion: 'Champion',
  mostImproved: 'Meilleure progression',
  nobody: 'Personne n’a joué cette saison.',
  none: 'Pas encore de champion',
  noneHint: 'Dernière manche de la première saison : {date}.',
  closing: 'Des scores tardifs peuvent encore changer la donne. Les trophées seront remis {when}.',
  closingUntilSync: 'Le tableau final et les trophées arriveront à la prochaine synchro.',
  uncontested: 'Il faut deux joueurs pour faire un champion.',
  notAwarded: 'Non décerné',
  wonBy: 'Victoire de {name}',
  past: 'Saisons passées',
  ended: 'La saison {season} est terminée',
  seePodium: 'Voir le podium',
};

export const MEMBERS = {
  invite: 'Invite tes amis',
  inviteHint: {
    one: 'Ce lien ou ce code suffit pour entrer, jusqu’à {count} membre.',
    other: 'Ce lien ou ce code suffit pour entrer, jusqu’à {count} membres.',
  },
  invitation: 'Rejoins {league} sur Chomp Duel : une manche par jour, un seul champion. {link}',
  renewing: 'Le nouveau lien sera ici à la prochaine synchro. D’ici là, l’ancien reste valable.',
  count: { one: '{count} membre', other: '{count} membres' },
  owner: 'Responsable',
  manage: 'Gérer {name}',
  handOver: 'Confier la ligue',
  handOverTitle: 'Confier la ligue à {name} ?',
  handOverText: 'Tu restes membre. Seul le nouveau responsable pourra te la rendre.',
  remove: 'Retirer',
  removeTitle: 'Retirer {name} ?',
  removeText: 'Ce membre quitte le tableau et ne pourra pas revenir par le lien actuel.',
  settings: 'Réglages',
  alerts: 'Alertes',
  rename: 'Renommer',
  renew: 'Changer le lien',
  renewTitle: 'Changer le lien ?',
  renewText: 'L’ancien lien et l’ancien code ne marcheront plus. Les membres restent.',
  close: 'Fermer la ligue',
  closeTitle: 'Fermer {league} ?',
  closeText: 'Son tableau et ses saisons disparaissent pour tous, à jamais. Chaque membre garde ses parties.',
  leave: 'Quitter la ligue',
  leaveTitle: 'Quitter {league} ?',
  leaveText: 'Tu quittes le tableau et gardes tes parties. Tu pourras revenir par son lien.',
  leaveAsOwner: 'Le membre le plus ancien devient responsable. Tu gardes tes parties.',
  leaveAsLast: 'Tu es son seul membre, donc elle ferme. Tu gardes tes parties.',
  relaxed: 'Les membres peuvent jouer au rythme tranquille.',
};

export const LEAGUES = {
  haveCode: 'Un code ?',
  pitchTitle: 'Un lien, une manche par jour, un champion',
  pitch:
    'Poste le lien de ta ligue dans une discussion. Chaque jour, les mêmes trois minutes pour tous, dans un nouveau labyrinthe.',
  standing: 'Rang {rank} sur {members}',
  unranked: { one: '{count} membre', other: '{count} membres' },
  unsynced: 'Synchro en attente',
  start: 'Créer une ligue',
  name: 'Nom de la ligue',
  season: 'Saison',
  seasonDays: { one: '{count} jour', other: '{count} jours' },
  allowRelaxed: 'Autoriser le rythme tranquille',
  zone: 'Chaque manche ouvre à minuit, {zone}.',
  create: 'Créer la ligue',
  full: {
    one: 'Tu es dans {count} ligue, c’est le maximum. Quittes-en une pour faire de la place.',
    other: 'Tu es dans {count} ligues, c’est le maximum. Quittes-en une pour faire de la place.',
  },
};

export const LEAGUE_INVITATION = {
  codeHint: 'Saisis le code d’une ligue, ou colle son lien.',
  invited: 'On t’invite dans une ligue',
  company: {
    one: 'Gérée par {owner}, avec {count} membre',
    other: 'Gérée par {owner}, avec {count} membres',
  },
  daily: 'Un nouveau labyrinthe par jour, trois minutes, un seul essai',
  fair: 'Mal jouer vaut toujours mieux que ne pas jouer',
  champion: 'Chaque saison couronne un champion',
  join: 'Rejoindre',
  needsName: 'Pour la rejoindre, il te faut un pseudo.',
  pending: 'Ta demande n’a pas encore atteint le serveur. Cet appareil continue d’essayer.',
  nothingToShow: 'Aucune ligue à afficher',
  unavailable: 'Ce code est incorrect, ou la ligue a fermé ou changé de lien. Demande-le à un membre.',
};

export const MODE_TITLES = {
  classic: 'Classique',
  rush: 'Rush',
  daily: 'Du jour',
  hunter: 'Chasseur',
  tour: 'Tournée',
  unknown: 'Mode plus récent',
};

export const NAMES = {
  deleted: '[supprimé]',
  both: '{displayName} ({handle})',
};

export const NOTIFICATIONS = {
  markAllRead: 'Tout marquer lu',
  markRead: 'Marquer lu',
  needsYou: 'À toi d’agir',
  happened: 'Ce qui s’est passé',
  empty: 'La nuit est calme',
  emptyHint: 'Les duels, les défis et les résultats arrivent ici.',
  received: '{name} t’a lancé un défi',
  accepted: '{name} relève le défi',
  declined: '{name} a dit non',
  cancelled: 'Défi annulé avec {name}',
  expired: 'Temps écoulé avec {name}',
  reminder: 'Le temps presse avec {name}',
  won: 'Tu as battu {name}',
  lost: '{name} a gagné contre toi',
  invitationExpired: 'Personne n’a récupéré ton invitation',
  invitation: 'Ton invitation',
};

export const PACE = {
  pace: 'Rythme',
  full: 'Normal',
  relaxed: 'Tranquille',
  relaxedGame: '{game} (tranquille)',
  meaning:
    'Tranquille, c’est 70 % de la vitesse. Les médailles comptent, mais pas de record, de classement ni de mise.',
  staysRelaxed: 'Cette partie est passée au rythme tranquille, et en garde la mention.',
  notInAttempt: 'Un essai se joue toujours à vitesse normale.',
  cannotStake:
    'Une partie tranquille ne peut être ni misée ni classée. Le rythme se change dans les réglages.',
  playedRelaxed: 'Partie jouée au rythme tranquille.',
};

export const PAGES = {
  signIn: 'Connexion',
  register: 'Inscription',
  profile: 'Profil',
  player: 'Joueur',
  notifications: 'Notifications',
  sent: 'Envoyés',
  received: 'Reçus',
  challenge: 'Défi',
  code: 'Saisir un code',
  invitation: 'Invitation',
  leagues: 'Ligues',
  league: 'Ligue',
  leaderboards: 'Classements',
  tour: 'La Tournée',
  smallGames: 'Mini-jeux',
  replay: 'Replay',
  watch: 'Voir l’ordi jouer',
  settings: 'Réglages',
  notFound: 'Introuvable',
  deadEnd: 'Cul-de-sac',
  noStall: 'Il n’y a pas de stand à cette adresse.',
  playAGame: 'Faire une partie',
  cancel: 'Annuler',
  tryAgain: 'Réessayer',
  showMore: 'Voir plus',
  lookingUp: 'Recherche…',
  nothingToShow: 'Rien à afficher',
  updated: 'Mis à jour {when}.',
  oldCopy: 'Copie enregistrée {when}.',
  offlineCopy: 'Hors ligne. Copie enregistrée {when}.',
  share: 'Partager',
  copyByHand: 'Ce navigateur refuse de partager ou de copier. Sélectionne le texte et copie-le toi-même.',
  copied: 'Copié',
  snore: 'z z z',
  puzzlement: '?',
};

export const PILOT_TITLES = {
  gator: 'Croco',
  lookahead: 'Stratège',
};

export const PLAY = {
  play: 'Jouer',
  duel: 'Duel',
  mode: 'Mode',
  watch: 'Voir l’ordi jouer',
  settingUp: 'Préparation de la partie…',
  maze: 'Le labyrinthe',
  pause: 'Pause',
  directions: ['Haut', 'Gauche', 'Bas', 'Droite'],
  swipe: 'Glisse',
  steerByTouch: 'Glisse n’importe où pour te diriger',
  steerByKeys: 'Dirige-toi avec les flèches. Espace : pause.',
  relaxed: 'Tranquille',
  ready: 'À vos marques',
  newBest: 'Nouveau record !',
  levelClear: 'Niveau {level} réussi !',
  extraLife: 'Vie bonus !',
  paused: 'En pause',
  resume: 'Reprendre',
  giveUp: 'Abandonner',
  sureToGiveUp: 'On arrête ?',
  gameOver: 'Partie terminée',
  timeUp: 'Temps écoulé',
  close: 'Fermer',
  saving: '{mode} · Niveau {level} · Enregistrement…',
  saved: '{mode} · Niveau {level} · Enregistré',
  playAgain: 'Rejouer',
};

export const WITHOUT_LEVELS = {
  saving: '{mode} · Enregistrement…',
  saved: '{mode} · Enregistré',
};

export const SCOREBOARD = {
  score: 'Score',
  best: 'Record {score}',
  level: 'Niveau {level}',
  stage: 'Étape {stage}',
  lives: { one: '{count} vie', other: '{count} vies' },
};

export const TAGLINES = {
  classic: 'Quatre fantômes. Trois vies.',
  rush: 'Trois minutes. Reste en vie.',
  daily: 'Un même labyrinthe pour tous.',
  hunter: 'Une vie. Un fantôme affamé.',
};

export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: {
    one: '{name} te défie pour {count} point',
    other: '{name} te défie pour {count} points',
  },
  invitationText: 'Marque {stake} dans le même labyrinthe pour rafler la mise. Joue dans ton navigateur.',
  duelTitle: '{name} veut un duel',
  duelText: 'Trois minutes dans un labyrinthe inédit, un essai chacun. Joue dans ton navigateur.',
  leagueTitle: 'Rejoins la ligue {league}',
  newLeagueText: '{name} a créé une ligue : une manche par jour, un seul champion. Joue dans ton navigateur.',
  leagueText: {
    one: '{name} et {count} autre membre y jouent une manche par jour. Joue dans ton navigateur.',
    other: '{name} et {count} autres membres y jouent une manche par jour. Joue dans ton navigateur.',
  },
  runTitle: '{name} a marqué {score}',
  relaxedRunTitle: '{name} a marqué {score} au rythme tranquille',
  runText: 'Regarde le replay, puis fais la course dans le même labyrinthe.',
};

export const PROFILE_SETTINGS = {
  title: 'Toi et les autres joueurs',
  displayName: 'Nom affiché',
  displayNameRule: {
    one: 'Facultatif. Jusqu’à {count} caractère, dans n’importe quelle écriture. Toujours affiché avec {handle}.',
    other:
      'Facultatif. Jusqu’à {count} caractères, dans n’importe quelle écriture. Toujours affiché avec {handle}.',
  },
  save: 'Enregistrer',
  saved: 'Enregistré.',
  queued: 'Enregistré. Les autres le verront à la prochaine synchro.',
  audience: 'Qui peut t’envoyer défis et duels',
  audienceHint:
    'Ce qui est en cours est maintenu. Tu peux encore défier les autres, et les liens marchent toujours.',
};

export const AUDIENCE_NAMES = {
  anyone: 'Tout le monde',
  known: 'Tes anciens adversaires et les membres de tes ligues',
  nobody: 'Personne',
};

export const PROFILE = {
  firstRating: 'Cote provisoire : aucun duel coté',
  provisionalAfter: {
    one: 'Cote provisoire, après {count} duel',
    other: 'Cote provisoire, après {count} duels',
  },
  ratingAfter: { one: 'Cote, après {count} duel', other: 'Cote, après {count} duels' },
  trophies: { one: '{count} trophée de ligue', other: '{count} trophées de ligue' },
  duel: 'Duel',
  challenge: 'Défier',
  needsAccount: 'Avec un compte, tu peux envoyer un duel ou un défi à ce joueur.',
  youBlocked: 'Tu as bloqué ce joueur.',
  stakes: 'Défis avec mise',
  points: 'Points',
  challengesSent: 'Envoyés',
  challengesWon: 'Gagnés',
  unconfirmed: 'Points inclus que le serveur doit encore confirmer : {points}.',
  guest: 'Invité',
  guestHint: 'Tes parties sont sur cet appareil. Un compte les met à l’abri et te permet de les miser.',
  chart: 'Évolution des points',
  chartSummary: {
    one: 'De {start} à {points} en {count} défi. Maximum {high}, minimum {low}.',
    other: 'De {start} à {points} en {count} défis. Maximum {high}, minimum {low}.',
  },
  ratingChart: 'Évolution de la cote',
  ratingChartSummary: 'De {start} à {rating}. Maximum {high}, minimum {low}.',
  chartRange: 'Max {high} · min {low}',
  chartEnd: 'Maintenant',
  bests: 'Records',
  noBest: '–',
  runs: 'Parties',
  noRuns: 'Chaque partie terminée est gardée ici, pour la revoir.',
  unsyncedRun: '{when} · sur cet appareil',
  setAsideRun: '{when} · n’a pas compté',
  addRuns: {
    one: 'Ajouter {count} partie de cet appareil',
    other: 'Ajouter {count} parties de cet appareil',
  },
  signOut: 'Se déconnecter',
  unsynced: {
    one: '{count} changement en attente de synchro',
    other: '{count} changements en attente de synchro',
  },
  unsyncedHint: 'Rien n’est perdu : tout reste sur cet appareil et partira à ta prochaine connexion ici.',
  signOutAnyway: 'Oui, me déconnecter',
};

export const OBSTACLES = {
  blocked: 'Ce joueur n’accepte ni tes défis ni tes duels.',
  takes_known_only:
    'Ce joueur n’accepte que les défis et duels de ses anciens adversaires et des membres de ses ligues.',
  takes_none: 'Ce joueur n’accepte ni défis ni duels.',
};

export const PUSH = {
  challenged: '{from} te défie',
  scoreToTake: {
    one: 'Marque {count} pour gagner {count} point.',
    other: 'Marque {count} pour gagner {count} points.',
  },
  challengeRunningOut: 'Le temps presse pour le défi de {from}',
  invitationRunningOut: 'Ton invitation expire bientôt',
  playOrForfeit: {
    one: 'Joue vite, ou tu perds {count} point par forfait.',
    other: 'Joue vite, ou tu perds {count} points par forfait.',
  },
  expiresSoon: {
    one: '{count} point en jeu. L’échéance approche.',
    other: '{count} points en jeu. L’échéance approche.',
  },
  won: {
    one: 'Tu as gagné {count} point contre {opponent}',
    other: 'Tu as gagné {count} points contre {opponent}',
  },
  lost: {
    one: 'Tu as perdu {count} point contre {opponent}',
    other: 'Tu as perdu {count} points contre {opponent}',
  },
  youScored: 'Tu as marqué {score}.',
  youForfeited: 'Tu as perdu par forfait.',
  theyScored: '{opponent} a marqué {score}.',
  theyForfeited: '{opponent} a perdu par forfait.',
  moreUpdates: { one: 'Et {count} autre notification.', other: 'Et {count} autres notifications.' },
};

export const PUSH_DUELS = {
  asked: '{opponent} veut un duel',
  ratedTerms: 'Un labyrinthe inédit, un essai chacun, pour la cote.',
  unratedTerms: 'Un labyrinthe inédit, un essai chacun, en amical.',
  runningOut: 'Le temps presse pour ton duel contre {opponent}',
  answerSoon: 'Accepte-le vite, ou il expirera.',
  playSoon: 'Joue vite ton essai, ou tu risques le forfait.',
  linkRunningOut: 'Le temps presse pour le lien de ton duel',
  unclaimed: 'Personne ne l’a récupéré. Il expire bientôt.',
  won: 'Tu as gagné ton duel contre {opponent}',
  lost: 'Tu as perdu ton duel contre {opponent}',
  drew: 'Égalité dans ton duel contre {opponent}',
  scores: 'Tu as marqué {mine} contre {theirs}.',
  scoresRated: 'Tu as marqué {mine} contre {theirs}. Ta cote est de {rating}.',
  youForfeited: 'Tu as perdu par forfait.',
  youForfeitedRated: 'Tu as perdu par forfait. Ta cote est de {rating}.',
  theyForfeited: 'Ton adversaire a perdu par forfait.',
  theyForfeitedRated: 'Ton adversaire a perdu par forfait. Ta cote est de {rating}.',
};

export const PUSH_LEAGUES = {
  roundIsOpen: '{league} : la manche du jour est ouverte',
  terms: 'Trois minutes dans un labyrinthe inédit, un seul essai.',
  champion: '{name} remporte la saison {number}.',
};

export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'Une alerte est arrivée pour un joueur qui n’est pas connecté ici.',
  unreadable: 'Cet appareil n’a pas pu ouvrir une alerte. Regarde tes notifications.',
};

export const REQUEST_REASONS = {
  signed_out: 'Connecte-toi d’abord.',
  wrong_account: 'Un autre compte est connecté sur cet appareil.',
  wrong_password: 'Pseudo ou mot de passe incorrect.',
  account_disabled: 'Ce compte a été désactivé.',
  account_renamed: 'L’hôte a renommé ce compte. Connecte-toi avec le pseudo {name}.',
  account_deleted: 'Ce compte a été supprimé.',
  already_registered:
    'Ta tentative précédente a inscrit {name} avec un autre mot de passe. Connecte-toi avec celui-là.',
  already_changed:
    'Ta tentative précédente a changé le mot de passe. Le bon est celui que tu as choisi alors.',
  registration_closed: 'Ce serveur n’accepte pas de nouveaux joueurs. Demande un compte à son hôte.',
  invitation_needed:
    'Ce serveur accepte les nouveaux joueurs sur invitation. Saisis ton code, ou mets l’appli à jour si elle n’a pas de champ pour ça.',
  private_server: 'Ce serveur est privé. Connecte-toi pour voir ses classements, ses joueurs et ses parties.',
  wrong_code: 'Ce code est incorrect, utilisé ou expiré, ou ne correspond pas à ce pseudo.',
  name_taken: 'Le pseudo {name} est déjà pris.',
  other_origin: 'Ce serveur n’accepte que les changements venant des pages de {origin}.',
  own_invitation: 'C’est ta propre invitation. Envoie-la à un ami.',
  own_duel_link: 'C’est ton propre duel. Envoie son lien à un ami.',
  run_received: 'On t’a déjà lancé un défi avec cette partie.',
  claim_full_pair: 'Tu as {max} défis et duels en attente de ce joueur. Réponds d’abord à l’un d’eux.',
  claim_full_receiver: 'Tu as {max} défis et duels en attente. Réponds d’abord à l’un d’eux.',
  unknown_push_service: 'Ce serveur n’envoie rien à ce service push.',
  no_such_address: 'Il n’y a rien à cette adresse.',
  no_such_board: 'Les classements sont rating, points, classic, rush et daily-<YYYY-MM-DD>.',
  no_such_code: 'Ce code est incorrect, utilisé ou expiré.',
  no_such_season: 'Cette saison passée n’existe pas dans cette ligue.',
  no_such_player: 'Aucun joueur ne porte ce nom.',
  nothing_to_report: 'Ce contenu n’est plus là : il n’y a rien à signaler.',
  no_such_run: 'Cette partie n’existe pas sur ce serveur.',
  body_too_large: 'Le corps de la requête est limité à {kibibytes} Kio.',
  too_many_mutations: 'Une synchro est limitée à {max} mutations.',
  too_many_names: 'Une requête peut porter sur {max} joueurs au plus.',
  server_failed: 'Le serveur n’y est pas arrivé. Réessaie plus tard.',
};

export const WAIT_REASONS = {
  server_busy: {
    one: 'Le serveur est occupé. Réessaie dans {count} minute.',
    other: 'Le serveur est occupé. Réessaie dans {count} minutes.',
  },
  too_many_accounts: {
    one: 'Trop de nouveaux comptes. Réessaie dans {count} minute.',
    other: 'Trop de nouveaux comptes. Réessaie dans {count} minutes.',
  },
  too_many_changes: {
    one: 'Trop de changements à la fois. Réessaie dans {count} minute.',
    other: 'Trop de changements à la fois. Réessaie dans {count} minutes.',
  },
  too_many_codes: {
    one: 'Trop de codes incorrects. Réessaie dans {count} minute.',
    other: 'Trop de codes incorrects. Réessaie dans {count} minutes.',
  },
  too_many_reports: {
    one: 'Trop de signalements. Réessaie dans {count} minute.',
    other: 'Trop de signalements. Réessaie dans {count} minutes.',
  },
  too_many_passwords: {
    one: 'Trop de mots de passe incorrects. Réessaie dans {count} minute.',
    other: 'Trop de mots de passe incorrects. Réessaie dans {count} minutes.',
  },
};

export const FORM_REASONS = {
  json_required: 'Envoie du JSON, avec "Content-Type: application/json".',
  not_json: 'Le corps de la requête n’est pas du JSON valide.',
  not_object: 'Un objet JSON était attendu.',
  field_missing: 'Il manque "{field}".',
  field_type: '"{field}" doit être de type {type}.',
  field_invalid: '"{field}" n’est pas valide.',
  bad_id: 'Un id compte 32 chiffres hexadécimaux en minuscules.',
  bad_username: 'Un pseudo compte 3 à 20 lettres sans accent, chiffres ou tirets bas.',
  bad_password: 'Un mot de passe compte {min} à {max} caractères.',
  name_blank: 'Un nom doit avoir au moins un caractère visible.',
  name_too_long: 'Ce nom est limité à {max} caractères.',
  name_has_controls:
    'Un nom ne peut contenir ni saut de ligne, ni caractère de contrôle, ni caractère qui change le sens d’écriture. Si tu l’as collé, essaie de le taper.',
  name_piled_up: 'Ce nom empile trop de signes sur un même caractère.',
  bad_key_length: 'Il faut {bytes} octets en base64url.',
  bad_push_key: 'keys.p256dh n’est pas une clé P-256.',
  mutation_without_id: 'Une mutation est un objet avec un "id" de 32 chiffres hexadécimaux en minuscules.',
  mutation_without_type: 'Une mutation doit avoir un "type".',
  too_many_notifications: 'Une mutation marque {max} notifications au plus.',
};

export const MUTATION_REASONS = {
  unknown_name: 'Aucun joueur ne s’appelle {name}.',
  impossible_name:
    'Aucun joueur ne porte ce nom. Un pseudo compte 3 à 20 lettres sans accent, chiffres ou tirets bas.',
  former_player: '{name} ne joue plus ici.',
  self_block: 'Tu ne peux pas te bloquer toi-même.',
  run_id_taken: 'Une autre partie a déjà cet id.',
  run_removed: 'L’hôte a retiré cette partie.',
  attempt_of_another: 'Cet id est réservé à l’essai d’un autre joueur.',
  attempt_relaxed: 'Un essai doit se jouer à vitesse normale.',
  attempt_elsewhere: 'Un essai doit se jouer avec les règles et dans le labyrinthe prévus.',
  not_your_run: 'Le serveur ne trouve pas cette partie parmi les tiennes.',
  challenge_id_taken: 'Un autre défi ou duel a déjà cet id.',
  self_challenge: 'Tu ne peux pas te défier toi-même.',
  stage_stake: 'Une partie de la Tournée ne peut pas être misée.',
  relaxed_stake: 'Une partie au rythme tranquille ne peut pas être misée.',
  sealed_stake:
    'Cette partie est scellée pour un duel ou une manche. Impossible de la miser tant que les autres ne peuvent pas la voir.',
  zero_stake: 'Avec un score de 0, il n’y a rien à miser.',
  stake_mismatch:
    'Cet essai a d’abord été joué sur un autre appareil : impossible de miser ta partie à {stake}.',
  blocked: 'Ce joueur n’accepte pas tes défis.',
  takes_known_only:
    'Ce joueur n’accepte que les défis et duels de ses anciens adversaires et des membres de ses ligues.',
  takes_none: 'Ce joueur n’accepte ni défis ni duels.',
  already_sent: 'Tu as déjà envoyé cette partie à ce joueur.',
  send_full_pair:
    'Ce joueur a {max} défis et duels de ta part en attente. Attends qu’il réponde à l’un d’eux.',
  send_full_receiver: 'Ce joueur a {max} défis et duels en attente. Attends qu’il réponde à l’un d’eux.',
  not_your_challenge: 'Le serveur ne trouve pas ce défi parmi les tiens.',
  cannot_accept: 'Seul le destinataire peut accepter un défi.',
  cannot_decline: 'Seul le destinataire peut refuser un défi, et seulement avant de l’accepter.',
  cannot_cancel: 'Seule une invitation que personne n’a récupérée peut être annulée, par son auteur.',
  challenge_settled: 'Ce défi est déjà terminé : il a été réglé.',
  challenge_declined: 'Ce défi est déjà terminé : il a été refusé.',
  challenge_expired: 'Ce défi est déjà terminé : il a expiré.',
  challenge_cancelled: 'Ce défi est déjà terminé : il a été annulé.',
  self_duel: 'Tu ne peux pas t’affronter toi-même.',
  duel_blocked: 'Ce joueur n’accepte pas tes duels.',
  duel_id_taken: 'Un autre duel ou défi a déjà cet id.',
  attempt_id_taken: 'Un autre essai ou une autre partie a déjà cet id.',
  duel_run_staked: 'Tu as envoyé cette partie en défi : impossible de la sceller pour un duel.',
  not_your_duel: 'Le serveur ne trouve pas ce duel parmi les tiens.',
  duel_cannot_accept: 'Seul le destinataire peut accepter un duel.',
  duel_cannot_decline: 'Seul le destinataire peut refuser un duel, et seulement avant de l’accepter.',
  duel_cannot_cancel: 'Seul son auteur peut annuler un duel, tant que personne n’a récupéré son lien.',
  duel_settled: 'Ce duel est déjà terminé : il a été réglé.',
  duel_declined: 'Ce duel est déjà terminé : il a été refusé.',
  duel_expired: 'Ce duel est déjà terminé : il a expiré.',
  duel_cancelled: 'Ce duel est déjà terminé : il a été annulé.',
  not_your_league: 'Tu n’es pas membre de cette ligue.',
  league_id_taken: 'Une autre ligue a déjà cet id.',
  league_full: 'Cette ligue est complète. Elle est limitée à {max} membres.',
  too_many_leagues: 'Tu peux être dans {max} ligues au plus. Quittes-en une d’abord.',
  owner_only: 'Seul le responsable de la ligue peut faire ça.',
  not_a_member: 'Ce joueur n’est pas membre de la ligue.',
  self_removal: 'Tu ne peux pas te retirer toi-même. Quitte plutôt la ligue.',
  no_such_result: 'Impossible de réagir : ce résultat n’existe pas.',
  reaction_blocked: 'Tu ne peux pas réagir aux résultats de ce joueur.',
  too_many_reactions: 'Tu peux réagir à {max} résultats au plus par manche.',
  newer_mutation: 'Le serveur doit être mis à jour pour accepter ce changement.',
  newer_run: 'Le serveur doit être mis à jour pour vérifier les règles ou le labyrinthe de cette partie.',
  held_back: 'En attente d’un changement précédent.',
  allowance_spent:
    'Le serveur a reçu tout ce qu’il accepte d’un joueur en un jour. Le reste est à l’abri sur cet appareil et partira après minuit UTC.',
  not_saved: 'Le serveur n’a pas pu l’enregistrer. Un nouvel envoi suivra.',
};

export const RECOVERY = {
  code: 'Code de secours',
  fresh:
    'Ton code de secours te rouvre ton compte si tu oublies ton mot de passe. Il ne s’affiche qu’une fois.',
  copy: 'Copier',
  save: 'Enregistrer',
  done: 'OK',
  file: 'Code de secours Chomp Duel\n\nPseudo : {username}\nCode de secours : {code}\n\nSi tu oublies ton mot de passe, utilise-le sur {link}\nIl ne sert qu’une fois. Quiconque l’a peut prendre ton compte.\n',
  offer: 'Garde un code de secours, en cas d’oubli du mot de passe.',
  takeOffer: 'Obtenir',
  about: 'Un code de secours permet de changer un mot de passe oublié.',
  madeOn: 'Le tien date du {date}. Un nouveau code le remplace.',
  none: 'Tu n’en as pas encore.',
  make: 'Créer un code',
  makeUnanswered:
    'Pas de réponse : ton dernier code ne marche peut-être plus. Réessaie pour obtenir le nouveau.',
  forgot: 'Mot de passe oublié ?',
  title: 'Retrouve ton compte',
  hint: 'Utilise ton code de secours, ou un code de réinitialisation donné par l’hôte. Tes autres appareils seront déconnectés.',
  recover: 'Valider',
  recoverUnanswered: 'Pas de réponse. Réessaie sur cet appareil : ton code y marchera encore.',
  askHost: 'Pas de code ? L’hôte de ce serveur peut te donner un code de réinitialisation.',
  contact: 'Pour joindre l’hôte : {contact}',
};

export const REFUSED_CHANGES = {
  run: 'Ta partie à {score} n’a pas atteint le serveur',
  runSetAside: 'Ta partie à {score} n’a pas compté',
  invitation: 'Ton invitation n’a pas été envoyée',
  challenge: 'Ton défi à {name} n’a pas été envoyé',
  accept: 'Tu n’as pas pu accepter le défi de {name} à {stake}',
  decline: 'Tu n’as pas pu refuser le défi de {name} à {stake}',
  answer: 'Ta réponse à un défi n’a pas compté',
  claimedFirst: '{name} a récupéré ton invitation avant son annulation',
  cancel: 'Ton invitation n’a pas pu être annulée',
  duel: 'Ton duel contre {name} n’a pas été ouvert',
  duelLink: 'Ton duel par lien n’a pas été ouvert',
  acceptDuel: 'Tu n’as pas pu accepter le duel de {name}',
  declineDuel: 'Tu n’as pas pu refuser le duel de {name}',
  answerDuel: 'Ta réponse à un duel n’a pas compté',
  duelClaimedFirst: '{name} a récupéré ton duel avant l’annulation du lien',
  cancelDuel: 'Le lien de ton duel n’a pas pu être annulé',
  markRead: 'Tes notifications n’ont pas été marquées comme lues',
  block: 'Impossible de bloquer {name}',
  unblock: 'Impossible de débloquer {name}',
  profile: 'Un changement de ton profil n’a pas été enregistré',
  createLeague: 'La ligue {league} n’a pas été créée',
  leaveLeague: 'Tu n’as pas pu quitter la ligue',
  muteLeague: 'Les alertes de la ligue n’ont pas été modifiées',
  react: 'Ta réaction au résultat de {name} n’a pas été envoyée',
  renameLeague: 'La ligue n’a pas été renommée en {league}',
  renewLeague: 'Le lien de la ligue n’a pas été changé',
  removeMember: 'Impossible de retirer {name} de la ligue',
  transferLeague: 'La ligue n’a pas été confiée à {name}',
  closeLeague: 'La ligue n’a pas été fermée',
  newer: 'Un changement venu d’une version plus récente de l’appli n’a pas abouti',
  playedElsewhere:
    'Cet essai a d’abord été joué sur un autre appareil. Ta partie reste ici, à revoir et à enregistrer.',
  challengeStands: 'C’est un défi comme un autre : impossible de le retirer.',
  watch: 'Revoir ta partie',
  seeChallenge: 'Voir le défi',
};

export const REPLAY = {
  title: 'Replay',
  noRun: 'Aucune partie à afficher',
  yourRun: 'Ton score de {score} · {mode}',
  theirRun: '{name} a marqué {score} · {mode}',
  race: 'Faire la course',
  needsUpdate: 'Mets l’appli à jour pour jouer : cette partie est plus récente que ta version.',
  saveFile: 'Télécharger',
  shareLink: 'Partager le lien',
  openFile: 'Ouvrir un fichier de partie',
  badFile: 'Impossible d’ouvrir {file}. {reason}',
  scoreHolds: 'Son score de {score} est valide.',
  picture: 'Le replay',
  play: 'Lecture',
  pause: 'Pause',
  position: 'Position',
  timeOf: '{time} sur {length}',
  speed: 'Vitesse {speed}×',
  times: '{speed}×',
};

export const REPORT = {
  name: 'Signaler ce nom',
  league: 'Signaler cette ligue',
  run: 'Signaler cette partie',
  privacy: 'Seul l’hôte voit ton signalement, avec ton nom.',
  offensive: 'C’est offensant',
  impersonation: 'C’est une usurpation d’identité',
  spam: 'C’est du spam ou de la pub',
  cheating: 'Ça ressemble à de la triche',
  sent: 'Signalé à l’hôte. Merci.',
};

export const RESULTS = {
  won: { one: 'Tu as gagné {count} point', other: 'Tu as gagné {count} points' },
  lost: { one: 'Tu as perdu {count} point', other: 'Tu as perdu {count} points' },
  matched: 'Tu as égalé la mise',
  fellShort: 'Ça n’a pas suffi',
  unsent: 'Non envoyé',
  late: 'Échéance passée',
  settledElsewhere: 'Réglé ailleurs',
  tooLate: 'Trop tard',
  calledOff: 'Annulé',
  ifConfirmed: 'si confirmé',
};

export const STAMPS = {
  open: 'ouvert',
  accepted: 'accepté',
  won: 'réglé, gagné',
  lost: 'réglé, perdu',
  unconfirmed: 'à confirmer',
  unsent: 'à envoyer',
  late: 'hors délai',
  cancelling: 'annulation',
  declined: 'refusé',
  expired: 'expiré',
  cancelled: 'annulé',
};

export const EXPLANATIONS = {
  deadline: 'Échéance {when}.',
  overdue: 'L’échéance est passée : un essai arrivera sans doute trop tard pour compter.',
  begunElsewhere: 'Cet essai a été commencé sur un autre appareil. Seul le premier arrivé compte.',
  unconfirmed: 'Tu as marqué {score}. Ça comptera une fois confirmé par le serveur.',
  unsent: 'Ton essai à {score} n’a pas été envoyé. Il ne compte que s’il arrive avant l’échéance.',
  late: 'Tu as marqué {score}, mais l’échéance est passée. Le serveur dira si ça compte.',
  playedElsewhere:
    'Cet essai a d’abord été joué sur un autre appareil. Ton score de {score} ici ne compte pas.',
  cancelling: 'Le lien marche jusqu’à ta prochaine synchro.',
  youScored: 'Tu as marqué {score}.',
  theyScored: 'L’adversaire a marqué {score}.',
  settledElsewhere:
    'Il a été réglé sur un autre appareil, où tu as marqué {score}. Ton score de {here} ici ne compte pas.',
  declinedElsewhere: 'Il a été refusé sur un autre appareil : ton essai à {score} ne compte pas.',
  tooLate: 'Ton essai à {score} est arrivé trop tard.',
  neverSent: 'Ton essai à {score} n’a pas été envoyé à temps.',
  youForfeited: 'Aucun essai de ta part n’est arrivé à temps : forfait.',
  theyForfeited: 'Aucun essai de sa part n’est arrivé à temps : forfait.',
  theyLeft: 'L’adversaire a supprimé son compte : forfait.',
  accountDeleted: 'L’adversaire a supprimé son compte : les points ne bougent pas.',
  calledOffByHost: 'L’hôte a annulé ce défi : ni gain ni perte.',
  voided: 'L’hôte a annulé le résultat : ni gain ni perte.',
  unanswered: 'Aucune réponse n’est arrivée à temps.',
};

export const RIVALRY = {
  title: 'Face-à-face avec {name}',
  none: 'Pas encore de résultat entre vous.',
  duels: 'Duels',
  challenges: 'Défis',
  wins: 'Victoires',
  losses: 'Défaites',
  draws: 'Égalités',
  balance: 'Solde',
};

export const ROUND = {
  play: 'Jouer la manche du jour',
  toPlay: 'Manches du jour',
  ends: 'La manche du jour se termine {when}.',
  offer: '{league} · fin {when}',
  title: '{league} · {date}',
  intro: 'Trois minutes, un seul essai',
  givingUp: 'C’est ton seul essai du jour. Si tu abandonnes, ton score sera de {score}.',
  played: 'Manche jouée',
  seeResults: 'Résultats du jour',
  seeLeague: 'Voir la ligue',
  pendingJoin: 'Tu n’as pas encore rejoint la ligue.',
  yourLeagues: 'Tes ligues',
  opens: 'Une manche se joue le jour même. Celle-ci ouvre {when}.',
  playedMeanwhile: 'Cette manche a été jouée sur un autre appareil. C’est ce score-là qui compte.',
  overMeanwhile: 'Cette manche est close : cette partie ne comptera pas dans la ligue.',
  practiseMaze: 'S’entraîner ici',
  practice: 'Entraînement. Ça ne compte pas dans la ligue.',
};

export const ROUND_NEWS = {
  first: 'Personne n’a joué cette manche avant toi.',
  soFar: {
    one: 'Rang {rank} sur {played} pour l’instant · {count} point',
    other: 'Rang {rank} sur {played} pour l’instant · {count} points',
  },
  final: {
    one: 'Rang {rank} sur {played} · {count} point',
    other: 'Rang {rank} sur {played} · {count} points',
  },
  waiting: 'Les résultats du jour s’afficheront après la synchro de ton score.',
  overdue: 'La manche s’est terminée avant la synchro de ton score : il risque de ne pas compter.',
  unsent: 'Ton score n’a pas été envoyé. Il ne compte que s’il arrive avant la clôture de la manche.',
  uncounted:
    'Ton score n’a pas compté. Il est arrivé après la clôture de la manche, ou quand tu n’étais pas membre.',
  elsewhere: 'Tu as d’abord joué cette manche sur un autre appareil. C’est ce score-là qui compte.',
};

export const LEAGUE_NEWS = {
  season: 'Fin de saison pour {league}. Découvre le podium',
  owner: 'Tu es maintenant responsable de {league}',
  removed: 'Tu ne fais plus partie de {league}, sur décision de son responsable',
  closed: 'La ligue {league} a été fermée par son responsable',
};

export const RUN_REASONS = {
  run_not_object: 'Une partie doit être un objet avec id, rules, maze, ticks, inputs et score.',
  run_id: 'Le champ "id" de la partie doit compter 32 chiffres hexadécimaux en minuscules.',
  run_ticks: 'Le champ "ticks" de la partie doit être un entier de 0 à {max}.',
  run_score: 'Le champ "score" de la partie doit être un entier positif ou nul.',
  run_relaxed: 'Le champ "relaxed" de la partie doit valoir true ou false, ou être omis.',
  rules_not_name: 'Le champ "rules" de la partie doit être un nom comme classic/1.',
  rules_impossible: 'Le champ "rules" de la partie doit être l’un de ces noms : {names}.',
  rules_newer: 'Cette version ne connaît pas les règles {rules}. Mets l’appli à jour pour lire cette partie.',
  rules_elsewhere: 'Les règles {rules} ne se jouent pas dans le labyrinthe {maze}.',
  maze_not_name: 'Le champ "maze" de la partie doit être un nom comme main.',
  maze_impossible:
    'Le champ "maze" de la partie doit être main, daily/1/<YYYY-MM-DD> avec une date réelle, arena/1/<8 chiffres hexa>, stage/1/<1–20>, ou gen/1/<colonnes>x<lignes>/<8 chiffres hexa> de 15–31 sur 15–45 cases.',
  maze_newer:
    'La version de labyrinthe {version} est inconnue de l’appli. Mets-la à jour pour lire cette partie.',
  inputs_not_text: 'Le champ "inputs" de la partie doit être un texte comme 0L35U.',
  inputs_too_long: 'Le champ "inputs" de la partie dépasse {kibibytes} Kio.',
  inputs_past_end: 'Le champ "inputs" de la partie continue après son dernier tick.',
  inputs_character:
    'Le champ "inputs" de la partie contient autre chose que des chiffres, U, D, L et R, au caractère {place}.',
  inputs_no_ticks:
    'Le champ "inputs" de la partie a une direction sans nombre de ticks, au caractère {place}.',
  inputs_no_direction: 'Le champ "inputs" de la partie finit sans direction, au caractère {place}.',
  inputs_leading_zero:
    'Le champ "inputs" de la partie a un nombre qui commence par zéro, au caractère {place}.',
  inputs_same_tick:
    'Le champ "inputs" de la partie change deux fois dans le même tick, au caractère {place}.',
  inputs_repeat: 'Le champ "inputs" de la partie répète une direction, au caractère {place}.',
  score_mismatch: 'La partie annonce un score de {claimed}, mais son replay donne {replayed}.',
  ticks_mismatch: 'La partie annonce {claimed} ticks, mais elle se termine après {replayed}.',
  file_too_large: 'Le fichier est trop gros pour une partie : la limite est de 1 Mio.',
  file_empty: 'Le fichier est vide.',
  file_not_run: 'Ce n’est pas un fichier de partie : il ne contient pas d’objet JSON.',
  file_cut_short: 'Le fichier est tronqué : son JSON ne finit pas par "}".',
  file_several_runs: 'Le fichier contient plusieurs parties. Mets chacune dans son propre fichier.',
  file_damaged: 'Le fichier est abîmé : ce n’est pas du JSON valide.',
};

export const SEALS = {
  noPeeking: 'On ne regarde pas !',
  attemptFirst:
    'Il te reste un essai à jouer dans ce labyrinthe. Ses replays et ses courses s’ouvriront ensuite.',
  goToIt: 'Y aller',
  sealedRun:
    'Cette partie est scellée : personne d’autre ne peut encore la voir, donc impossible de la miser ou de la partager.',
  seeWhy: 'Voir l’épreuve',
};

export const SEARCH = {
  title: 'Trouver un joueur',
  field: 'Nom du joueur',
  hint: 'Saisis le début d’un pseudo ou d’un nom affiché.',
  recent: 'Adversaires récents',
  found: { one: '{count} joueur affiché', other: '{count} joueurs affichés' },
  nobody: 'Aucun nom de joueur ne commence ainsi.',
};

export const SETTINGS = {
  admin: 'Admin',
  language: 'Langue',
  fetching: 'Téléchargement : {language}…',
  awaitingNetwork: '{language} : cette langue arrivera avec le réseau.',
  game: 'Jeu',
  alerts: 'Alertes',
  account: 'Compte',
  blocked: 'Joueurs bloqués',
  nobodyBlocked: 'Personne. Tu peux bloquer un joueur depuis l’un de ses défis.',
  unblock: 'Débloquer',
};

export const SMALL_GAMES = {
  title: 'Mini-jeux',
  all: 'Tous les mini-jeux',
  playAgain: 'Rejouer',
  surprise: 'Au hasard',
  draw: 'Égalité.',
};

export const TIC_TAC_TOE = {
  title: 'Morpion',
  summary: 'Alignes-en trois, contre un ami ou l’ordi.',
  opponent: 'Jouer contre',
  computer: 'L’ordi',
  person: 'Quelqu’un',
  difficulty: 'Difficulté : le but de l’ordi',
  aimsToWin: 'Victoire',
  aimsToDraw: 'Égalité',
  aimsToLose: 'Défaite',
  firstMove: 'Premier coup',
  yours: 'À toi',
  computers: 'À l’ordi',
  tutorial: 'Tutoriel',
  rules: [
    'X et O marquent tour à tour une case vide. X commence.',
    'Trois marques alignées gagnent : en ligne, en colonne ou en diagonale.',
    'Si la grille est pleine avant, il y a égalité.',
  ],
  board: 'Grille',
  squares: [
    { name: 'En haut à gauche', taken: 'L’ordi a joué en haut à gauche. À toi.' },
    { name: 'En haut au centre', taken: 'L’ordi a joué en haut au centre. À toi.' },
    { name: 'En haut à droite', taken: 'L’ordi a joué en haut à droite. À toi.' },
    { name: 'Au milieu à gauche', taken: 'L’ordi a joué au milieu à gauche. À toi.' },
    { name: 'Au centre', taken: 'L’ordi a joué au centre. À toi.' },
    { name: 'Au milieu à droite', taken: 'L’ordi a joué au milieu à droite. À toi.' },
    { name: 'En bas à gauche', taken: 'L’ordi a joué en bas à gauche. À toi.' },
    { name: 'En bas au centre', taken: 'L’ordi a joué en bas au centre. À toi.' },
    { name: 'En bas à droite', taken: 'L’ordi a joué en bas à droite. À toi.' },
  ],
  emptySquare: '{square} : vide',
  markedSquare: '{square} : {mark}',
  opening: 'Tu as les X. Choisis une case.',
  toMove: 'À {mark} de jouer.',
  markWins: '{mark} gagne !',
  computerWins: 'L’ordi gagne.',
  youWin: 'Gagné !',
};

export const HANGMAN = {
  title: 'Le pendu',
  summary: 'Trouve le mot avant six erreurs.',
  opening: { one: 'Le mot a {count} lettre.', other: 'Le mot a {count} lettres.' },
  inEnglish: 'Les mots à trouver sont en anglais.',
  letters: 'Lettres',
  hitLetter: '{letter} : dans le mot',
  missedLetter: '{letter} : raté',
  wholeWord: 'Mot entier',
  guess: 'Proposer',
  chancesLeft: { one: '{number} chance restante', other: '{number} chances restantes' },
  word: 'Mot : {letters}',
  blank: 'vide',
  hit: 'Oui, {guess} est dans le mot.',
  miss: 'Non, pas {guess}.',
  repeat: 'Tu as déjà essayé ça. Ça ne coûte rien.',
  invalid: {
    one: 'Propose une lettre de A à Z, ou le mot entier de {count} lettre.',
    other: 'Propose une lettre de A à Z, ou le mot entier de {count} lettres.',
  },
  won: 'Bravo, c’est gagné ! Le mot est {word}.',
  lost: 'Plus de chances, c’est perdu. Le mot était {word}.',
};

export const ROCK_PAPER_SCISSORS = {
  title: 'Pierre-feuille-ciseaux',
  summary: 'Un geste, et la chance fait le reste.',
  opening: 'Choisis ton coup.',
  you: 'Toi',
  computer: 'Ordi',
  roundsWon: { one: '{number} victoire', other: '{number} victoires' },
  hands: { rock: 'Pierre', paper: 'Feuille', scissors: 'Ciseaux' },
  rounds: {
    rock: {
      win: 'L’ordi a choisi la pierre. La feuille enveloppe la pierre. Gagné !',
      loss: 'L’ordi a choisi la pierre. La pierre casse les ciseaux. Perdu.',
      draw: 'L’ordi a choisi la pierre. Égalité.',
    },
    paper: {
      win: 'L’ordi a choisi la feuille. Les ciseaux coupent la feuille. Gagné !',
      loss: 'L’ordi a choisi la feuille. La feuille enveloppe la pierre. Perdu.',
      draw: 'L’ordi a choisi la feuille. Égalité.',
    },
    scissors: {
      win: 'L’ordi a choisi les ciseaux. La pierre casse les ciseaux. Gagné !',
      loss: 'L’ordi a choisi les ciseaux. Les ciseaux coupent la feuille. Perdu.',
      draw: 'L’ordi a choisi les ciseaux. Égalité.',
    },
  },
};

export const STAGE = {
  terms: 'Dépasse {score} pour l’argent',
  cleared: 'Réussi ! +{bonus}',
  noMedal: 'Pas de médaille',
  bonus: 'Labyrinthe vidé : bonus de {bonus}.',
  dotsLeft: { one: 'Il restait {count} bille.', other: 'Il restait {count} billes.' },
  outOfTime: {
    one: 'Temps écoulé : il restait {count} bille.',
    other: 'Temps écoulé : il restait {count} billes.',
  },
  saving: 'Étape {stage} · Enregistrement…',
  saved: 'Étape {stage} · Enregistré',
  newSkin: 'Nouveau look : {skin}',
  finished: 'Tournée terminée !',
};

export const WON_MEDAL = {
  bronze: 'Bronze !',
  silver: 'Argent !',
  gold: 'Or !',
};

export const AIMS = {
  bronze: 'Bronze à {score}',
  silver: 'Argent à {score}',
  gold: 'Or à {score}',
};

export const MEDAL_TARGETS = {
  won: '{medal} à {score} : gagné',
  unwon: '{medal} à {score}',
};

export const LESSONS = {
  early: 'Anticipe : tu tournes au prochain passage.',
  chaser: '{ghost} te suit. Ne t’arrête pas !',
  reverse: 'Fais demi-tour quand tu veux.',
  clear: 'Mange tout. Temps restant = bonus.',
  energizer: 'Un fantôme ? Mange une grosse bille.',
  hollow: 'Ils sont creux. Mange-les !',
  flashing: 'Ils clignotent : l’effet se dissipe.',
  chain: 'Chaque fantôme suivant vaut le double.',
  ambusher: '{ghost} vise devant toi. Demi-tour !',
  flanker: '{ghost} arrive de l’autre côté.',
  rest: 'Parfois, ils se reposent dans les coins.',
  shy: 'De près, {ghost} se dégonfle.',
  tunnel: 'Le tunnel ralentit les fantômes.',
  gate: 'Attire un fantôme dans un portail.',
  dazed: 'Sonné ! Retourne-toi et mange-le.',
  current: 'Suis les flèches pour accélérer.',
  upstream: 'À contre-courant, tu ralentis. Pas eux.',
  flame: 'Mange pour raviver ta lanterne.',
  seen: 'Dans ta lumière, un fantôme te voit.',
  rocket: 'Passe sur une fusée pour l’allumer.',
  burst: 'Les explosions traversent même les murs.',
};

export const LEARN = {
  ghosts: [
    'Le poursuivant. Il va vers toi par le plus court chemin : il est donc souvent sur tes talons.',
    'La rusée. Elle vise un point juste devant toi. Fais demi-tour, et son piège tombe à l’eau.',
    'Le complice. Il te contourne à l’opposé du rouge, pour te prendre en tenaille avec lui.',
    'Le timide. Il fonce sur toi de loin, se dégonfle de près et file dans son coin.',
  ],
  basics: [
    {
      title: 'Se diriger',
      text: 'Choisis ton virage à l’avance : tu le prends au prochain passage. Le demi-tour est immédiat.',
    },
    {
      title: 'Répits',
      text: 'Les fantômes te chassent 20 secondes, puis filent vers leur coin pendant 7 secondes. Ils font demi-tour à chaque changement.',
    },
    {
      title: 'Grosses billes',
      text: 'Une grosse bille rend les fantômes creux. Mange-les pour 200, 400, 800 et 1 600 avant qu’ils cessent de clignoter.',
    },
    {
      title: 'Médailles',
      text: 'Le bronze ouvre l’étape suivante, l’argent bat le rival, et l’or est pour les experts. Vide le labyrinthe pour gagner 50 points par seconde restante et 500 par vie.',
    },
  ],
};

export const STATUS = {
  sync: 'Synchro',
  offline: 'Hors ligne',
  signInToSync: 'Connecte-toi',
  waiting: { one: '{count} en attente', other: '{count} en attente' },
  syncing: 'Synchro…',
  synced: 'À jour',
  unread: '{figure} à lire',
  moreThan: '{count}+',
  notices: 'Messages',
  closeNotice: 'Fermer le message',
  storageFailing:
    'Cet appareil refuse d’enregistrer. Garde l’appli ouverte et libère de la place si tu peux.',
  storageBlocked:
    'Ce navigateur bloque les données de site : il ne peut garder ni partie ni session. Autorise les cookies et les données de ce site, puis recharge la page.',
  accountDeleted: 'Ton compte a été supprimé, et effacé de cet appareil.',
  pendingClaim: 'L’invitation demandée n’est pas encore à toi.',
  intercepted: 'Ce réseau te demande de t’identifier avant toute synchro.',
  signOn: 'S’identifier',
  seeWhy: 'Pourquoi ?',
  strayRuns: {
    one: 'Transférer {count} ancienne partie vers {username} ?',
    other: 'Transférer {count} anciennes parties vers {username} ?',
  },
  keepRuns: 'Garder mes parties',
  updateReady: 'Une nouvelle version est prête.',
  update: 'Mettre à jour',
  languageReady: 'Langue prête : {language}.',
  switchLanguage: 'Changer',
  insecure:
    'Cette adresse n’est pas en HTTPS : le jeu ne peut être ni installé ni ouvert hors ligne. Tout le reste marche.',
  failed: 'Ça n’a pas marché. Réessaie.',
};

export const STORE_WORDS = {
  unreachable: 'Le serveur est injoignable. Vérifie ta connexion et réessaie.',
  intercepted: 'Ce réseau te demande de t’identifier avant de laisser passer le jeu.',
  tooLarge: 'C’est trop gros pour être envoyé.',
  busy: 'Le serveur est occupé. Réessaie bientôt.',
  uploadRefused:
    'Quelque chose entre toi et le serveur refuse les envois de cette taille. Tout est à l’abri sur cet appareil.',
};

export const TIME = {
  justNow: 'à l’instant',
};

export const TOUR = {
  title: 'La Tournée',
  run: 'Tournée, étape {stage}',
  stageAndStreet: 'Étape {stage} · {street}',
  pitch: 'Vingt étapes à travers le marché de nuit, et un rival à chaque stand.',
  allGold: 'De l’or à chaque stand. Le marché de nuit est à toi.',
  play: 'Jouer l’étape {stage}',
  next: 'Étape suivante',
  learn: 'Apprendre',
  skins: 'Looks à gagner',
  earnSkins: 'Gagne d’autres looks dans la Tournée',
  wear: 'Porter',
  wearSkin: 'Porter le look {skin}',
  progress: '{count} sur {wanted}',
  relaxed: 'Tranquille',
  linkLocked: 'Étape {stage}, verrouillée',
  linkNew: 'Étape {stage}, {rival}. Pas encore de médaille',
  linkPlayed: 'Étape {stage}, {rival}, {score}. {medal}',
  linkRelaxed: 'Étape {stage}, {rival}, {score}, tranquille. {medal}',
  noMedal: 'Pas encore de médaille',
};

export const MEDAL_NAMES = {
  bronze: 'Bronze',
  silver: 'Argent',
  gold: 'Or',
};

export const MEDAL_COUNTS = {
  bronze: {
    one: 'Bronze ou mieux : {count} étape sur {stages}',
    other: 'Bronze ou mieux : {count} étapes sur {stages}',
  },
  silver: {
    one: 'Argent ou mieux : {count} étape sur {stages}',
    other: 'Argent ou mieux : {count} étapes sur {stages}',
  },
  gold: { one: 'Or : {count} étape sur {stages}', other: 'Or : {count} étapes sur {stages}' },
};

export const STREETS = [
  { name: 'Allée des Lanternes', about: 'Apprends à te diriger et rencontre les fantômes un par un.' },
  {
    name: 'Rue des Portails',
    about: 'Les portails claquent derrière toi. Attires-y un fantôme, puis retourne-toi et mange-le.',
  },
  { name: 'Quai du Canal', about: 'L’eau t’emporte ou te freine. Les fantômes flottent au-dessus.' },
  {
    name: 'Ruelle Obscure',
    about: 'Manger nourrit ta flamme, et les fantômes ne te chassent que si elle les éclaire.',
  },
  {
    name: 'Place des Fusées',
    about: 'Pas de grosses billes. Passe sur une fusée : elle explose sur les fantômes comme sur les billes.',
  },
];

export const RIVALS = [
  { name: 'Bao', says: 'Rien ne presse. Mange toutes les billes, et gare au rouge.' },
  { name: 'Lambin', says: 'Les grosses billes inversent les rôles. J’y arrive… tôt ou tard.' },
  { name: 'Pépin', says: 'Le borgne est de sortie ce soir ! Il arrive par l’autre côté.' },
  { name: 'Tofu', says: 'Les quatre fantômes. Regroupe-les avant de prendre une grosse bille.' },
  { name: 'Loquet', says: 'Laisses-en un approcher, file par un portail, et vlan !' },
  { name: 'Picot', says: 'Chaque portail arrête un seul fantôme. Compte ceux qui te suivent.' },
  { name: 'Truffe', says: 'Pas de tunnel ici. Rien que des portails, et moi.' },
  { name: 'Bandit', says: 'Deux sonnés d’un coup, ça paie double. Je m’y connais.' },
  { name: 'Flaque', says: 'Suis le courant. Ça va deux fois plus vite que de le remonter.' },
  { name: 'Pince', says: 'Ne fuis jamais à contre-courant. Moi, je préfère de côté.' },
  { name: 'Ondine', says: 'Prévois un grand tour, et laisse l’eau travailler.' },
  { name: 'Sumi', says: 'Canaux et portails à la fois. Huit bras ne seraient pas de trop.' },
  { name: 'Lueur', says: 'Guette les yeux dans le noir.' },
  { name: 'Velours', says: 'On te poursuit ? Arrête de manger. Ta lumière baisse, et ils te perdent.' },
  { name: 'Suie', says: 'Il y a des portails dans cette ruelle. Moi, je les vois très bien.' },
  { name: 'Vesper', says: 'Eau vive et nuit sans lune. Qui sait naviguer de mémoire ?' },
  { name: 'Pétard', says: 'Allume et file ! Ça explose sur ceux qui te suivent.' },
  { name: 'Braise', says: 'Une fusée allume la suivante. Garde une rangée pour la foule.' },
  { name: 'Safran', says: 'Descends le canal et amène-les aux fusées.' },
  {
    name: 'Tonnerre',
    says: 'Tout est éteint, et les fantômes vont plus vite que toi. Montre-moi tout le marché.',
  },
];

export const SKIN_NAMES = {
  dumpling: 'Ravioli',
  koi: 'Koï',
  cat: 'Maneki-neko',
  dragon: 'Dragon',
};

export const SKIN_PRICES = {
  bronze: 'Bronze sur {count} étapes',
  silver: 'Argent sur {count} étapes',
  gold: 'Or sur {count} étapes',
};

export const VISIT = {
  streak: { one: 'Série de {number} jour', other: 'Série de {number} jours' },
  dailyTurns: 'Le prochain arrive à {time}.',
  scoreStands: 'Ta partie est enregistrée. Si tu abandonnes, son score compte.',
  attemptIsSaved: 'Ton essai est enregistré. Si tu abandonnes, il s’arrête sur le score actuel.',
  leave: 'Retour à l’accueil',
  startScreen: 'Accueil',
  yourChallenges: 'Tes défis',
  seeChallenge: 'Voir le défi',
  tourMap: 'Carte de la Tournée',
};

export const TOUR_OFFER = {
  newcomer: 'Tu débutes ?',
  stage: 'Étape {stage}',
  allGold: 'Tout en or',
};

export const GAME_TITLES = {
  daily: 'Du jour ({date})',
  attempt: 'Défi de {name} · {game}',
  race: 'Course contre {name} · {game}',
  dare: 'Un score pour {name} · {game}',
};

export const NOTICES = {
  failed: {
    title: 'Impossible de lancer cette partie',
    text: 'Un morceau de l’appli n’a pas été chargé, ou ce navigateur a refusé de l’exécuter. Recharge la page pour réessayer.',
  },
  needsUpdate: {
    title: 'Mets à jour pour jouer',
    text: 'Cette partie a été jouée avec des règles plus récentes que ta version de l’appli.',
  },
  unknownChallenge: {
    title: 'Recherche du défi',
    text: 'Il n’est pas encore arrivé sur cet appareil, ou il est pour un autre joueur.',
  },
  unknownDuel: {
    title: 'Recherche du duel',
    text: 'Il n’est pas encore arrivé sur cet appareil, ou il est pour un autre joueur.',
  },
  duelOver: { title: 'Ce duel est terminé', text: 'Il n’y a qu’un essai par duel.' },
  duelPlayed: { title: 'Tu as déjà joué ce duel', text: 'Il n’y a qu’un essai par duel.' },
  openElsewhere: {
    title: 'Déjà en cours',
    text: 'Cette partie est ouverte dans un autre onglet ou une autre fenêtre.',
  },
  challengeOver: { title: 'Ce défi est terminé', text: 'Il n’y a qu’un essai par défi.' },
  notAccepted: { title: 'Accepte-le d’abord', text: 'Accepter est définitif, et lance ton seul essai.' },
  unknownRound: {
    title: 'Recherche de la manche',
    text: 'Elle n’est pas encore arrivée sur cet appareil, ou tu n’es pas dans sa ligue.',
  },
  roundToCome: { title: 'Pas encore', text: 'Une manche se joue le jour même.' },
  roundMissed: {
    title: 'Ce jour est passé',
    text: 'Une manche se joue le jour même. Il y en a une nouvelle aujourd’hui.',
  },
  roundPlayed: { title: 'Tu as déjà joué cette manche', text: 'Il n’y a qu’un essai par manche.' },
  roundSealed: {
    title: 'Pas encore d’entraînement',
    text: 'Le labyrinthe d’une manche se débloque quand tu l’as jouée, ou à sa clôture.',
  },
  noStage: { title: 'Étape inconnue', text: 'Les étapes de la Tournée vont de 1 à 20.' },
  lockedStage: {
    title: 'Ce stand est encore fermé',
    text: 'Décroche le bronze à l’étape précédente pour l’ouvrir.',
  },
  noRun: {
    title: 'Aucune partie pour la course',
    text: 'Cette partie n’est pas sur cet appareil et n’a pas pu être téléchargée.',
  },
};

export const WAITING = {
  title: 'On t’attend',
  pausedAt: 'En pause à {score}',
  challengedYou: '{name} t’a lancé un défi',
  yourAttempt: 'Ton essai contre {name}',
  wantsDuel: '{name} veut un duel',
  yourDuel: 'Ton duel contre {name}',
  yourDuelByLink: 'Ton duel par lien',
  oneAttempt: 'Un essai dans un labyrinthe inédit',
  refused: 'Il manque un adversaire',
  wonDuel: 'Tu as gagné un duel',
  lostDuel: 'Tu as perdu un duel',
  drewDuel: 'Égalité dans un duel',
  match: 'Égale {stake} en mode {mode}',
  unsent: 'Ton essai n’a pas été envoyé',
  against: 'Contre {name}',
};

export const WATCH = {
  learn: 'Apprendre',
  speed: 'Vitesse',
  times: '{speed}×',
  pilot: 'Pilote',
  game: 'Partie',
  beatIt: 'Battre l’ordi',
};

export const ACTIVITIES = {
  'getting ready': '{pilot} se prépare',
  'eating dots': '{pilot} mange des billes',
  'going for the pill': '{pilot} vise la grosse bille',
  'waiting by the pill': '{pilot} attend près de la grosse bille',
  'taking the pill': '{pilot} prend la grosse bille',
  'hunting a ghost': '{pilot} chasse un fantôme',
  'going for the fruit': '{pilot} vise le fruit',
  wandering: '{pilot} se promène',
  fleeing: '{pilot} s’enfuit',
};

export const GHOST_MODES = {
  home: 'au repaire',
  scatter: 'dispersion',
  chase: 'poursuite',
  frightened: 'panique',
  returning: 'retour',
};
