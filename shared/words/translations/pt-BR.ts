export const ACCOUNT = {
  register: 'Criar conta',
  signIn: 'Entrar',
  toSignIn: 'Já tem conta? Entre',
  toRegister: 'Primeira vez? Crie uma conta',
  join: 'Venha para a feira',
  joinHint: 'Escolha um nome para receber desafios dos amigos. Não precisa de e-mail.',
  keepRuns: 'Manter minhas partidas de visitante',
  claimInvitation: 'Resgatar o convite',
  invitationCode: 'Código do convite',
  invitationHint:
    'Neste servidor só se entra com convite. Use o código ou link do desafio, duelo ou liga de um amigo, ou peça um ao anfitrião.',
  invitationRefused: 'Esse convite está errado, já foi usado ou expirou. Peça outro e digite o código acima.',
  welcome: 'Que bom te ver de novo',
  welcomeHint: 'Seus pontos e desafios estão onde você deixou.',
  username: 'Usuário',
  usernameRule: 'O usuário tem de 3 a 20 letras sem acento, números ou _.',
  password: 'Senha',
  passwordRule: { one: 'Pelo menos {count} caractere.', other: 'Pelo menos {count} caracteres.' },
  spaceInPassword: 'A senha que você digitou começa ou termina com um espaço.',
  guestTitle: 'Seus amigos precisam saber quem chamar',
  guestHint: 'Com uma conta, você aposta sua pontuação em desafios e fica sabendo quando vem o troco.',
  export: 'Exportar meus dados',
  exported: 'Seus dados estão no arquivo {file}.',
  exportDirectly: 'Não veio? Baixe direto',
  exportSignedOut: 'Sua sessão terminou. Entre de novo para exportar seus dados.',
  wrongPassword: 'Essa não é sua senha atual.',
  changePassword: 'Trocar senha',
  currentPassword: 'Senha atual',
  newPassword: 'Nova senha',
  passwordChanged: 'Senha trocada. Seus outros aparelhos foram desconectados.',
  delete: 'Excluir conta',
  deleteEffect:
    'Suas partidas são apagadas, você perde por W.O. os desafios e duelos que aceitou e os outros são cancelados. Não dá para desfazer, e ninguém mais poderá usar seu nome.',
};

export const ALERTS = {
  turnOn: 'Ativar alertas',
  turnOff: 'Desativar alertas',
  on: 'Este aparelho avisa sobre desafios, resultados e prazos.',
  off: 'Saiba de desafios e resultados mesmo com o app fechado.',
  refused: 'Seu navegador bloqueia os alertas deste site. As novidades continuam chegando em Avisos.',
  unsupported:
    'Este navegador não mostra alertas aqui. Eles exigem um endereço seguro e, no iPhone, o app instalado.',
  signedOut:
    'Os alertas estão desativados porque este aparelho saiu da conta. Entre de novo para recebê-los.',
  noWorker:
    'Os alertas estão desativados porque não deu para guardar o app neste aparelho. Os dados do site podem estar bloqueados, ou um proxy pode estar alterando os arquivos.',
  noService:
    'Os alertas estão desativados porque o serviço de push deste navegador não respondeu ou está desligado.',
  noServer: 'Não deu para ativar os alertas: sem conexão com o servidor.',
  unlistedService:
    'Os alertas estão desativados porque este servidor não usa o serviço de push deste navegador.',
};

export const CHALLENGE = {
  from: 'De {name}',
  to: 'Para {name}',
  invitation: 'Convite',
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}, aposta de {stake}, {state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · falta sincronizar',
  stake: 'aposta',
  points: { one: 'ponto', other: 'pontos' },
  yourBest: 'Seu recorde: {score}',
  stakeOf: 'Aposta: {stake}',
  reachedIn: {
    one: 'Você chegou lá em {reached} de {count} partida recente desse tipo.',
    other: 'Você chegou lá em {reached} das suas últimas {count} partidas desse tipo.',
  },
  reachedInOnlyGame: 'Você chegou lá na sua única partida desse tipo.',
  missedInOnlyGame: 'Você não chegou lá na sua única partida desse tipo.',
  noGamesLikeIt: 'Você ainda não tem partida desse tipo para comparar.',
  oneTry: 'Uma tentativa, sem volta: iguale a aposta ou pague.',
  accept: 'Aceitar',
  decline: 'Recusar',
  practise: 'Treinar',
  playAttempt: 'Jogar valendo',
  sendAttempt: 'Enviar tentativa',
  watchSetAside: 'Ver sua partida de {score}',
  overdueQuestion: 'Aceitar depois do prazo?',
  acceptAnyway: 'Aceitar assim mesmo',
  rematch: 'Revanche',
  cancelInvitation: 'Cancelar convite',
  updateToPlay: 'Atualize para jogar',
  watchRun: 'Ver a partida',
  runOf: 'A partida de {name}',
  missing: 'Não está neste aparelho',
  missingHint: 'Se este desafio for seu, ele aparece aqui depois de sincronizar.',
  seeYours: 'Ver seus desafios',
};

export const CHALLENGES = {
  title: 'Desafios',
  startDuel: 'Novo duelo',
  haveCode: 'Tem código?',
  noneSent: 'Nada enviado ainda',
  noneSentHint: 'Comece um duelo, ou termine uma partida e aposte a pontuação com um amigo.',
  noneReceived: 'Ninguém teve coragem ainda',
  noneReceivedHint: 'Para duelos e desafios, seus amigos acham você como {username}. Ou ataque primeiro.',
  nothingToStake: 'Para desafiar, é preciso ter o que apostar. Uma bolinha já serve.',
  setAside: 'Esta tentativa foi jogada antes em outro aparelho, então não dá para apostar esta partida.',
  guestOffer: 'Será que um amigo iguala {score}? Com uma conta, você lança o desafio.',
  difference:
    'Um desafio aposta esta pontuação, valendo pontos. {duel} é uma tentativa nova para cada um, valendo rating.',
  aDuel: 'Um duelo',
  invite: 'Convidar por link ou QR',
  opponent: 'Oponente',
  namePlaceholder: 'Nome',
  send: 'Enviar desafio',
  suggestions: 'Sugestões',
  notYourself: 'Você não pode se desafiar.',
  alreadySent: 'Você já enviou esta partida para {name}.',
  queued: 'Salvo. Vai para {name} ao sincronizar.',
  sent: 'Enviado para {name}.',
  dismiss: 'Dispensar',
  blockName: 'Bloquear {name}',
  unblockName: 'Desbloquear {name}',
  blockQuestion: 'Bloquear {name}?',
  blockEffect:
    'Os desafios abertos dessa pessoa são recusados e não chegam novos. Os que você aceitou continuam valendo.',
  block: 'Bloquear',
};

export const CHOICES = {
  skin: 'Visual',
  lantern: 'Lanterna',
  gator: 'Jacaré',
  highContrast: 'Contraste',
  sound: 'Som',
  on: 'Sim',
  muted: 'Mudo',
  music: 'Música',
  off: 'Não',
  pad: 'Direcional',
  left: 'Esq.',
  right: 'Dir.',
  hidden: 'Não',
  padSize: 'Tamanho do direcional',
  usual: 'Normal',
  large: 'Grande',
};

export const CONTEST = {
  you: 'Você',
  yourRun: 'Sua partida',
  runFile: 'Arquivo de partida',
  yourTurn: '{name} fez {score}. Sua vez.',
  setAScore: 'Faça uma pontuação para {name} igualar.',
  versus: 'VS',
  matchTheStake: 'Uma tentativa. Iguale {score} para vencer.',
  beatTheScore: 'Supere {score} para vencer.',
  stake: 'Aposta {score}',
  target: 'Meta {score}',
  toGo: 'Faltam {gap}',
  ahead: 'Igualou +{lead}',
  stakeMatched: 'Aposta igualada!',
  matched: 'Igualou!',
  givingUpLoses:
    'Esta é sua única tentativa. Faltam {gap}: se desistir, você perde {stake} pontos para {name}.',
  givingUpMatched: 'Você igualou a aposta. Se desistir, sua única tentativa termina em {score}.',
  settledMeanwhile: 'Este desafio foi decidido em outro aparelho, então esta partida não vale para ele.',
  calledOffMeanwhile: 'Este desafio foi cancelado, então esta partida não vale para ele.',
  overMeanwhile: 'Este desafio acabou, então esta partida não vale para ele.',
  noScore: '?',
  noScoreTold: 'Sem pontuação para mostrar',
  tie: 'Empate',
  wonRace: 'Você venceu a corrida!',
  lostRace: 'Você perdeu a corrida',
  aheadBy: '{lead} à frente.',
  shortBy: 'Faltaram {gap}.',
  level: 'Nem uma bolinha de diferença.',
  tieIsYours: 'Deu empate, e o empate é seu.',
  unconfirmed: 'Vale assim que o servidor confirmar.',
  confirmed: 'Confirmado pelo servidor.',
};

export const LINKING = {
  offer: 'Entrar em outro aparelho',
  warning:
    'Nunca passe este código a ninguém, nem ao anfitrião. Quem tiver o código pode entrar na sua conta.',
  show: 'Mostrar código',
  qrCode: 'QR code para entrar em outro aparelho',
  steps: 'Escaneie com o outro aparelho. Ou, nele, toque em Entrar, depois em Usar código, e digite isto.',
  stepsInApp: 'No app instalado, toque em Entrar, depois em Usar código, e digite isto.',
  lasts: {
    one: 'Funciona uma vez, em até {count} minuto.',
    other: 'Funciona uma vez, em até {count} minutos.',
  },
  expired: 'O código expirou.',
  useCode: 'Usar código',
  title: 'Entrar com código',
  hint: 'Em um aparelho em que você já entrou, abra Ajustes e toque em Entrar em outro aparelho.',
  code: 'Código',
  usePassword: 'Usar senha',
  question: 'Entrar como {username}?',
  onlyIfYours:
    'Só continue se a conta for sua e foi você quem gerou o código. Se alguém mandou este link, o que você jogar aqui vai para a conta dessa pessoa.',
  signsOut: 'Isso desconecta {username} deste aparelho.',
  confirm: 'Sim, entrar',
  refuse: 'Não sou eu',
  already: 'Você já entrou como {username}.',
};

export const DEVICES = {
  title: 'Aparelhos conectados',
  browserOn: '{browser} no {system}',
  unknown: 'Aparelho desconhecido',
  current: 'Este aparelho',
  used: 'Último uso por volta de {date}',
  since: 'Entrou {when}',
  signOut: 'Desconectar',
  signOutNamed: 'Desconectar {device}',
  signOutOthers: 'Desconectar os outros',
  more: { one: 'Há mais {count} fora da lista.', other: 'Há mais {count} fora da lista.' },
  keepsScores: 'Um aparelho desconectado guarda as pontuações não enviadas até você entrar nele de novo.',
};

export const SHELL = {
  description: 'Fuja dos fantasmas e aposte sua pontuação em um desafio com um amigo.',
  needsScripts: 'Chomp Duel precisa de JavaScript.',
};

export const MANIFEST = {
  description: 'Fuja dos fantasmas, com ou sem internet, e aposte sua pontuação em um desafio com um amigo.',
  game: 'Jogando por uma aposta',
  ticket: 'O fim de uma partida',
  rush: 'Três minutos de Turbo',
  tour: 'O mapa da Turnê',
  news: 'Desafios e resultados',
  profile: 'Rating e medalhas',
  desktop: 'A tela inicial',
  daily: 'Labirinto diário',
  notifications: 'Avisos',
};

export const DUEL_FORM = {
  title: 'Duelo',
  difference:
    'Um duelo é uma tentativa para cada um em um labirinto novo, valendo rating. Um desafio aposta uma pontuação que você já fez, valendo pontos.',
  yourRating: 'Rating {rating}',
  yourProvisionalRating: 'Rating {rating}, provisório',
  kind: 'Tipo',
  rated: 'Valendo',
  unrated: 'Amistoso',
  relaxed: 'Tranquilo',
  ratedMeans: 'Você joga três minutos de Turbo agora. Sua pontuação fica lacrada até o oponente aceitar.',
  unratedMeans: 'Os mesmos três minutos de Turbo, sem mexer no rating de ninguém.',
  relaxedMeans: 'Cada um pode jogar a 70% da velocidade, sem mexer no rating de ninguém.',
  start: 'Começar duelo',
  byLink: 'Duelo por link ou QR',
  byLinkMeans: 'Jogue agora e mande o link para quem quiser. É amistoso.',
  notYourself: 'Você não pode ser seu próprio oponente.',
  guestOffer: 'Para duelar com um amigo, você precisa de um nome.',
  renameHint: 'Sua tentativa está guardada. Escolha um oponente e o duelo segue como amistoso.',
  send: 'Enviar duelo',
  makeLink: 'Transformar em link',
};

export const DUEL = {
  with: 'Duelo com {name}',
  link: 'Duelo por link',
  summary: '{title}, {state}',
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · falta sincronizar',
  rated: 'Duelo valendo',
  unrated: 'Duelo amistoso',
  relaxed: 'Duelo tranquilo',
  stubRating: 'rating',
  stubScore: 'placar',
  stubDuel: 'duelo',
  oneTry:
    'Uma tentativa para cada um em um labirinto novo. A pontuação do oponente fica lacrada até você aceitar, e aceitar não tem volta.',
  rematch: 'Revanche',
  cancelLink: 'Cancelar link',
  see: 'Ver o duelo',
  yourRun: 'Sua partida',
  watchOwn: 'Ver sua partida',
  watchTheirs: 'Ver a do oponente',
  ratingMove: 'Rating {before} → {after}',
  missingHint: 'Se este duelo for seu, ele aparece aqui depois de sincronizar.',
};

export const DUEL_STAMPS = {
  open: 'aberto',
  'to-play': 'sua vez',
  waiting: 'na espera',
  won: 'vitória',
  lost: 'derrota',
  drawn: 'empate',
  unconfirmed: 'a confirmar',
  unsent: 'a enviar',
  late: 'atrasado',
  refused: 'não enviado',
  cancelling: 'cancelando',
  declined: 'recusado',
  expired: 'expirado',
  cancelled: 'cancelado',
};

export const DUEL_VERDICTS = {
  open: 'Vai encarar?',
  toPlay: 'Sua vez',
  sealed: 'Lacrado',
  theirTurn: 'Vez do oponente',
  blind: 'Jogado às cegas',
  won: 'Você venceu!',
  lost: 'Você perdeu',
  drawn: 'Empate',
  higher: 'Você fez mais',
  lower: 'Você fez menos',
  level: 'Tudo igual',
  unsent: 'Não enviado',
  late: 'Fora do prazo',
  declined: 'Recusado',
  expired: 'O prazo acabou',
  cancelled: 'Cancelado',
  voided: 'Resultado anulado',
};

export const DUEL_EXPLANATIONS = {
  toAnswer: 'Expira {when}.',
  toPlay: 'O prazo acaba {when}. Jogue antes, ou você perde.',
  toOpenWith: 'Falta jogar sua tentativa. Se o oponente aceitar e jogar, e você não, você perde.',
  sealedUnsynced: 'Sua pontuação está salva. O duelo será enviado ao sincronizar.',
  sealed: 'Lacrado até o oponente aceitar. Expira {when}.',
  sealedLink: 'Lacrado até um amigo aceitar. Expira {when}.',
  attemptUnsynced: 'Sua pontuação está salva e será enviada ao sincronizar.',
  theirTurn: 'A tentativa do oponente ainda não chegou. Se não chegar no prazo, que acaba {when}, ele perde.',
  blind: 'Sua pontuação está salva. Ao sincronizar, ela é enviada e você vê a do oponente, se ele já jogou.',
  overdue: 'O prazo acabou. O servidor vai dizer como terminou.',
  refused: 'O servidor não abriu este duelo. Continue jogando: dá para escolher um oponente depois.',
  aheadBy: '{lead} à frente.',
  behindBy: '{gap} atrás.',
  replaced: 'Sua tentativa de {score} em outro aparelho chegou primeiro. A daqui, de {here}, não vale.',
  youDeclined: 'Você recusou.',
  theyDeclined: 'O oponente recusou. O rating não muda.',
  expired: 'O prazo acabou sem decisão. O rating não muda.',
  withdrawn: 'O link foi cancelado.',
  accountDeleted: 'O oponente excluiu a conta. O rating não muda.',
  calledOffByHost: 'O anfitrião cancelou o duelo. O rating não muda.',
  voided: 'O anfitrião anulou o resultado e qualquer mudança de rating.',
};

export const UNRATED_REASONS = {
  relaxed: 'Duelo tranquilo: é amistoso, e cada um pode jogar a 70% da velocidade.',
  link: 'Amistoso, como todo duelo por link.',
  played_first: 'Amistoso, porque o oponente foi escolhido depois da tentativa.',
  asked: 'Um duelo amistoso.',
  daily_limit: {
    one: 'Amistoso: entre dois jogadores, só {count} duelo por dia vale rating, o primeiro.',
    other: 'Amistoso: entre dois jogadores, só os {count} primeiros duelos do dia valem rating.',
  },
};

export const DUEL_LINK = {
  unsynced: 'O link e o código aparecem aqui depois de sincronizar.',
  terms: 'O primeiro amigo a resgatar joga o mesmo labirinto, uma vez só.',
  dare: 'Duele comigo no Chomp Duel: labirinto novo, três minutos, uma tentativa para cada um. {link}',
  duelsYou: '{name} quer um duelo',
  offer:
    'Três minutos de Turbo em um labirinto novo, uma tentativa para cada um. Vence a maior pontuação. A do oponente fica lacrada até você aceitar.',
  warmUp: 'Aquecer no Turbo',
  needsName: 'Para duelar, você precisa de um nome.',
  final: 'Aceitar não tem volta e inicia sua única tentativa.',
};

export const DUEL_PLAY = {
  anyone: 'Um amigo',
  setTheScore: 'Uma tentativa. Defina a meta.',
  playBlind: 'Uma tentativa, às cegas.',
  beatTheScore: 'Uma tentativa. Supere {score} para vencer.',
  barSealed: 'Defina a meta a superar',
  barBlind: 'A meta é desconhecida',
  barMoot: 'Não está valendo nada',
  barToBeat: 'Supere {score}',
  inTheLead: 'Você lidera!',
  givingUp: 'Esta é sua única tentativa. Se desistir, ela termina em {score}.',
  givingUpLoses: 'Esta é sua única tentativa. Você está {gap} atrás: se desistir, perde o duelo.',
  playedMeanwhile: 'Sua tentativa chegou de outro aparelho, então esta partida não vale para o duelo.',
  saving: '{terms} · Salvando…',
  saved: '{terms} · Salvo',
  overMeanwhile: 'Este duelo acabou, então esta partida não vale para ele.',
};

export const DUEL_NEWS = {
  wanted: '{name} quer um duelo',
  duel_received: '{name} chamou você para um duelo',
  duel_accepted: '{name} aceitou seu duelo',
  duel_declined: '{name} recusou seu duelo',
  duel_cancelled: 'Seu duelo com {name} foi cancelado',
  duel_expired: 'Seu duelo com {name} expirou',
  duel_reminder: 'O prazo do duelo com {name} estava acabando',
  duel_settled: 'Seu duelo com {name} foi decidido',
  won: 'Você venceu o duelo com {name}',
  lost: '{name} venceu o duelo',
  drawn: 'Você empatou o duelo com {name}',
  linkExpired: 'Ninguém resgatou seu duelo',
  link: 'Seu duelo por link',
};

export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'Principal',
  play: 'Jogar',
  challenges: 'Desafios',
  notifications: 'Avisos',
  leagues: 'Ligas',
  profile: 'Perfil',
  smallGames: 'Minijogos',
  settings: 'Ajustes',
  noConnection: 'Sem conexão',
  pageNotKept: 'Esta página ainda não está no seu aparelho.',
  tryAgain: 'Tentar de novo',
};

export const GAME_OVER = {
  newBest: 'Novo recorde',
  backToLeague: 'Voltar à liga',
  backToDuel: 'Voltar ao duelo',
  backToChallenge: 'Voltar ao desafio',
  watchReplay: 'Ver o replay',
  shareResult: 'Compartilhar',
  dailyResult: {
    one: 'Chomp Duel Diário {date}\n🏮 {score} pontos, nível {level}\n🔥 Sequência de {count} dia\n{link}',
    other: 'Chomp Duel Diário {date}\n🏮 {score} pontos, nível {level}\n🔥 Sequência de {count} dias\n{link}',
  },
};

export const RUN_FIGURES = {
  dots: 'Bolinhas',
  ghosts: 'Fantasmas',
  bestChain: 'Maior combo',
  halves: 'Metades',
  time: 'Tempo',
};

export const GOALS = {
  catchRival: 'Meta: alcançar {name}',
  matchBest: 'Meta: seu recorde, {best}',
  clearMaze: 'Meta: limpar o labirinto',
  reach: 'Meta: chegar a {score}',
  toGo: 'Faltam {gap}',
  dotsToGo: { one: 'Falta {count} bolinha', other: 'Faltam {count} bolinhas' },
};

export const GAME_SETTINGS = {
  vibration: 'Vibração',
  on: 'Sim',
  off: 'Não',
  keys: 'Teclas',
  resetKeys: 'Redefinir teclas',
  keyLabels: ['Para cima', 'Para a esquerda', 'Para baixo', 'Para a direita'],
  pressKey: 'Aperte a tecla para “{direction}”, ou Esc para manter a atual.',
  keyHasJob: '{key} já tem uma função.',
  keyCannotSteer: '{key} não serve: faz parte dos atalhos do navegador.',
  keyIsSet: '“{direction}” agora é {key}.',
  keysAreReset: 'Teclas redefinidas.',
  alwaysWork: 'As setas e o controle sempre funcionam. Espaço pausa.',
};

export const GAUGES = {
  time: 'Tempo',
  times: '×{multiplier}',
  multiplier: 'Multiplicador {multiplier}',
  chain: 'Combo {chain}',
  bonus: '+{points}',
};

export const GAUGE_NEWS = {
  minuteLeft: 'Falta um minuto.',
  secondsLeft: { one: 'Falta {count} segundo.', other: 'Faltam {count} segundos.' },
  raised: 'Multiplicador {multiplier}.',
  caught: 'Pegaram você. O multiplicador voltou a 1.',
  refilled: { left: 'Novas bolinhas à esquerda.', right: 'Novas bolinhas à direita.' },
  chain: 'Combo de {chain}.',
};

export const GHOST_NAMES = {
  lantern: ['Blinky', 'Pinky', 'Inky', 'Clyde'],
  gator: ['Touro', 'Lebre', 'Tubarão', 'Cão'],
};

export const HOST_NOTICES = {
  renamed: 'O anfitrião mudou seu usuário',
  renamedHint: 'Agora você entra como {name}.',
  nameCleared: 'O anfitrião apagou seu apelido',
  nameClearedHint: 'Você pode escolher outro em Ajustes.',
  runRemoved: 'O anfitrião removeu uma partida sua',
  runRemovedHint: 'Ela saiu dos rankings, e tudo o que rendeu foi anulado.',
  attemptRemoved: 'O anfitrião removeu sua tentativa, então ela não vale.',
};

export const INSTALL = {
  install: 'Instalar',
  how: 'Como instalar',
  title: 'Coloque na sua tela inicial',
  why: 'Abre na hora, ocupa a tela toda e funciona sem internet.',
  needsHttps: 'Os navegadores só instalam a partir de um endereço HTTPS. Peça um ao anfitrião.',
  apple: 'iPhone e iPad',
  appleSteps: 'No Safari, toque em {shareIcon} Compartilhar e depois em Adicionar à Tela de Início.',
  syncFirst: 'Lá, o app começa vazio. Para levar suas partidas, espere que elas sincronizem.',
  signInFirst: 'Lá, o app começa vazio. Para levar suas partidas, guarde-as antes em uma conta.',
  adoptFirst: 'Lá, o app começa vazio. As partidas que você jogou como visitante ficariam para trás.',
  bringRuns: { one: 'Levar {count} partida de visitante', other: 'Levar {count} partidas de visitante' },
  opensSignedOut: 'Se o app abrir sem sua conta',
  elsewhere: 'Outros aparelhos',
  otherSteps: 'Procure Instalar no menu do navegador.',
};

export const INVITATION = {
  unsynced: 'Salvo, com aposta de {stake}. O link e o código aparecem aqui depois de sincronizar.',
  terms: 'O primeiro amigo a resgatar joga valendo {stake}.',
  qrCode: 'QR code do link',
  shareLink: 'Enviar link',
  dare: 'Fiz {stake} no Chomp Duel. Consegue igualar? {link}',
  codeHint: 'Digite o código do duelo, desafio ou liga de um amigo, ou cole o link.',
  code: 'Código',
  find: 'Buscar',
  codeRule: 'Um código tem {length} letras e números.',
  challengesYou: '{name} desafia você',
  offer: 'Iguale essa pontuação no modo {mode} e os pontos são seus. Se não chegar lá, você paga.',
  race: 'Correr sem apostar',
  needsName: 'Para jogar pela aposta, você precisa de um nome.',
  claim: 'Resgatar para depois',
  nothingToShow: 'Nenhum desafio para mostrar',
  claimPending: 'Seu resgate ainda não chegou ao servidor. Este aparelho continua tentando.',
  malformed:
    'Este código está errado: deveria ter {length} letras e números. Talvez o link tenha vindo cortado.',
  signInToFind:
    'Se você já resgatou este convite, entre para encontrá-lo. Se não, confira o código ou peça um novo link ao seu amigo.',
  unavailable: 'Este código está errado, ou o convite já foi usado, foi cancelado ou expirou.',
};

export const LANGUAGE = {
  tag: 'pt-BR',
  name: 'Português (Brasil)',
  direction: 'ltr',
};

export const LEADERBOARDS = {
  boards: 'Rankings',
  points: 'Pontos',
  rating: 'Rating',
  provisional: 'Provisório',
  ratingRule: {
    one: 'Para entrar neste ranking, é preciso {count} duelo valendo rating.',
    other: 'Para entrar neste ranking, são necessários {count} duelos valendo rating.',
  },
  pointsRule: 'Cada jogador entra neste ranking com o primeiro desafio decidido.',
  watch: '{score}: ver a partida de {name}',
  yesterday: 'Ver ontem',
  today: 'Ver hoje',
  turns: 'Sai um labirinto novo {when} ({time} no seu horário).',
  empty: 'O topo está livre',
  emptyHint: 'Ainda não há ninguém neste ranking.',
  you: '{username} (você)',
};

export const LEAGUE = {
  views: 'Seções da liga',
  rounds: 'Rodadas',
  table: 'Tabela',
  seasons: 'Temporadas',
  members: 'Membros',
  progress: 'Temporada {season} · Dia {day} de {days}',
  unknown: 'Nenhuma liga para mostrar',
  unknownHint: 'Só os membros podem ver uma liga.',
  yourLeagues: 'Suas ligas',
  unsynced: 'Liga salva. O link e a primeira rodada aparecem aqui depois de sincronizar.',
};

export const DAY = {
  earlier: 'Dia anterior',
  later: 'Dia seguinte',
  today: 'Hoje',
  terms: 'Três minutos, uma tentativa. As pontuações ficam lacradas até você jogar.',
  playedSoFar: { one: '{count} membro já jogou', other: '{count} membros já jogaram' },
  next: 'A próxima rodada abre {when}.',
  paused: 'Sua rodada está pausada. Termine a tempo: ela fecha {when}.',
  resume: 'Continuar rodada',
  notHere: 'Esta rodada não está no seu aparelho. Se ela existir, chega ao sincronizar.',
  sealed: 'Você não jogou neste dia. As pontuações aparecem {when}.',
  sealedUntilSync: 'Você não jogou neste dia. As pontuações chegam ao sincronizar.',
  missed: 'Você não jogou neste dia.',
  nobody: 'Ninguém jogou neste dia.',
  yourScore: 'Sua pontuação',
  send: 'Enviar',
  mayChange: 'Os pontos podem mudar até a rodada fechar, {when}.',
  results: 'Resultados',
  points: { one: '{points} pt', other: '{points} pts' },
  more: 'Mais sobre o resultado de {name}',
  watch: 'Ver',
  race: 'Correr',
  practise: 'Treinar',
  share: 'Compartilhar dia',
  shared: '{league} · Chomp Duel\nTemporada {season}, dia {day} de {days}\n{story}\nSua vez: {link}',
  reactTo: 'Reagir ao resultado de {name}',
  reacted: { one: '{reaction}, de {count} membro', other: '{reaction}, de {count} membros' },
  tooManyReactions: {
    one: 'Você pode reagir a {count} resultado por rodada. Retire uma reação antes.',
    other: 'Você pode reagir a {count} resultados por rodada. Retire uma reação antes.',
  },
};

export const REACTION_NAMES = {
  clap: 'Mandou bem',
  fire: 'Arrasou',
  wow: 'Uau',
  laugh: 'Haha',
  ouch: 'Ai',
};

export const TABLE = {
  caption: 'Temporada {season}',
  rank: 'Posição',
  player: 'Jogador',
  total: 'Pts',
  day: 'Dia {day}',
  up: { one: 'Subiu {count} posição', other: 'Subiu {count} posições' },
  down: { one: 'Caiu {count} posição', other: 'Caiu {count} posições' },
  dropped: '{points}, descartado',
  blank: 'Não jogado ou lacrado',
  key: {
    one: 'Valem as {counted} melhores de {count} rodada, e as outras são riscadas. Um pontinho é um dia não jogado ou ainda lacrado.',
    other:
      'Valem as {counted} melhores de {count} rodadas, e as outras são riscadas. Um pontinho é um dia não jogado ou ainda lacrado.',
  },
  stale: 'Esta é a tabela da temporada {season}. A nova chega ao sincronizar.',
  scoring: 'Jogar rende 1 ponto, e mais 1 por membro que fez menos ou não jogou.',
  race: 'A disputa da temporada',
  raceSummary: {
    one: 'Pontos dia a dia. Depois de {count} dia, {name} lidera com {points}.',
    other: 'Pontos dia a dia. Depois de {count} dias, {name} lidera com {points}.',
  },
  form: 'Seu desempenho',
  behind: { one: '{count} ponto atrás de {name}', other: '{count} pontos atrás de {name}' },
  ahead: { one: '{count} ponto à frente de {name}', other: '{count} pontos à frente de {name}' },
  level: 'Empate com {name}',
  rival: 'Seu rival mais próximo',
  rising: 'Sua média nas últimas rodadas é {average}, {change} a mais que nas anteriores.',
  steady: 'Sua média nas últimas rodadas é {average}. Seu recorde recente é {best}.',
  noRound: 'Jogue uma rodada para entrar na tabela.',
  firstRound: 'Você fez {score}. Com mais uma rodada, dá para ver sua evolução.',
  trendSummary: 'Suas pontuações, desde a mais antiga: {scores}',
};

export const SEASONS = {
  season: 'Temporada {season}',
  champion: 'Campeão',
  mostImproved: 'Maior evolução',
  nobody: 'Ninguém jogou nesta temporada.',
  none: 'Ainda sem campeão',
  noneHint: 'Última rodada da primeira temporada: {date}.',
  closing: 'Pontuações atrasadas ainda podem mudar isto. Os troféus saem {when}.',
  closingUntilSync: 'A tabela final e os troféus chegam ao sincronizar.',
  uncontested: 'Só há campeão com pelo menos dois jogadores.',
  notAwarded: 'Sem vencedor',
  wonBy: 'Vitória de {name}',
  past: 'Temporadas passadas',
  ended: 'A temporada {season} acabou',
  seePodium: 'Ver o pódio',
};

export const MEMBERS = {
  invite: 'Convide seus amigos',
  inviteHint: {
    one: 'Quem tiver este link ou código pode entrar, até o limite de {count} membro.',
    other: 'Quem tiver este link ou código pode entrar, até o limite de {count} membros.',
  },
  invitation: 'Entre na liga {league} no Chomp Duel: uma rodada por dia, um só campeão. {link}',
  renewing: 'O novo link aparece aqui depois de sincronizar. Até lá, o antigo funciona.',
  count: { one: '{count} membro', other: '{count} membros' },
  owner: 'Organizador',
  manage: 'Gerenciar {name}',
  handOver: 'Passar a liga',
  handOverTitle: 'Passar a liga para {name}?',
  handOverText: 'Você continua como membro. Só o novo organizador pode devolvê-la.',
  remove: 'Remover',
  removeTitle: 'Remover {name}?',
  removeText: 'A pessoa sai da tabela e não pode voltar pelo link atual.',
  settings: 'Ajustes',
  alerts: 'Alertas',
  rename: 'Renomear',
  renew: 'Renovar o link',
  renewTitle: 'Renovar o link?',
  renewText: 'O link e o código antigos param de funcionar. Os membros ficam.',
  close: 'Encerrar a liga',
  closeTitle: 'Encerrar {league}?',
  closeText:
    'A tabela e as temporadas somem para todos, para sempre. Cada membro fica com as próprias partidas.',
  leave: 'Sair da liga',
  leaveTitle: 'Sair de {league}?',
  leaveText: 'Você sai da tabela e fica com suas partidas. Dá para voltar pelo link.',
  leaveAsOwner: 'O membro mais antigo vira o organizador. Você fica com suas partidas.',
  leaveAsLast: 'Você é o único membro, então a liga será encerrada. Você fica com suas partidas.',
  relaxed: 'Os membros podem jogar no ritmo tranquilo.',
};

export const LEAGUES = {
  haveCode: 'Tem código?',
  pitchTitle: 'Um link, uma rodada por dia, um campeão',
  pitch:
    'Mande o link da sua liga no grupo. Todo dia, todos têm os mesmos três minutos em um labirinto novo.',
  standing: '{rank}º lugar de {members}',
  unranked: { one: '{count} membro', other: '{count} membros' },
  unsynced: 'Falta sincronizar',
  start: 'Nova liga',
  name: 'Nome da liga',
  season: 'Temporada',
  seasonDays: { one: '{count} dia', other: '{count} dias' },
  allowRelaxed: 'Permitir o ritmo tranquilo',
  zone: 'Cada rodada abre à meia-noite ({zone}).',
  create: 'Criar liga',
  full: {
    one: 'Você está em {count} liga, que é o máximo. Saia de uma para abrir espaço.',
    other: 'Você está em {count} ligas, que é o máximo. Saia de uma para abrir espaço.',
  },
};

export const LEAGUE_INVITATION = {
  codeHint: 'Digite o código de uma liga ou cole o link.',
  invited: 'Você tem um convite para uma liga',
  company: {
    one: 'Organizada por {owner}, com {count} membro',
    other: 'Organizada por {owner}, com {count} membros',
  },
  daily: 'Um labirinto novo por dia, três minutos, uma tentativa',
  fair: 'Jogar mal é sempre melhor que faltar',
  champion: 'Toda temporada termina com um campeão',
  join: 'Participar',
  needsName: 'Para participar, você precisa de um nome.',
  pending: 'Seu pedido ainda não chegou ao servidor. Este aparelho continua tentando.',
  nothingToShow: 'Nenhuma liga para mostrar',
  unavailable: 'Este código está errado, ou a liga foi encerrada ou tem um link novo. Peça a um membro.',
};

export const MODE_TITLES = {
  classic: 'Clássico',
  rush: 'Turbo',
  daily: 'Diário',
  hunter: 'Caçador',
  tour: 'Turnê',
  unknown: 'Um modo mais novo',
};

export const NAMES = {
  deleted: '[conta excluída]',
  both: '{displayName} ({handle})',
};

export const NOTIFICATIONS = {
  markAllRead: 'Marcar como lidos',
  markRead: 'Marcar como lido',
  needsYou: 'É com você',
  happened: 'O que aconteceu',
  empty: 'Uma noite calma',
  emptyHint: 'Duelos, desafios e resultados aparecem aqui.',
  received: '{name} desafiou você',
  accepted: '{name} topou',
  declined: '{name} recusou',
  cancelled: 'Desafio com {name} cancelado',
  expired: 'Acabou o prazo com {name}',
  reminder: 'O prazo com {name} está no fim',
  won: 'Você venceu {name}',
  lost: '{name} venceu você',
  invitationExpired: 'Ninguém resgatou seu convite',
  invitation: 'Seu convite',
};

export const PACE = {
  pace: 'Ritmo',
  full: 'Normal',
  relaxed: 'Tranquilo',
  relaxedGame: '{game} (tranquilo)',
  meaning: 'Tranquilo é 70% da velocidade. Rende medalhas, mas não vale recorde, ranking nem aposta.',
  staysRelaxed: 'Esta partida já usou o ritmo tranquilo e fica marcada assim.',
  notInAttempt: 'Uma tentativa é sempre jogada no ritmo normal.',
  cannotStake: 'Uma partida no ritmo tranquilo não vale aposta nem ranking. O ritmo fica em Ajustes.',
  playedRelaxed: 'Foi jogada no ritmo tranquilo.',
};

export const PAGES = {
  signIn: 'Entrar',
  register: 'Criar conta',
  profile: 'Perfil',
  player: 'Jogador',
  notifications: 'Avisos',
  sent: 'Enviados',
  received: 'Recebidos',
  challenge: 'Desafio',
  code: 'Digite um código',
  invitation: 'Convite',
  leagues: 'Ligas',
  league: 'Liga',
  leaderboards: 'Rankings',
  tour: 'A Turnê',
  smallGames: 'Minijogos',
  replay: 'Replay',
  watch: 'Ver o computador jogar',
  settings: 'Ajustes',
  notFound: 'Página não encontrada',
  deadEnd: 'Beco sem saída',
  noStall: 'Não há barraca neste endereço.',
  playAGame: 'Jogar uma partida',
  cancel: 'Cancelar',
  tryAgain: 'Tentar de novo',
  showMore: 'Ver mais',
  lookingUp: 'Procurando…',
  nothingToShow: 'Nada para mostrar',
  updated: 'Atualizado {when}.',
  oldCopy: 'Cópia salva {when}.',
  offlineCopy: 'Offline. Cópia salva {when}.',
  share: 'Compartilhar',
  copyByHand: 'Este navegador não compartilha nem copia sozinho. Selecione o texto e copie.',
  copied: 'Copiado',
  snore: 'z z z',
  puzzlement: '?',
};

export const PILOT_TITLES = {
  gator: 'Jacaré',
  lookahead: 'Vidente',
};

export const PLAY = {
  play: 'Jogar',
  duel: 'Duelo',
  mode: 'Modo',
  watch: 'Ver o computador jogar',
  settingUp: 'Preparando a partida…',
  maze: 'O labirinto',
  pause: 'Pausar',
  directions: ['Cima', 'Esquerda', 'Baixo', 'Direita'],
  swipe: 'Deslize',
  steerByTouch: 'Deslize em qualquer lugar para virar',
  steerByKeys: 'Use as setas para virar. Espaço pausa.',
  relaxed: 'Tranquilo',
  ready: 'Prepare-se',
  newBest: 'Novo recorde!',
  levelClear: 'Nível {level} completo!',
  extraLife: 'Vida extra!',
  paused: 'Pausa',
  resume: 'Continuar',
  giveUp: 'Desistir',
  sureToGiveUp: 'Parar aqui?',
  gameOver: 'Fim de jogo',
  timeUp: 'Acabou o tempo',
  close: 'Fechar',
  saving: '{mode} · Nível {level} · Salvando…',
  saved: '{mode} · Nível {level} · Salvo',
  playAgain: 'Jogar de novo',
};

export const WITHOUT_LEVELS = {
  saving: '{mode} · Salvando…',
  saved: '{mode} · Salvo',
};

export const SCOREBOARD = {
  score: 'Pontuação',
  best: 'Recorde {score}',
  level: 'Nível {level}',
  stage: 'Etapa {stage}',
  lives: { one: '{count} vida', other: '{count} vidas' },
};

export const TAGLINES = {
  classic: 'Quatro fantasmas. Três vidas.',
  rush: 'Três minutos. Sobreviva.',
  daily: 'O labirinto de hoje, igual para todos.',
  hunter: 'Uma vida. Um fantasma faminto.',
};

export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: {
    one: '{name} desafia você valendo {count} ponto',
    other: '{name} desafia você valendo {count} pontos',
  },
  invitationText: 'Faça {stake} no mesmo labirinto para levar os pontos. Jogue no navegador.',
  duelTitle: '{name} quer um duelo',
  duelText: 'Três minutos em um labirinto novo, uma tentativa para cada um. Jogue no navegador.',
  leagueTitle: 'Entre na liga {league}',
  newLeagueText: '{name} criou uma liga: uma rodada por dia e um só campeão. Jogue no navegador.',
  leagueText: {
    one: '{name} e mais {count} pessoa jogam uma rodada por dia aqui. Jogue no navegador.',
    other: '{name} e mais {count} pessoas jogam uma rodada por dia aqui. Jogue no navegador.',
  },
  runTitle: '{name} fez {score}',
  relaxedRunTitle: '{name} fez {score} no ritmo tranquilo',
  runText: 'Veja o replay e corra contra ele no mesmo labirinto.',
};

export const PROFILE_SETTINGS = {
  title: 'Você e os outros jogadores',
  displayName: 'Apelido',
  displayNameRule: {
    one: 'Opcional. Até {count} caractere de qualquer alfabeto. Aparece sempre com {handle}.',
    other: 'Opcional. Até {count} caracteres de qualquer alfabeto. Aparece sempre com {handle}.',
  },
  save: 'Salvar',
  saved: 'Salvo.',
  queued: 'Salvo. Os outros verão depois de sincronizar.',
  audience: 'Quem pode chamar você para desafios e duelos',
  audienceHint:
    'O que já está aberto continua valendo. Você ainda pode desafiar os outros, e os links sempre funcionam.',
};

export const AUDIENCE_NAMES = {
  anyone: 'Qualquer pessoa',
  known: 'Quem já jogou ou está em uma liga com você',
  nobody: 'Ninguém',
};

export const PROFILE = {
  firstRating: 'Rating provisório: ainda sem duelo valendo',
  provisionalAfter: {
    one: 'Rating provisório, após {count} duelo',
    other: 'Rating provisório, após {count} duelos',
  },
  ratingAfter: { one: 'Rating, após {count} duelo', other: 'Rating, após {count} duelos' },
  trophies: { one: '{count} troféu de liga', other: '{count} troféus de liga' },
  duel: 'Duelar',
  challenge: 'Desafiar',
  needsAccount: 'Com uma conta, você pode chamar esta pessoa para um duelo ou desafio.',
  youBlocked: 'Você bloqueou esta pessoa.',
  stakes: 'Desafios com aposta',
  points: 'Pontos',
  challengesSent: 'Enviados',
  challengesWon: 'Vitórias',
  unconfirmed: 'Os pontos incluem {points} que o servidor ainda vai confirmar.',
  guest: 'Visitante',
  guestHint:
    'Suas partidas ficam só neste aparelho. Com uma conta, elas ficam seguras e você pode apostá-las.',
  chart: 'Evolução dos pontos',
  chartSummary: {
    one: 'De {start} a {points} em {count} desafio. Máximo {high}, mínimo {low}.',
    other: 'De {start} a {points} em {count} desafios. Máximo {high}, mínimo {low}.',
  },
  ratingChart: 'Evolução do rating',
  ratingChartSummary: 'De {start} a {rating}. Máximo {high}, mínimo {low}.',
  chartRange: 'Máx. {high} · mín. {low}',
  chartEnd: 'Agora',
  bests: 'Recordes',
  noBest: '–',
  runs: 'Partidas',
  noRuns: 'Toda partida que você termina fica aqui, para ver de novo.',
  unsyncedRun: '{when} · neste aparelho',
  setAsideRun: '{when} · não valeu',
  addRuns: {
    one: 'Adicionar {count} partida deste aparelho',
    other: 'Adicionar {count} partidas deste aparelho',
  },
  signOut: 'Sair',
  unsynced: { one: 'Falta sincronizar {count} alteração', other: 'Falta sincronizar {count} alterações' },
  unsyncedHint: 'Nada se perde: fica tudo neste aparelho e é enviado quando você entrar aqui de novo.',
  signOutAnyway: 'Sair assim mesmo',
};

export const OBSTACLES = {
  blocked: 'Esta pessoa não aceita desafios nem duelos seus.',
  takes_known_only: 'Esta pessoa só aceita desafios e duelos de quem já jogou ou está em uma liga com ela.',
  takes_none: 'Esta pessoa não está aceitando desafios nem duelos.',
};

export const PUSH = {
  challenged: '{from} desafia você',
  scoreToTake: {
    one: 'Faça {count} para levar {count} ponto.',
    other: 'Faça {count} para levar {count} pontos.',
  },
  challengeRunningOut: 'O prazo do desafio de {from} está acabando',
  invitationRunningOut: 'O prazo do seu convite está acabando',
  playOrForfeit: {
    one: 'Jogue logo, ou perca {count} ponto por W.O.',
    other: 'Jogue logo, ou perca {count} pontos por W.O.',
  },
  expiresSoon: {
    one: 'Vale {count} ponto. Expira em breve.',
    other: 'Vale {count} pontos. Expira em breve.',
  },
  won: { one: 'Você ganhou {count} ponto de {opponent}', other: 'Você ganhou {count} pontos de {opponent}' },
  lost: {
    one: 'Você perdeu {count} ponto para {opponent}',
    other: 'Você perdeu {count} pontos para {opponent}',
  },
  youScored: 'Você fez {score}.',
  youForfeited: 'Você perdeu por W.O.',
  theyScored: '{opponent} fez {score}.',
  theyForfeited: '{opponent} perdeu por W.O.',
  moreUpdates: { one: 'E mais {count} novidade.', other: 'E mais {count} novidades.' },
};

export const PUSH_DUELS = {
  asked: '{opponent} quer um duelo',
  ratedTerms: 'Labirinto novo, uma tentativa para cada um, valendo rating.',
  unratedTerms: 'Labirinto novo, uma tentativa para cada um. É amistoso.',
  runningOut: 'O prazo do seu duelo com {opponent} está acabando',
  answerSoon: 'Aceite logo, ou ele expira.',
  playSoon: 'Jogue logo sua tentativa, ou você pode perder por W.O.',
  linkRunningOut: 'O prazo do link do seu duelo está acabando',
  unclaimed: 'Ninguém resgatou ainda. Expira em breve.',
  won: 'Você venceu o duelo com {opponent}',
  lost: 'Você perdeu o duelo com {opponent}',
  drew: 'Seu duelo com {opponent} deu empate',
  scores: 'Você fez {mine} contra {theirs}.',
  scoresRated: 'Você fez {mine} contra {theirs}. Seu rating é {rating}.',
  youForfeited: 'Você perdeu por W.O.',
  youForfeitedRated: 'Você perdeu por W.O. Seu rating é {rating}.',
  theyForfeited: 'Seu oponente perdeu por W.O.',
  theyForfeitedRated: 'Seu oponente perdeu por W.O. Seu rating é {rating}.',
};

export const PUSH_LEAGUES = {
  roundIsOpen: '{league}: a rodada de hoje abriu',
  terms: 'Três minutos em um labirinto novo, e uma só tentativa.',
  champion: '{name} levou o título da temporada {number}.',
};

export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'Chegou um alerta para uma conta que não está conectada aqui.',
  unreadable: 'Chegou um alerta que este aparelho não conseguiu abrir. Veja em Avisos.',
};

export const REQUEST_REASONS = {
  signed_out: 'Entre na sua conta primeiro.',
  wrong_account: 'Outra conta está conectada neste aparelho.',
  wrong_password: 'Usuário ou senha incorretos.',
  account_disabled: 'Esta conta foi desativada.',
  account_renamed: 'O anfitrião renomeou esta conta. Entre como {name}.',
  account_deleted: 'Esta conta foi excluída.',
  already_registered: 'Seu pedido anterior já criou a conta {name}, com outra senha. Entre com aquela senha.',
  already_changed: 'Seu pedido anterior já trocou a senha. A atual é a que você escolheu naquela vez.',
  registration_closed: 'Este servidor não aceita novos jogadores. Peça uma conta ao anfitrião.',
  invitation_needed:
    'Este servidor só aceita novos jogadores com convite. Digite seu código, ou atualize o app se não houver onde digitar.',
  private_server: 'Este servidor é privado. Rankings, jogadores e partidas são só para quem entrou na conta.',
  wrong_code: 'Este código está errado, já foi usado, expirou ou não é desse usuário.',
  name_taken: 'O nome {name} já está em uso.',
  other_origin: 'Este servidor só aceita alterações de páginas em {origin}.',
  own_invitation: 'Este convite é seu. Mande para um amigo.',
  own_duel_link: 'Este duelo é seu. Mande o link para um amigo.',
  run_received: 'Você já recebeu um desafio com esta partida.',
  claim_full_pair: 'Você tem {max} desafios e duelos abertos desta pessoa. Responda a um deles antes.',
  claim_full_receiver: 'Você tem {max} desafios e duelos abertos. Responda a um deles antes.',
  unknown_push_service: 'Este servidor não envia para esse serviço de push.',
  no_such_address: 'Não há nada neste endereço.',
  no_such_board: 'Os rankings são rating, points, classic, rush e daily-<YYYY-MM-DD>.',
  no_such_code: 'Este código está errado, já foi usado ou expirou.',
  no_such_season: 'Essa temporada passada não existe nesta liga.',
  no_such_player: 'Nenhum jogador tem esse nome.',
  nothing_to_report: 'Isso não existe mais, então não há o que denunciar.',
  no_such_run: 'Essa partida não existe neste servidor.',
  body_too_large: 'O corpo pode ter no máximo {kibibytes} KiB.',
  too_many_mutations: 'Uma sincronização pode ter no máximo {max} mutações.',
  too_many_names: 'Uma requisição pode consultar no máximo {max} jogadores.',
  server_failed: 'O servidor não conseguiu fazer isso. Tente mais tarde.',
};

export const WAIT_REASONS = {
  server_busy: {
    one: 'O servidor está ocupado. Tente de novo em {count} minuto.',
    other: 'O servidor está ocupado. Tente de novo em {count} minutos.',
  },
  too_many_accounts: {
    one: 'Contas novas demais. Tente de novo em {count} minuto.',
    other: 'Contas novas demais. Tente de novo em {count} minutos.',
  },
  too_many_changes: {
    one: 'Muitas alterações de uma vez. Tente de novo em {count} minuto.',
    other: 'Muitas alterações de uma vez. Tente de novo em {count} minutos.',
  },
  too_many_codes: {
    one: 'Muitos códigos errados. Tente de novo em {count} minuto.',
    other: 'Muitos códigos errados. Tente de novo em {count} minutos.',
  },
  too_many_reports: {
    one: 'Denúncias demais. Tente de novo em {count} minuto.',
    other: 'Denúncias demais. Tente de novo em {count} minutos.',
  },
  too_many_passwords: {
    one: 'Muitas senhas erradas. Tente de novo em {count} minuto.',
    other: 'Muitas senhas erradas. Tente de novo em {count} minutos.',
  },
};

export const FORM_REASONS = {
  json_required: 'Envie JSON, com "Content-Type: application/json".',
  not_json: 'O corpo não é um JSON válido.',
  not_object: 'Era esperado um objeto JSON.',
  field_missing: 'Falta "{field}".',
  field_type: '"{field}" deve ser do tipo {type}.',
  field_invalid: '"{field}" não é válido.',
  bad_id: 'Um id tem 32 dígitos hexadecimais minúsculos.',
  bad_username: 'O usuário tem de 3 a 20 letras sem acento, números ou _.',
  bad_password: 'A senha tem de {min} a {max} caracteres.',
  name_blank: 'Um nome precisa de pelo menos um caractere visível.',
  name_too_long: 'Este nome pode ter no máximo {max} caracteres.',
  name_has_controls:
    'Um nome não pode ter quebras de linha, caracteres de controle nem caracteres que mudem a direção do texto. Se você colou, tente digitar.',
  name_piled_up: 'Este nome empilha sinais demais em um só caractere.',
  bad_key_length: 'Deve ter {bytes} bytes em base64url.',
  bad_push_key: 'keys.p256dh não é uma chave P-256.',
  mutation_without_id: 'Uma mutação é um objeto com um "id" de 32 dígitos hexadecimais minúsculos.',
  mutation_without_type: 'Uma mutação precisa de um "type".',
  too_many_notifications: 'Uma mutação marca no máximo {max} avisos.',
};

export const MUTATION_REASONS = {
  unknown_name: 'Nenhum jogador se chama {name}.',
  impossible_name: 'Nenhum jogador tem esse nome. O usuário tem de 3 a 20 letras sem acento, números ou _.',
  former_player: '{name} não joga mais aqui.',
  self_block: 'Você não pode se bloquear.',
  run_id_taken: 'Outra partida já tem este id.',
  run_removed: 'O anfitrião removeu esta partida.',
  attempt_of_another: 'Este id está reservado para a tentativa de outro jogador.',
  attempt_relaxed: 'Uma tentativa deve ser jogada no ritmo normal.',
  attempt_elsewhere: 'Uma tentativa deve ser jogada com as regras e no labirinto definidos para ela.',
  not_your_run: 'O servidor não tem essa partida entre as suas.',
  challenge_id_taken: 'Outro desafio ou duelo já tem este id.',
  self_challenge: 'Você não pode se desafiar.',
  stage_stake: 'Não dá para apostar uma partida da Turnê.',
  relaxed_stake: 'Não dá para apostar uma partida no ritmo tranquilo.',
  sealed_stake:
    'Esta partida está lacrada para um duelo ou uma rodada, e só pode ser apostada quando os outros puderem vê-la.',
  zero_stake: 'Com pontuação 0, não há o que apostar.',
  stake_mismatch:
    'Esta tentativa foi jogada antes em outro aparelho, então não dá para apostar sua partida de {stake}.',
  blocked: 'Essa pessoa não aceita desafios seus.',
  takes_known_only: 'Essa pessoa só aceita desafios e duelos de quem já jogou ou está em uma liga com ela.',
  takes_none: 'Essa pessoa não está aceitando desafios nem duelos.',
  already_sent: 'Você já enviou esta partida para essa pessoa.',
  send_full_pair: 'Essa pessoa tem {max} desafios e duelos seus em aberto. Espere ela responder a um.',
  send_full_receiver: 'Essa pessoa tem {max} desafios e duelos em aberto. Espere ela responder a um.',
  not_your_challenge: 'O servidor não tem esse desafio entre os seus.',
  cannot_accept: 'Só quem recebeu o desafio pode aceitá-lo.',
  cannot_decline: 'Só quem recebeu o desafio pode recusá-lo, e só antes de aceitar.',
  cannot_cancel: 'Só quem enviou o convite pode cancelá-lo, e só enquanto ninguém o resgatar.',
  challenge_settled: 'Esse desafio já acabou: foi decidido.',
  challenge_declined: 'Esse desafio já acabou: foi recusado.',
  challenge_expired: 'Esse desafio já acabou: expirou.',
  challenge_cancelled: 'Esse desafio já acabou: foi cancelado.',
  self_duel: 'Você não pode ser seu próprio oponente.',
  duel_blocked: 'Essa pessoa não aceita duelos seus.',
  duel_id_taken: 'Outro duelo ou desafio já tem este id.',
  attempt_id_taken: 'Outra tentativa ou partida já tem este id.',
  duel_run_staked: 'Você enviou esta partida como desafio, então ela não pode ser lacrada para um duelo.',
  not_your_duel: 'O servidor não tem esse duelo entre os seus.',
  duel_cannot_accept: 'Só quem recebeu o duelo pode aceitá-lo.',
  duel_cannot_decline: 'Só quem recebeu o duelo pode recusá-lo, e só antes de aceitar.',
  duel_cannot_cancel: 'Só quem abriu o duelo pode cancelá-lo, e só enquanto ninguém resgatar o link.',
  duel_settled: 'Esse duelo já acabou: foi decidido.',
  duel_declined: 'Esse duelo já acabou: foi recusado.',
  duel_expired: 'Esse duelo já acabou: expirou.',
  duel_cancelled: 'Esse duelo já acabou: foi cancelado.',
  not_your_league: 'Você não é membro dessa liga.',
  league_id_taken: 'Outra liga já tem este id.',
  league_full: 'Esta liga está lotada. O máximo de membros é {max}.',
  too_many_leagues: 'Seu limite de ligas é {max}. Saia de uma antes.',
  owner_only: 'Só o organizador da liga pode fazer isso.',
  not_a_member: 'Essa pessoa não é membro da liga.',
  self_removal: 'Você não pode se remover. Use Sair da liga.',
  no_such_result: 'Não dá para reagir: esse resultado não existe.',
  reaction_blocked: 'Você não pode reagir aos resultados dessa pessoa.',
  too_many_reactions: 'O máximo de resultados a que você pode reagir por rodada é {max}.',
  newer_mutation: 'O servidor precisa ser atualizado para aceitar esta alteração.',
  newer_run: 'O servidor precisa ser atualizado para conferir as regras ou o labirinto desta partida.',
  held_back: 'Aguardando uma alteração anterior.',
  allowance_spent:
    'O servidor já recebeu tudo o que aceita de um jogador por dia. O resto está seguro neste aparelho e será enviado depois da meia-noite UTC.',
  not_saved: 'O servidor não conseguiu salvar isto. Será enviado de novo.',
};

export const RECOVERY = {
  code: 'Código de resgate',
  fresh: 'Com o código de resgate, você volta à conta se esquecer a senha. Ele só aparece uma vez.',
  copy: 'Copiar',
  save: 'Salvar',
  done: 'Pronto',
  file: 'Código de resgate do Chomp Duel\n\nUsuário: {username}\nCódigo de resgate: {code}\n\nSe esquecer a senha, use o código em {link}\nEle funciona uma vez. Quem tiver o código pode tomar sua conta.\n',
  offer: 'Guarde um código de resgate, caso esqueça a senha.',
  takeOffer: 'Gerar',
  about: 'Com um código de resgate, você cria uma nova senha se esquecer a sua.',
  madeOn: 'O seu foi gerado em {date}. Um novo substitui o atual.',
  none: 'Você ainda não tem um.',
  make: 'Gerar novo código',
  makeUnanswered:
    'Não veio resposta, então seu último código pode ter parado de funcionar. Tente de novo para receber o novo.',
  forgot: 'Esqueceu a senha?',
  title: 'Recupere sua conta',
  hint: 'Use o código de resgate que você guardou, ou um código de redefinição do anfitrião. Seus outros aparelhos serão desconectados.',
  recover: 'Definir senha',
  recoverUnanswered: 'Não veio resposta. Tente de novo neste aparelho: aqui, seu código ainda funciona.',
  askHost: 'Sem código? O anfitrião deste servidor pode dar um código de redefinição.',
  contact: 'Contato do anfitrião: {contact}',
};

export const REFUSED_CHANGES = {
  run: 'Sua partida de {score} não chegou ao servidor',
  runSetAside: 'Sua partida de {score} não valeu',
  invitation: 'Seu convite não foi enviado',
  challenge: 'Seu desafio para {name} não foi enviado',
  accept: 'Não deu para aceitar o desafio de {name}, valendo {stake}',
  decline: 'Não deu para recusar o desafio de {name}, valendo {stake}',
  answer: 'Sua resposta a um desafio não valeu',
  claimedFirst: '{name} resgatou seu convite antes do cancelamento',
  cancel: 'Não deu para cancelar seu convite',
  duel: 'Seu duelo com {name} não foi aberto',
  duelLink: 'Seu duelo por link não foi aberto',
  acceptDuel: 'Não deu para aceitar o duelo de {name}',
  declineDuel: 'Não deu para recusar o duelo de {name}',
  answerDuel: 'Sua resposta a um duelo não valeu',
  duelClaimedFirst: '{name} resgatou seu duelo antes do cancelamento do link',
  cancelDuel: 'Não deu para cancelar o link do seu duelo',
  markRead: 'Seus avisos não foram marcados como lidos',
  block: 'Não deu para bloquear {name}',
  unblock: 'Não deu para desbloquear {name}',
  profile: 'Uma alteração no seu perfil não foi salva',
  createLeague: 'A liga {league} não foi criada',
  leaveLeague: 'Não deu para sair da liga',
  muteLeague: 'Os alertas da liga não foram alterados',
  react: 'Sua reação ao resultado de {name} não foi enviada',
  renameLeague: 'A liga não foi renomeada para {league}',
  renewLeague: 'O link da liga não foi renovado',
  removeMember: 'Não deu para remover {name} da liga',
  transferLeague: 'A liga não foi passada para {name}',
  closeLeague: 'A liga não foi encerrada',
  newer: 'Uma alteração feita em uma versão mais nova do app não foi aceita',
  playedElsewhere:
    'Esta tentativa foi jogada antes em outro aparelho. Sua partida fica aqui, para ver e salvar.',
  challengeStands: 'Agora é um desafio como qualquer outro, e não dá para voltar atrás.',
  watch: 'Ver sua partida',
  seeChallenge: 'Ver o desafio',
};

export const REPLAY = {
  title: 'Replay',
  noRun: 'Nenhuma partida para mostrar',
  yourRun: 'Você: {score} · {mode}',
  theirRun: '{name}: {score} · {mode}',
  race: 'Correr contra',
  needsUpdate: 'Atualize para jogar: esta partida é mais nova que a sua versão do app.',
  saveFile: 'Salvar arquivo',
  shareLink: 'Enviar link',
  openFile: 'Abrir arquivo de partida',
  badFile: 'Não dá para abrir {file}. {reason}',
  scoreHolds: 'A pontuação de {score} confere.',
  picture: 'O replay',
  play: 'Reproduzir',
  pause: 'Pausar',
  position: 'Posição',
  timeOf: '{time} de {length}',
  speed: 'Velocidade {speed}×',
  times: '{speed}×',
};

export const REPORT = {
  name: 'Denunciar nome',
  league: 'Denunciar liga',
  run: 'Denunciar partida',
  privacy: 'Só o anfitrião vê sua denúncia, com seu nome.',
  offensive: 'É ofensivo',
  impersonation: 'Finge ser outra pessoa',
  spam: 'É spam ou propaganda',
  cheating: 'Parece trapaça',
  sent: 'Denúncia enviada ao anfitrião. Valeu!',
};

export const RESULTS = {
  won: { one: 'Você ganhou {count} ponto', other: 'Você ganhou {count} pontos' },
  lost: { one: 'Você perdeu {count} ponto', other: 'Você perdeu {count} pontos' },
  matched: 'Você igualou a aposta',
  fellShort: 'Você não chegou lá',
  unsent: 'Não enviado',
  late: 'Fora do prazo',
  settledElsewhere: 'Decidido em outro aparelho',
  tooLate: 'Tarde demais',
  calledOff: 'Cancelado',
  ifConfirmed: 'a confirmar',
};

export const STAMPS = {
  open: 'aberto',
  accepted: 'aceito',
  won: 'vitória',
  lost: 'derrota',
  unconfirmed: 'a confirmar',
  unsent: 'a enviar',
  late: 'atrasado',
  cancelling: 'cancelando',
  declined: 'recusado',
  expired: 'expirado',
  cancelled: 'cancelado',
};

export const EXPLANATIONS = {
  deadline: 'O prazo acaba {when}.',
  overdue: 'O prazo acabou, então uma tentativa deve chegar tarde demais para valer.',
  begunElsewhere: 'Esta tentativa foi iniciada em outro aparelho. Só vale a que chegar primeiro.',
  unconfirmed: 'Você fez {score}. Vale assim que o servidor confirmar.',
  unsent: 'Sua tentativa de {score} não foi enviada. Ela só vale se chegar dentro do prazo.',
  late: 'Você fez {score}, mas o prazo acabou. O servidor vai dizer se vale.',
  playedElsewhere: 'Esta tentativa foi jogada antes em outro aparelho. A daqui, de {score}, não vale.',
  cancelling: 'O link funciona até você sincronizar.',
  youScored: 'Você fez {score}.',
  theyScored: 'O oponente fez {score}.',
  settledElsewhere:
    'Foi decidido em outro aparelho, onde você fez {score}. A tentativa daqui, de {here}, não vale.',
  declinedElsewhere: 'Foi recusado em outro aparelho, então sua tentativa de {score} não vale.',
  tooLate: 'Sua tentativa de {score} chegou tarde demais.',
  neverSent: 'Sua tentativa de {score} não foi enviada a tempo.',
  youForfeited: 'Nenhuma tentativa sua chegou a tempo: W.O.',
  theyForfeited: 'Nenhuma tentativa do oponente chegou a tempo: W.O.',
  theyLeft: 'O oponente excluiu a conta: W.O.',
  accountDeleted: 'O oponente excluiu a conta, então os pontos não mudam.',
  calledOffByHost: 'O anfitrião cancelou, então ninguém ganha nem perde.',
  voided: 'O anfitrião anulou o resultado, então ninguém ganha nem perde.',
  unanswered: 'Nenhuma resposta chegou a tempo.',
};

export const RIVALRY = {
  title: 'Confronto direto com {name}',
  none: 'Ainda não há resultados entre vocês.',
  duels: 'Duelos',
  challenges: 'Desafios',
  wins: 'Vitórias',
  losses: 'Derrotas',
  draws: 'Empates',
  balance: 'Saldo',
};

export const ROUND = {
  play: 'Jogar a rodada de hoje',
  toPlay: 'Rodadas de hoje',
  ends: 'A rodada de hoje fecha {when}.',
  offer: '{league} · fecha {when}',
  title: '{league} · {date}',
  intro: 'Três minutos, uma tentativa',
  givingUp: 'Esta é sua única tentativa de hoje. Se desistir, você fica com {score}.',
  played: 'Rodada jogada',
  seeResults: 'Resultados do dia',
  seeLeague: 'Ver a liga',
  pendingJoin: 'Você ainda não entrou na liga.',
  yourLeagues: 'Suas ligas',
  opens: 'Cada rodada é jogada no seu dia. Esta abre {when}.',
  playedMeanwhile: 'Esta rodada foi jogada em outro aparelho. Vale a pontuação de lá.',
  overMeanwhile: 'Esta rodada fechou, então esta partida não vai valer na liga.',
  practiseMaze: 'Treinar no labirinto',
  practice: 'Treino. Não vale na liga.',
};

export const ROUND_NEWS = {
  first: 'Você é a primeira pessoa a jogar esta rodada.',
  soFar: {
    one: '{rank}º lugar de {played} até agora · {count} ponto',
    other: '{rank}º lugar de {played} até agora · {count} pontos',
  },
  final: {
    one: '{rank}º lugar de {played} · {count} ponto',
    other: '{rank}º lugar de {played} · {count} pontos',
  },
  waiting: 'Os resultados do dia aparecem quando sua pontuação sincronizar.',
  overdue: 'A rodada fechou antes de sua pontuação sincronizar, então ela pode não valer.',
  unsent: 'Sua pontuação não foi enviada. Ela só vale se chegar antes de a rodada fechar.',
  uncounted: 'Sua pontuação não valeu. Ela chegou com a rodada fechada, ou quando você não era membro.',
  elsewhere: 'Você jogou esta rodada antes em outro aparelho. Vale a pontuação de lá.',
};

export const LEAGUE_NEWS = {
  season: 'Acabou uma temporada de {league}. Veja o pódio',
  owner: 'Agora é você quem organiza {league}',
  removed: 'Quem organiza {league} removeu você da liga',
  closed: 'Quem organizava {league} encerrou a liga',
};

export const RUN_REASONS = {
  run_not_object: 'Uma partida deve ser um objeto com id, rules, maze, ticks, inputs e score.',
  run_id: 'O campo "id" da partida deve ter 32 dígitos hexadecimais minúsculos.',
  run_ticks: 'O campo "ticks" da partida deve ser um número inteiro de 0 a {max}.',
  run_score: 'O campo "score" da partida deve ser um número inteiro, 0 ou maior.',
  run_relaxed: 'O campo "relaxed" da partida deve ser true ou false, ou ser omitido.',
  rules_not_name: 'O campo "rules" da partida deve ser um nome como classic/1.',
  rules_impossible: 'O campo "rules" da partida deve ser um destes: {names}.',
  rules_newer: 'Esta versão não conhece as regras {rules}. Atualize para jogar esta partida.',
  rules_elsewhere: 'As regras {rules} não são usadas no labirinto {maze}.',
  maze_not_name: 'O campo "maze" da partida deve ser um nome como main.',
  maze_impossible:
    'O campo "maze" da partida deve ser main, daily/1/<YYYY-MM-DD> com uma data real, arena/1/<8 dígitos hex>, stage/1/<1–20> ou gen/1/<colunas>x<linhas>/<8 dígitos hex> de 15–31 por 15–45 casas.',
  maze_newer: 'O app ainda não conhece a versão de labirinto {version}. Atualize para jogar esta partida.',
  inputs_not_text: 'O campo "inputs" da partida deve ser um texto como 0L35U.',
  inputs_too_long: 'O campo "inputs" da partida tem mais de {kibibytes} KiB.',
  inputs_past_end: 'O campo "inputs" da partida continua depois do último tick.',
  inputs_character:
    'O campo "inputs" da partida tem algo que não é dígito, U, D, L nem R, no caractere {place}.',
  inputs_no_ticks: 'O campo "inputs" da partida tem uma direção sem número de ticks, no caractere {place}.',
  inputs_no_direction: 'O campo "inputs" da partida termina sem direção, no caractere {place}.',
  inputs_leading_zero: 'O campo "inputs" da partida tem um número com zero à esquerda, no caractere {place}.',
  inputs_same_tick: 'O campo "inputs" da partida muda duas vezes no mesmo tick, no caractere {place}.',
  inputs_repeat: 'O campo "inputs" da partida repete uma direção, no caractere {place}.',
  score_mismatch: 'A partida declara uma pontuação de {claimed}, mas o replay dá {replayed}.',
  ticks_mismatch: 'A partida declara {claimed} ticks, mas termina depois de {replayed}.',
  file_too_large: 'O arquivo é grande demais para ser uma partida: o limite é 1 MiB.',
  file_empty: 'O arquivo está vazio.',
  file_not_run: 'O arquivo não é de partida: não contém um objeto JSON.',
  file_cut_short: 'O arquivo está cortado: o JSON não termina com "}".',
  file_several_runs: 'O arquivo tem várias partidas. Coloque cada uma em um arquivo separado.',
  file_damaged: 'O arquivo está danificado: não é um JSON válido.',
};

export const SEALS = {
  noPeeking: 'Nada de espiar',
  attemptFirst:
    'Você ainda tem uma tentativa para jogar neste labirinto. Depois dela, os replays e as corridas são liberados.',
  goToIt: 'Ir para lá',
  sealedRun:
    'Esta partida está lacrada: ninguém mais pode vê-la ainda, então não dá para apostar nem compartilhar.',
  seeWhy: 'Ver a disputa',
};

export const SEARCH = {
  title: 'Buscar jogador',
  field: 'Nome do jogador',
  hint: 'Digite o começo de um usuário ou apelido.',
  recent: 'Oponentes recentes',
  found: { one: 'Mostrando {count} jogador', other: 'Mostrando {count} jogadores' },
  nobody: 'Nenhum nome de jogador começa assim.',
};

export const SETTINGS = {
  admin: 'Administração',
  language: 'Idioma',
  fetching: 'Baixando {language}…',
  awaitingNetwork: '{language} chega quando a conexão voltar.',
  game: 'Jogo',
  alerts: 'Alertas',
  account: 'Conta',
  blocked: 'Jogadores bloqueados',
  nobodyBlocked: 'Ninguém. Dá para bloquear um jogador em qualquer desafio dele.',
  unblock: 'Desbloquear',
};

export const SMALL_GAMES = {
  title: 'Minijogos',
  all: 'Todos os minijogos',
  playAgain: 'Jogar de novo',
  surprise: 'Surpreenda-me',
  draw: 'Deu empate.',
};

export const TIC_TAC_TOE = {
  title: 'Jogo da velha',
  summary: 'Três em linha, contra um amigo ou o computador.',
  opponent: 'Jogar contra',
  computer: 'O computador',
  person: 'Uma pessoa',
  difficulty: 'Dificuldade: ele tenta',
  aimsToWin: 'Vencer',
  aimsToDraw: 'Empatar',
  aimsToLose: 'Perder',
  firstMove: 'Quem começa',
  yours: 'Você',
  computers: 'O computador',
  tutorial: 'Tutorial',
  rules: [
    'X e O se revezam marcando uma casa vazia. X começa.',
    'Vence quem fizer três em linha: na horizontal, na vertical ou na diagonal.',
    'Se o tabuleiro encher antes, dá empate.',
  ],
  board: 'Tabuleiro',
  squares: [
    { name: 'Em cima, à esquerda', taken: 'O computador jogou em cima, à esquerda. Sua vez.' },
    { name: 'Em cima, no centro', taken: 'O computador jogou em cima, no centro. Sua vez.' },
    { name: 'Em cima, à direita', taken: 'O computador jogou em cima, à direita. Sua vez.' },
    { name: 'No meio, à esquerda', taken: 'O computador jogou no meio, à esquerda. Sua vez.' },
    { name: 'No centro', taken: 'O computador jogou no centro. Sua vez.' },
    { name: 'No meio, à direita', taken: 'O computador jogou no meio, à direita. Sua vez.' },
    { name: 'Embaixo, à esquerda', taken: 'O computador jogou embaixo, à esquerda. Sua vez.' },
    { name: 'Embaixo, no centro', taken: 'O computador jogou embaixo, no centro. Sua vez.' },
    { name: 'Embaixo, à direita', taken: 'O computador jogou embaixo, à direita. Sua vez.' },
  ],
  emptySquare: '{square}: casa vazia',
  markedSquare: '{square}: {mark}',
  opening: 'Você é o X. Escolha uma casa.',
  toMove: 'Vez do {mark}.',
  markWins: '{mark} venceu!',
  computerWins: 'O computador venceu.',
  youWin: 'Você venceu!',
};

export const HANGMAN = {
  title: 'Forca',
  summary: 'Descubra a palavra antes de errar seis vezes.',
  opening: { one: 'A palavra tem {count} letra.', other: 'A palavra tem {count} letras.' },
  inEnglish: 'As palavras são em inglês.',
  letters: 'Letras',
  hitLetter: '{letter}: acerto',
  missedLetter: '{letter}: erro',
  wholeWord: 'Palavra inteira',
  guess: 'Chutar',
  chancesLeft: { one: '{number} chance', other: '{number} chances' },
  word: 'Palavra: {letters}',
  blank: 'em branco',
  hit: 'Sim, a palavra tem {guess}.',
  miss: 'Não, nada de {guess}.',
  repeat: 'Você já tentou isso. Não custa nada.',
  invalid: {
    one: 'Chute uma letra de A a Z, ou a palavra inteira, de {count} letra.',
    other: 'Chute uma letra de A a Z, ou a palavra inteira, de {count} letras.',
  },
  won: 'Parabéns, você venceu! A palavra é {word}.',
  lost: 'Acabaram as chances, você perdeu. A palavra era {word}.',
};

export const ROCK_PAPER_SCISSORS = {
  title: 'Pedra, papel e tesoura',
  summary: 'Um toque, e a sorte faz o resto.',
  opening: 'Escolha sua jogada.',
  you: 'Você',
  computer: 'Computador',
  roundsWon: { one: '{number} vitória', other: '{number} vitórias' },
  hands: { rock: 'Pedra', paper: 'Papel', scissors: 'Tesoura' },
  rounds: {
    rock: {
      win: 'O computador escolheu pedra. Papel embrulha pedra. Você venceu!',
      loss: 'O computador escolheu pedra. Pedra quebra tesoura. Você perdeu.',
      draw: 'O computador escolheu pedra. Deu empate.',
    },
    paper: {
      win: 'O computador escolheu papel. Tesoura corta papel. Você venceu!',
      loss: 'O computador escolheu papel. Papel embrulha pedra. Você perdeu.',
      draw: 'O computador escolheu papel. Deu empate.',
    },
    scissors: {
      win: 'O computador escolheu tesoura. Pedra quebra tesoura. Você venceu!',
      loss: 'O computador escolheu tesoura. Tesoura corta papel. Você perdeu.',
      draw: 'O computador escolheu tesoura. Deu empate.',
    },
  },
};

export const STAGE = {
  terms: 'Supere {score} para a prata',
  cleared: 'Limpou! +{bonus}',
  noMedal: 'Sem medalha',
  bonus: 'Tudo limpo, com bônus de {bonus}.',
  dotsLeft: { one: 'Faltou {count} bolinha.', other: 'Faltaram {count} bolinhas.' },
  outOfTime: {
    one: 'O tempo acabou, e faltou {count} bolinha.',
    other: 'O tempo acabou, e faltaram {count} bolinhas.',
  },
  saving: 'Etapa {stage} · Salvando…',
  saved: 'Etapa {stage} · Salvo',
  newSkin: 'Novo visual: {skin}',
  finished: 'Turnê completa!',
};

export const WON_MEDAL = {
  bronze: 'Bronze!',
  silver: 'Prata!',
  gold: 'Ouro!',
};

export const AIMS = {
  bronze: 'Bronze com {score}',
  silver: 'Prata com {score}',
  gold: 'Ouro com {score}',
};

export const MEDAL_TARGETS = {
  won: '{medal} com {score}: conquistou',
  unwon: '{medal} com {score}',
};

export const LESSONS = {
  early: 'Vire antes: você entra na próxima curva.',
  chaser: '{ghost} segue você. Não pare!',
  reverse: 'Dê meia-volta quando quiser.',
  clear: 'Coma tudo. Tempo que sobra é bônus.',
  energizer: 'Fantasma por perto? Coma uma bolona.',
  hollow: 'Ficaram ocos. Coma todos!',
  flashing: 'Piscou? O efeito está acabando.',
  chain: 'Cada novo fantasma vale o dobro.',
  ambusher: '{ghost} mira à sua frente. Volte!',
  flanker: '{ghost} vem pelo outro lado.',
  rest: 'Às vezes eles descansam nos cantos.',
  shy: '{ghost} perde a coragem de perto.',
  tunnel: 'O túnel lateral atrasa os fantasmas.',
  gate: 'Atraia um fantasma para um portão.',
  dazed: 'Ficou tonto! Volte para comê-lo.',
  current: 'Siga as setas para ir mais rápido.',
  upstream: 'A corrente freia você, mas não a eles.',
  flame: 'Coma para a lanterna seguir brilhando.',
  seen: 'Na sua luz, o fantasma vê você.',
  rocket: 'Passe sobre um rojão para acendê-lo.',
  burst: 'O estouro pega fantasmas até pela parede.',
};

export const LEARN = {
  ghosts: [
    'O perseguidor. Pega o caminho mais curto até você, então costuma estar logo atrás.',
    'A da tocaia. Vai para um ponto logo à sua frente. Dê meia-volta e ela erra o palpite.',
    'O do cerco. Vai pelo lado oposto ao do vermelho, para os dois fecharem você juntos.',
    'O tímido. Vem de longe atrás de você, perde a coragem de perto e corre para o canto dele.',
  ],
  basics: [
    {
      title: 'Direção',
      text: 'Escolha a direção antes e você vira na próxima passagem. A meia-volta é na hora.',
    },
    {
      title: 'Descansos',
      text: 'Os fantasmas perseguem por 20 segundos e depois vão para os cantos por 7. A cada troca, dão meia-volta.',
    },
    {
      title: 'Bolonas',
      text: 'Uma bolona deixa os fantasmas ocos. Coma-os por 200, 400, 800 e 1.600 antes que parem de piscar.',
    },
    {
      title: 'Medalhas',
      text: 'O bronze abre a próxima etapa, a prata vence o rival e o ouro é para craques. Limpe o labirinto para ganhar 50 pontos por segundo que sobrar e 500 por vida.',
    },
  ],
};

export const STATUS = {
  sync: 'Sincronizar',
  offline: 'Offline',
  signInToSync: 'Entre para sincronizar',
  waiting: { one: '{count} na fila', other: '{count} na fila' },
  syncing: 'Sincronizando',
  synced: 'Sincronizado',
  unread: '{figure} por ler',
  moreThan: '{count}+',
  notices: 'Mensagens',
  closeNotice: 'Fechar mensagem',
  storageFailing: 'Este aparelho não está conseguindo salvar. Deixe o app aberto e libere espaço, se puder.',
  storageBlocked:
    'Este navegador bloqueia os dados do site, então não guarda partidas nem login. Permita cookies e dados deste site e recarregue.',
  accountDeleted: 'Sua conta foi excluída e apagada deste aparelho.',
  pendingClaim: 'O convite que você pediu ainda não é seu.',
  intercepted: 'Esta rede pede login antes de deixar sincronizar.',
  signOn: 'Fazer login',
  seeWhy: 'Ver motivo',
  strayRuns: {
    one: 'Passar {count} partida anterior para {username}?',
    other: 'Passar {count} partidas anteriores para {username}?',
  },
  keepRuns: 'Manter partidas',
  updateReady: 'Tem versão nova.',
  update: 'Atualizar',
  languageReady: '{language} está pronto.',
  switchLanguage: 'Trocar',
  insecure:
    'Este endereço não é HTTPS, então não dá para instalar o jogo nem abri-lo offline. O resto funciona.',
  failed: 'Não deu certo. Tente de novo.',
};

export const STORE_WORDS = {
  unreachable: 'Não deu para falar com o servidor. Confira sua conexão e tente de novo.',
  intercepted: 'Esta rede pede login antes de liberar o jogo.',
  tooLarge: 'Isso é grande demais para enviar.',
  busy: 'O servidor está ocupado. Tente de novo daqui a pouco.',
  uploadRefused: 'Algo entre você e o servidor recusa envios deste tamanho. Está tudo seguro neste aparelho.',
};

export const TIME = {
  justNow: 'agora mesmo',
};

export const TOUR = {
  title: 'A Turnê',
  run: 'Etapa {stage} da Turnê',
  stageAndStreet: 'Etapa {stage} · {street}',
  pitch: 'Vinte etapas pela feira noturna, com um rival em cada barraca.',
  allGold: 'Ouro em todas as barracas. A feira noturna é sua.',
  play: 'Jogar etapa {stage}',
  next: 'Próxima etapa',
  learn: 'Aprender',
  skins: 'Visuais para ganhar',
  earnSkins: 'Ganhe mais visuais na Turnê',
  wear: 'Usar',
  wearSkin: 'Usar {skin}',
  progress: '{count} de {wanted}',
  relaxed: 'Tranquilo',
  linkLocked: 'Etapa {stage}, fechada',
  linkNew: 'Etapa {stage}, {rival}. Ainda sem medalha',
  linkPlayed: 'Etapa {stage}, {rival}, {score}. {medal}',
  linkRelaxed: 'Etapa {stage}, {rival}, {score}, tranquilo. {medal}',
  noMedal: 'Ainda sem medalha',
};

export const MEDAL_NAMES = {
  bronze: 'Bronze',
  silver: 'Prata',
  gold: 'Ouro',
};

export const MEDAL_COUNTS = {
  bronze: 'Bronze ou melhor em {count} de {stages} etapas',
  silver: 'Prata ou melhor em {count} de {stages} etapas',
  gold: 'Ouro em {count} de {stages} etapas',
};

export const STREETS = [
  { name: 'Rua das Lanternas', about: 'Aprenda a se mover e conheça os fantasmas, um por um.' },
  {
    name: 'Rua dos Portões',
    about: 'Os portões batem atrás de você. Atraia um fantasma para um deles e volte para comê-lo.',
  },
  { name: 'Orla do Canal', about: 'A água empurra ou segura você. Os fantasmas flutuam por cima.' },
  {
    name: 'Beco do Apagão',
    about: 'Comer alimenta sua chama, e os fantasmas só perseguem quando a luz bate neles.',
  },
  {
    name: 'Praça dos Fogos',
    about: 'Sem bolonas. Passe sobre um rojão e ele estoura em fantasmas e bolinhas.',
  },
];

export const RIVALS = [
  { name: 'Bao', says: 'Sem pressa. Coma todas as bolinhas, e cuidado com o vermelho.' },
  { name: 'Moleza', says: 'As bolonas viram o jogo. Eu chego nelas… uma hora.' },
  { name: 'Pip', says: 'O de um olho só saiu hoje! Ele vem pelo outro lado.' },
  { name: 'Tofu', says: 'Os quatro fantasmas. Junte todos antes de pegar uma bolona.' },
  { name: 'Trinco', says: 'Deixe um chegar perto, passe pelo portão e pá!' },
  { name: 'Espeto', says: 'Cada portão segura um fantasma. Conte quantos vêm atrás.' },
  { name: 'Trufa', says: 'Aqui não tem túnel. Só portões, e eu.' },
  { name: 'Gatuno', says: 'Dois tontos de uma vez valem o dobro. Disso eu entendo.' },
  { name: 'Pocinha', says: 'Siga a corrente. É duas vezes mais rápido que ir contra.' },
  { name: 'Pinça', says: 'Nunca fuja contra a corrente. Eu prefiro sair de lado.' },
  { name: 'Marola', says: 'Planeje uma volta bem longa e deixe a água trabalhar.' },
  { name: 'Sumi', says: 'Canais e portões juntos. Oito braços ajudariam.' },
  { name: 'Lume', says: 'Cuidado com os olhos no escuro.' },
  { name: 'Veludo', says: 'Estão na sua cola? Pare de comer. A luz diminui e eles perdem você.' },
  { name: 'Fuligem', says: 'Tem portões neste beco. Eu enxergo todos muito bem.' },
  { name: 'Vésper', says: 'Água rápida, e nada de lua. Quem sabe o caminho de cor?' },
  { name: 'Faísca', says: 'Acenda e corra! Estoura em quem vier atrás.' },
  { name: 'Brasa', says: 'Um rojão acende o outro. Guarde uma fileira para a turma toda.' },
  { name: 'Açafrão', says: 'Pegue o canal e leve todos até os rojões.' },
  {
    name: 'Trovão',
    says: 'Luzes apagadas, e fantasmas mais rápidos que você. Mostre tudo o que a feira ensinou.',
  },
];

export const SKIN_NAMES = {
  dumpling: 'Bolinho',
  koi: 'Carpa',
  cat: 'Gato da sorte',
  dragon: 'Dragão',
};

export const SKIN_PRICES = {
  bronze: 'Bronze em {count} etapas',
  silver: 'Prata em {count} etapas',
  gold: 'Ouro em {count} etapas',
};

export const VISIT = {
  streak: { one: 'Sequência de {number} dia', other: 'Sequência de {number} dias' },
  dailyTurns: 'Horário do próximo: {time}.',
  scoreStands: 'Sua partida está salva. Se desistir, a pontuação vale.',
  attemptIsSaved: 'Sua tentativa está salva. Se desistir, ela termina com a pontuação atual.',
  leave: 'Sair por enquanto',
  startScreen: 'Tela inicial',
  yourChallenges: 'Seus desafios',
  seeChallenge: 'Ver o desafio',
  tourMap: 'Mapa da Turnê',
};

export const TOUR_OFFER = {
  newcomer: '1ª vez?',
  stage: 'Etapa {stage}',
  allGold: 'Tudo ouro',
};

export const GAME_TITLES = {
  daily: 'Diário de {date}',
  attempt: 'Desafio de {name} · {game}',
  race: 'Corrida contra {name} · {game}',
  dare: 'Para desafiar {name} · {game}',
};

export const NOTICES = {
  failed: {
    title: 'Não deu para preparar a partida',
    text: 'Parte do app não carregou, ou este navegador não quis executá-la. Recarregue a página para tentar de novo.',
  },
  needsUpdate: {
    title: 'Atualize para jogar',
    text: 'Esta partida usa regras mais novas que a sua versão do app.',
  },
  unknownChallenge: {
    title: 'Procurando o desafio',
    text: 'Ele ainda não chegou a este aparelho, ou é para outro jogador.',
  },
  unknownDuel: {
    title: 'Procurando o duelo',
    text: 'Ele ainda não chegou a este aparelho, ou é para outro jogador.',
  },
  duelOver: { title: 'Este duelo acabou', text: 'É só uma tentativa por duelo.' },
  duelPlayed: { title: 'Você já jogou este duelo', text: 'É só uma tentativa por duelo.' },
  openElsewhere: { title: 'Já em andamento', text: 'Esta partida está aberta em outra aba ou janela.' },
  challengeOver: { title: 'Este desafio acabou', text: 'É só uma tentativa por desafio.' },
  notAccepted: { title: 'Aceite primeiro', text: 'Aceitar não tem volta e inicia sua única tentativa.' },
  unknownRound: {
    title: 'Procurando a rodada',
    text: 'Ela ainda não chegou a este aparelho, ou você não está nessa liga.',
  },
  roundToCome: { title: 'Ainda não', text: 'Cada rodada é jogada no seu dia.' },
  roundMissed: { title: 'Esse dia já passou', text: 'Cada rodada é jogada no seu dia. Hoje tem uma nova.' },
  roundPlayed: { title: 'Você já jogou esta rodada', text: 'É só uma tentativa por rodada.' },
  roundSealed: {
    title: 'Ainda não dá para treinar',
    text: 'O labirinto é liberado depois que você joga a rodada, ou quando ela fecha.',
  },
  noStage: { title: 'Essa etapa não existe', text: 'As etapas da Turnê vão de 1 a 20.' },
  lockedStage: {
    title: 'Essa barraca ainda está fechada',
    text: 'Ela abre com um bronze na etapa anterior.',
  },
  noRun: {
    title: 'Sem partida para a corrida',
    text: 'Essa partida não está neste aparelho, e não deu para baixá-la.',
  },
};

export const WAITING = {
  title: 'Esperando por você',
  pausedAt: 'Pausa em {score}',
  challengedYou: '{name} desafiou você',
  yourAttempt: 'Sua tentativa contra {name}',
  wantsDuel: '{name} quer um duelo',
  yourDuel: 'Seu duelo com {name}',
  yourDuelByLink: 'Seu duelo por link',
  oneAttempt: 'Uma tentativa em um labirinto novo',
  refused: 'Falta um oponente',
  wonDuel: 'Você venceu um duelo',
  lostDuel: 'Você perdeu um duelo',
  drewDuel: 'Você empatou um duelo',
  match: 'Iguale {stake} no {mode}',
  unsent: 'Sua tentativa não foi enviada',
  against: 'Contra {name}',
};

export const WATCH = {
  learn: 'Aprender',
  speed: 'Velocidade',
  times: '{speed}×',
  pilot: 'Piloto',
  game: 'Jogo',
  beatIt: 'Vença o computador',
};

export const ACTIVITIES = {
  'getting ready': '{pilot} está se preparando',
  'eating dots': '{pilot} está comendo bolinhas',
  'going for the pill': '{pilot} vai atrás da bolona',
  'waiting by the pill': '{pilot} espera perto da bolona',
  'taking the pill': '{pilot} está pegando a bolona',
  'hunting a ghost': '{pilot} está caçando um fantasma',
  'going for the fruit': '{pilot} vai atrás da fruta',
  wandering: '{pilot} está passeando',
  fleeing: '{pilot} está fugindo',
};

export const GHOST_MODES = {
  home: 'em casa',
  scatter: 'dispersão',
  chase: 'perseguição',
  frightened: 'com medo',
  returning: 'voltando',
};
