// Japanese. Made by a language model, and not reviewed by a native speaker. See docs/languages.md.

export const LANGUAGE = {
  tag: 'ja',
  name: '日本語',
  direction: 'ltr',
};

export const ACCOUNT = {
  register: '登録',
  signIn: 'ログイン',
  toSignIn: '登録済みならログイン',
  toRegister: 'はじめてなら登録',
  join: '夜市へようこそ',
  joinHint: '友だちと対戦するための名前を決めましょう。メールアドレスは不要です。',
  keepRuns: 'ゲストのプレイを引き継ぐ',
  claimInvitation: '招待を受け取る',
  invitationCode: '招待コード',
  invitationHint:
    'このサーバーは招待制です。友だちのチャレンジ・デュエル・リーグ、または管理者からのコードかリンクを使ってください。',
  invitationRefused:
    'この招待は間違っているか、使用済みか、期限切れです。新しい招待をもらい、上にコードを入力してください。',
  welcome: 'おかえりなさい',
  welcomeHint: 'ポイントもチャレンジも、そのまま残っています。',
  username: 'ユーザー名',
  usernameRule: 'ユーザー名は英数字と _ で3〜20文字です。',
  password: 'パスワード',
  passwordRule: { other: '{count}文字以上です。' },
  spaceInPassword: '入力したパスワードの先頭か末尾にスペースがあります。',
  guestTitle: '名前を決めて友だちと対戦',
  guestHint: 'アカウントがあれば、スコアを賭けてチャレンジでき、返事も届きます。',
  export: 'データを書き出す',
  exported: 'データを{file}に書き出しました。',
  exportDirectly: 'ファイルがなければ直接取得',
  exportSignedOut: 'ログインが切れました。データを書き出すには、もう一度ログインしてください。',
  wrongPassword: '現在のパスワードが違います。',
  changePassword: 'パスワードを変更',
  currentPassword: '現在のパスワード',
  newPassword: '新しいパスワード',
  passwordChanged: '変更しました。ほかの端末はログアウトしました。',
  delete: 'アカウントを削除',
  deleteEffect:
    'プレイはすべて消えます。受けたチャレンジとデュエルは不戦敗、残りは中止になります。元には戻せず、この名前は誰も使えなくなります。',
};

export const ALERTS = {
  turnOn: 'プッシュ通知をオン',
  turnOff: 'プッシュ通知をオフ',
  on: 'チャレンジ、結果、期限をこの端末に通知します。',
  off: 'アプリを閉じていても、チャレンジや結果がわかります。',
  refused: 'ブラウザがこのサイトのプッシュ通知をブロックしています。「お知らせ」には引き続き届きます。',
  unsupported:
    'このブラウザではプッシュ通知を使えません。安全なアドレスが必要で、iPhoneではアプリのインストールも必要です。',
  signedOut: 'この端末のログインが切れたため、プッシュ通知はオフです。もう一度ログインしてください。',
  noWorker:
    'アプリを端末に保存できなかったため、プッシュ通知はオフです。サイトデータがブロックされているか、プロキシがファイルを書き換えているのかもしれません。',
  noService: 'ブラウザのプッシュサービスにつながらないか、無効になっているため、プッシュ通知はオフです。',
  noServer: 'サーバーにつながらず、プッシュ通知を設定できませんでした。',
  unlistedService: 'サーバーがこのブラウザのプッシュサービスに対応していないため、プッシュ通知はオフです。',
};

export const CHALLENGE = {
  from: '{name}から',
  to: '{name}へ',
  invitation: '招待',
  versus: 'vs',
  noScoreYet: '?',
  summary: '{title}、賭け点{stake}、{state}',
  modeAndTime: '{mode} · {when}',
  modeUnsynced: '{mode} · 未同期',
  stake: '賭け点',
  points: { other: 'ポイント' },
  yourBest: '自己ベスト {score}',
  stakeOf: '賭け点 {stake}',
  reachedIn: { other: '同じ条件の直近{count}ゲーム中、{reached}回このスコアに届きました。' },
  reachedInOnlyGame: '同じ条件では1回プレイし、このスコアに届きました。',
  missedInOnlyGame: '同じ条件では1回プレイし、このスコアに届きませんでした。',
  noGamesLikeIt: '同じ条件のプレイはまだありません。',
  oneTry: '本番は1回きり。追いつけなければ賭け点を払います。',
  accept: '受ける',
  decline: '断る',
  practise: '練習',
  playAttempt: '本番をプレイ',
  sendAttempt: '本番を送信',
  watchSetAside: '{score}点のプレイを見る',
  overdueQuestion: '期限切れですが受けますか？',
  acceptAnyway: 'それでも受ける',
  rematch: '再戦',
  cancelInvitation: '招待を取り消す',
  updateToPlay: '更新してプレイ',
  watchRun: 'プレイを見る',
  runOf: '{name}のプレイ',
  missing: 'この端末にはありません',
  missingHint: 'あなたのチャレンジなら、次の同期のあとに表示されます。',
  seeYours: 'チャレンジ一覧へ',
};

export const CHALLENGES = {
  title: 'チャレンジ',
  startDuel: 'デュエルする',
  haveCode: 'コードを入力',
  noneSent: 'まだ送っていません',
  noneSentHint: 'デュエルを始めるか、ゲームのあとにスコアを賭けて友だちに挑みましょう。',
  noneReceived: '挑戦者はまだいません',
  noneReceivedHint: '友だちは{username}あてにデュエルやチャレンジを送れます。こちらから挑むのもアリです。',
  nothingToStake: 'チャレンジには賭けるスコアが必要です。ドット1個でも大丈夫。',
  setAside: 'この本番は先に別の端末でプレイされたため、このプレイは賭けられません。',
  guestOffer: '友だちは{score}点に追いつけるでしょうか？アカウントがあれば挑めます。',
  difference: 'チャレンジはこのスコアを賭けてポイントを競います。{duel}は本番1回ずつでレートを競います。',
  aDuel: 'デュエル',
  invite: 'リンクやQRで招待',
  opponent: '対戦相手',
  namePlaceholder: '名前',
  send: 'チャレンジ',
  suggestions: '候補',
  notYourself: '自分にはチャレンジできません。',
  alreadySent: 'このプレイは{name}に送信済みです。',
  queued: '保存しました。次の同期で{name}に送ります。',
  sent: '{name}に送りました。',
  dismiss: '閉じる',
  blockName: '{name}をブロック',
  unblockName: '{name}のブロックを解除',
  blockQuestion: '{name}をブロックしますか？',
  blockEffect: '未回答のチャレンジは断り、新しいものは届かなくなります。すでに受けたものは有効です。',
  block: 'ブロック',
};

export const CHOICES = {
  skin: 'スキン',
  lantern: 'ちょうちん',
  gator: 'ワニ',
  highContrast: 'くっきり',
  sound: 'サウンド',
  on: 'オン',
  muted: 'ミュート',
  music: 'BGM',
  off: 'オフ',
  pad: '十字キー',
  left: '左',
  right: '右',
  hidden: 'なし',
  padSize: 'キーの大きさ',
  usual: 'ふつう',
  large: '大きい',
};

export const CONTEST = {
  you: 'あなた',
  yourRun: 'あなたのプレイ',
  runFile: 'プレイファイル',
  yourTurn: '{name}は{score}点。あなたの番です。',
  setAScore: '{name}に挑むスコアを出しましょう。',
  versus: 'VS',
  matchTheStake: '本番は1回。{score}点に追いつけば勝ちです。',
  beatTheScore: '{score}点を超えれば勝ちです。',
  stake: '賭け点 {score}',
  target: '目標 {score}',
  toGo: 'あと{gap}',
  ahead: '達成 +{lead}',
  stakeMatched: '賭け点に到達！',
  matched: '追いついた！',
  givingUpLoses:
    '本番はこの1回だけです。あと{gap}点足りないため、ギブアップすると{name}に{stake}ポイントを取られます。',
  givingUpMatched: '賭け点に追いつきました。ギブアップすると、本番は{score}点で終わります。',
  settledMeanwhile: 'このチャレンジは別の端末で決着したため、このゲームは反映されません。',
  calledOffMeanwhile: 'このチャレンジは中止されたため、このゲームは反映されません。',
  overMeanwhile: 'このチャレンジは終了したため、このゲームは反映されません。',
  noScore: '?',
  noScoreTold: '表示できるスコアなし',
  tie: '同点',
  wonRace: '競走に勝利！',
  lostRace: '競走に敗北',
  aheadBy: '{lead}点のリードです。',
  shortBy: 'あと{gap}点でした。',
  level: 'ドット1個の差もありません。',
  tieIsYours: '同点は、あなたの勝ちです。',
  unconfirmed: 'サーバーが確認すると確定します。',
  confirmed: 'サーバーで確認済みです。',
};

export const LINKING = {
  offer: '別の端末でログイン',
  warning: 'このコードは、管理者にも誰にも教えないでください。知っている人はあなたとしてログインできます。',
  show: 'コードを表示',
  qrCode: '別の端末でログインするためのQRコード',
  steps:
    '別の端末で読み取ってください。または、その端末で「ログイン」→「コードを使う」をタップし、次の内容を入力します。',
  stepsInApp: 'インストールしたアプリで「ログイン」→「コードを使う」をタップし、次の内容を入力します。',
  lasts: { other: '{count}分以内に1回だけ使えます。' },
  expired: 'コードの期限が切れました。',
  useCode: 'コードを使う',
  title: 'コードでログイン',
  hint: 'ログイン中の端末で「設定」→「別の端末でログイン」を開いてください。',
  code: 'コード',
  usePassword: 'パスワードを使う',
  question: '{username}でログインしますか？',
  onlyIfYours:
    '自分のアカウントで、自分で作ったコードの場合だけ進んでください。誰かから届いたリンクだと、ここでのプレイはその人のアカウントに入ります。',
  signsOut: '{username}はこの端末からログアウトします。',
  confirm: 'ログインする',
  refuse: '自分ではない',
  already: 'すでに{username}でログインしています。',
};

export const DEVICES = {
  title: 'ログイン中の端末',
  browserOn: '{system}の{browser}',
  unknown: '不明な端末',
  current: 'この端末',
  used: '最終利用：{date}ごろ',
  since: 'ログイン：{when}',
  signOut: 'ログアウト',
  signOutNamed: '{device}をログアウト',
  signOutOthers: 'ほかをすべてログアウト',
  more: { other: 'ほかに{count}台あります。' },
  keepsScores: 'ログアウトさせた端末の未送信スコアは、そこで再びログインするまで残ります。',
};

export const SHELL = {
  description: 'オバケから逃げきって、そのスコアで友だちにチャレンジ。',
  needsScripts: 'Chomp DuelにはJavaScriptが必要です。',
};

export const MANIFEST = {
  description: 'オフラインでも遊べます。オバケから逃げきって、そのスコアで友だちにチャレンジ。',
  game: '賭け点をめぐる勝負',
  ticket: 'ゲームの結果',
  rush: '3分間のラッシュ',
  tour: 'ツアーのマップ',
  news: 'チャレンジと結果',
  profile: 'レートとメダル',
  desktop: 'スタート画面',
  daily: 'デイリー迷路',
  notifications: 'お知らせ',
};

export const DUEL_FORM = {
  title: 'デュエル',
  difference:
    'デュエルは新しい迷路で本番1回ずつ、レートを競います。チャレンジは出したスコアを賭けて、ポイントを競います。',
  yourRating: 'レート {rating}',
  yourProvisionalRating: 'レート {rating}（暫定）',
  kind: '種類',
  rated: 'レート戦',
  unrated: '変動なし',
  relaxed: 'ゆっくり',
  ratedMeans: '今からラッシュを3分間プレイします。スコアは相手が受けるまで封印されます。',
  unratedMeans: '同じ3分間のラッシュで、レート変動はありません。',
  relaxedMeans: 'どちらも70%の速さでプレイでき、レート変動はありません。',
  start: 'デュエル開始',
  byLink: 'リンクやQRでデュエル',
  byLinkMeans: '先にプレイして、リンクを誰かに渡します。レート変動はありません。',
  notYourself: '自分とはデュエルできません。',
  guestOffer: '友だちとのデュエルには名前が必要です。',
  renameHint: '本番の記録は残っています。対戦相手を指定すると、レート変動なしで続けられます。',
  send: 'デュエルを送る',
  makeLink: 'リンクに変える',
};

export const DUEL = {
  with: '{name}とデュエル',
  link: 'リンクでデュエル',
  summary: '{title}、{state}',
  termsAndTime: '{terms} · {when}',
  termsUnsynced: '{terms} · 未同期',
  rated: 'レート戦',
  unrated: 'レート変動なし',
  relaxed: 'ゆっくりデュエル',
  stubRating: 'レート',
  stubScore: 'スコア',
  stubDuel: 'デュエル',
  oneTry: '新しい迷路で本番1回ずつ。相手のスコアは受けるまで封印中です。受けたら取り消せません。',
  rematch: '再戦',
  cancelLink: 'リンクを取り消す',
  see: 'デュエルを見る',
  yourRun: 'あなたのプレイ',
  watchOwn: '自分のプレイを見る',
  watchTheirs: '相手のプレイを見る',
  ratingMove: 'レート {before} → {after}',
  missingHint: 'あなたのデュエルなら、次の同期のあとに表示されます。',
};

export const DUEL_STAMPS = {
  open: '未回答',
  'to-play': 'あなたの番',
  waiting: '相手待ち',
  won: '勝ち',
  lost: '負け',
  drawn: '引き分け',
  unconfirmed: '未確定',
  unsent: '未送信',
  late: '期限超過',
  refused: '送信失敗',
  cancelling: '取消中',
  declined: '辞退',
  expired: '期限切れ',
  cancelled: '中止',
};

export const DUEL_VERDICTS = {
  open: '受けて立つ？',
  toPlay: 'あなたの番',
  sealed: '封印中',
  theirTurn: '相手の番',
  blind: '見ずに勝負',
  won: '勝利！',
  lost: '敗北',
  drawn: '引き分け',
  higher: 'あなたが上',
  lower: '相手が上',
  level: '同点',
  unsent: '未送信',
  late: '期限超過',
  declined: '辞退',
  expired: '期限切れ',
  cancelled: '中止',
  voided: '結果は無効',
};

export const DUEL_EXPLANATIONS = {
  toAnswer: '期限は{when}です。',
  toPlay: '期限は{when}。それまでにプレイしないと負けになります。',
  toOpenWith: 'あなたの本番がまだです。相手が受けてプレイし、あなたがプレイしないと負けになります。',
  sealedUnsynced: 'スコアを保存しました。デュエルは次の同期で送ります。',
  sealed: '相手が受けるまで封印中。期限は{when}です。',
  sealedLink: '友だちが受けるまで封印中。期限は{when}です。',
  attemptUnsynced: 'スコアを保存しました。次の同期で送ります。',
  theirTurn: '相手の本番はまだ届いていません。期限は{when}で、間に合わなければ相手の負けです。',
  blind: 'スコアを保存しました。次の同期で送り、相手がプレイ済みならそのスコアも表示します。',
  overdue: '期限を過ぎました。結果はサーバーから届きます。',
  refused:
    'サーバーがこのデュエルを受け付けませんでした。対戦相手はあとで指定できるので、そのままプレイしてください。',
  aheadBy: '{lead}点のリードです。',
  behindBy: '{gap}点及びません。',
  replaced: '別の端末での本番（{score}点）が先に届きました。ここでの{here}点は無効です。',
  youDeclined: 'あなたが断りました。',
  theyDeclined: '相手が断りました。レート変動はありません。',
  expired: '決着しないまま期限を過ぎました。レート変動はありません。',
  withdrawn: 'リンクは取り消されました。',
  accountDeleted: '相手がアカウントを削除しました。レート変動はありません。',
  calledOffByHost: '管理者が中止しました。レート変動はありません。',
  voided: '管理者が結果を無効にし、レートの変動も取り消しました。',
};

export const UNRATED_REASONS = {
  relaxed: 'ゆっくりデュエルです。どちらも70%の速さでプレイでき、レート変動はありません。',
  link: 'リンクでのデュエルに、レート変動はありません。',
  played_first: '本番のあとで対戦相手を決めたため、レート変動はありません。',
  asked: 'レート変動なしのデュエルです。',
  daily_limit: { other: '同じ相手とは、その日の最初の{count}戦だけがレートの対象です。' },
};

export const DUEL_LINK = {
  unsynced: 'リンクとコードは、次の同期のあとに表示されます。',
  terms: '最初に受け取った友だちが、同じ迷路を1回プレイします。',
  dare: 'Chomp Duelでデュエルしよう！新しい迷路で3分間、本番は1回ずつ。 {link}',
  duelsYou: '{name}からデュエルの申し込み',
  offer:
    '新しい迷路でラッシュを3分間、本番は1回ずつ。スコアの高いほうが勝ちです。相手のスコアは受けるまで封印中です。',
  warmUp: 'ラッシュで肩ならし',
  needsName: 'デュエルには名前が必要です。',
  final: '受けると1回きりの本番が始まり、取り消せません。',
};

export const DUEL_PLAY = {
  anyone: '友だち',
  setTheScore: '本番は1回。あなたが先攻です。',
  playBlind: '本番は1回。相手のスコアは見えません。',
  beatTheScore: '本番は1回。{score}点を超えれば勝ちです。',
  barSealed: '先攻：高得点をねらえ',
  barBlind: '相手のスコアは不明',
  barMoot: '勝敗には無関係',
  barToBeat: '{score}を超えろ',
  inTheLead: 'リード！',
  givingUp: '本番はこの1回だけです。ギブアップすると{score}点で終わります。',
  givingUpLoses: '本番はこの1回だけです。{gap}点負けているため、ギブアップするとデュエルに負けます。',
  playedMeanwhile: '別の端末から本番が届いたため、このゲームはデュエルに反映されません。',
  saving: '{terms} · 保存中…',
  saved: '{terms} · 保存済み',
  overMeanwhile: 'このデュエルは終了したため、このゲームは反映されません。',
};

export const DUEL_NEWS = {
  duel_received: '{name}がデュエルを申し込みました',
  duel_accepted: '{name}がデュエルを受けました',
  duel_declined: '{name}がデュエルを断りました',
  duel_cancelled: '{name}とのデュエルは中止されました',
  duel_expired: '{name}とのデュエルは期限切れです',
  duel_reminder: '{name}とのデュエルの期限が迫っていました',
  duel_settled: '{name}とのデュエルが決着しました',
  won: '{name}とのデュエルに勝ちました',
  lost: '{name}とのデュエルに負けました',
  drawn: '{name}とのデュエルは引き分けです',
  linkExpired: 'デュエルは誰も受け取りませんでした',
  link: 'リンクでのデュエル',
  wanted: '{name}からデュエルの申し込み',
};

export const FRAME = {
  appName: 'Chomp Duel',
  brandStart: 'Chomp',
  brandEnd: 'Duel',
  pageTitle: '{page} · Chomp Duel',
  tabs: 'メイン',
  play: 'プレイ',
  challenges: 'チャレンジ',
  notifications: 'お知らせ',
  leagues: 'リーグ',
  profile: 'マイページ',
  smallGames: 'ミニゲーム',
  settings: '設定',
  noConnection: '接続がありません',
  pageNotKept: 'このページはまだ端末に保存されていません。',
  tryAgain: '再試行',
};

export const GAME_OVER = {
  newBest: 'ベスト更新',
  backToLeague: 'リーグに戻る',
  backToChallenge: 'チャレンジに戻る',
  watchReplay: 'リプレイを見る',
  shareResult: '結果をシェア',
  dailyResult: { other: 'Chomp Duel デイリー {date}\n🏮 {score}点、レベル{level}\n🔥 {count}日連続\n{link}' },
  backToDuel: 'デュエルに戻る',
};

export const RUN_FIGURES = {
  dots: 'ドット',
  ghosts: 'オバケ',
  bestChain: '最大コンボ',
  halves: '半面クリア',
  time: 'タイム',
};

export const GOALS = {
  catchRival: '次は{name}に追いつこう',
  matchBest: '次はベストの{best}点',
  clearMaze: '次は迷路をクリア',
  reach: '次は{score}点',
  toGo: 'あと{gap}',
  dotsToGo: { other: 'あと{count}ドット' },
};

export const GAME_SETTINGS = {
  vibration: '振動',
  on: 'オン',
  off: 'オフ',
  keys: 'キー設定',
  resetKeys: 'キーをリセット',
  keyLabels: ['上のキー', '左のキー', '下のキー', '右のキー'],
  pressKey: '「{direction}」に使うキーを押してください。Escでそのままにします。',
  keyHasJob: '{key}はすでに使われています。',
  keyCannotSteer: '{key}はブラウザのショートカット用のため、操作に使えません。',
  keyIsSet: '「{direction}」を{key}にしました。',
  keysAreReset: 'キーを元に戻しました。',
  alwaysWork: '矢印キーとゲームパッドはいつでも使えます。スペースでポーズします。',
};

export const GAUGES = {
  time: 'タイム',
  times: '×{multiplier}',
  multiplier: '倍率{multiplier}',
  chain: '{chain}コンボ',
  bonus: '+{points}',
};

export const GAUGE_NEWS = {
  minuteLeft: '残り1分。',
  secondsLeft: { other: '残り{count}秒。' },
  raised: '倍率{multiplier}。',
  caught: 'つかまりました。倍率は1に戻ります。',
  refilled: { left: '左に新しいドット。', right: '右に新しいドット。' },
  chain: '{chain}コンボ。',
};

export const GHOST_NAMES = {
  lantern: ['ブリンキー', 'ピンキー', 'インキー', 'クライド'],
  gator: ['ウシ', 'ウサギ', 'サメ', 'イヌ'],
};

export const HOST_NOTICES = {
  renamed: '管理者がユーザー名を変更しました',
  renamedHint: '今後は{name}でログインします。',
  nameCleared: '管理者が表示名を削除しました',
  nameClearedHint: '「設定」で別の名前を選べます。',
  runRemoved: '管理者があなたのプレイを削除しました',
  runRemovedHint: 'ランキングから外れ、そのプレイで得たものは無効になりました。',
  attemptRemoved: '管理者が削除したため、あなたの本番は無効です。',
};

export const INSTALL = {
  install: 'インストール',
  how: 'インストール方法',
  title: 'ホーム画面に追加',
  why: 'すぐに開き、全画面で、オフラインでも遊べます。',
  needsHttps: 'インストールにはHTTPSのアドレスが必要です。管理者に聞いてください。',
  apple: 'iPhone・iPad',
  appleSteps: 'Safariで{shareIcon}「共有」→「ホーム画面に追加」をタップします。',
  syncFirst: 'アプリはデータが空の状態で始まります。プレイを引き継ぐには、先に同期を済ませてください。',
  signInFirst:
    'アプリはデータが空の状態で始まります。プレイを引き継ぐには、先にアカウントに保存してください。',
  adoptFirst: 'アプリはデータが空の状態で始まります。このままではゲストのプレイは引き継がれません。',
  bringRuns: { other: 'ゲストのプレイ{count}件を引き継ぐ' },
  opensSignedOut: 'アプリがログアウト状態なら',
  elsewhere: 'そのほかの端末',
  otherSteps: 'ブラウザのメニューから「インストール」を選びます。',
};

export const INVITATION = {
  unsynced: '賭け点{stake}で保存しました。リンクとコードは、次の同期のあとに表示されます。',
  terms: '最初に受け取った友だちが、{stake}ポイントを賭けてプレイします。',
  qrCode: 'リンクのQRコード',
  shareLink: 'リンクをシェア',
  dare: 'Chomp Duelで{stake}点を出したよ。追いつける？ {link}',
  codeHint: '友だちのデュエル・チャレンジ・リーグのコードを入力するか、リンクを貼り付けてください。',
  code: 'コード',
  find: '探す',
  codeRule: 'コードは英数字{length}文字です。',
  challengesYou: '{name}からのチャレンジ',
  offer: '{mode}でこのスコアに追いつけば、その分のポイントを獲得。届かなければ、あなたが払います。',
  race: '賭けずに競走',
  needsName: '賭け点で勝負するには名前が必要です。',
  claim: '受け取っておく',
  nothingToShow: 'チャレンジがありません',
  claimPending: '受け取りがまだサーバーに届いていません。自動で再試行します。',
  malformed: 'コードが違います。正しくは英数字{length}文字です。リンクが途中で切れているのかもしれません。',
  signInToFind:
    '受け取り済みの招待なら、ログインすると見つかります。そうでなければ、コードを確かめるか、新しいリンクをもらってください。',
  unavailable: 'コードが違うか、招待が使用済み・取り消し済み・期限切れです。',
};

export const LEADERBOARDS = {
  boards: 'ランキング',
  points: 'ポイント',
  rating: 'レート',
  provisional: '暫定',
  ratingRule: { other: 'レート戦を{count}回終えると、このランキングに載ります。' },
  pointsRule: 'チャレンジが1回決着すると、このランキングに載ります。',
  watch: '{score}：{name}のプレイを見る',
  yesterday: '昨日を見る',
  today: '今日を見る',
  turns: '次の迷路は{when}、あなたの時刻で{time}に登場します。',
  empty: '1位が空いています',
  emptyHint: 'このランキングには、まだ誰もいません。',
  you: '{username}（あなた）',
};

export const LEAGUE = {
  views: 'リーグの表示',
  rounds: 'ラウンド',
  table: '順位表',
  seasons: 'シーズン',
  members: 'メンバー',
  progress: 'シーズン{season} · {day}日目（全{days}日）',
  unknown: 'リーグがありません',
  unknownHint: 'リーグはメンバーだけが見られます。',
  yourLeagues: '参加中のリーグ',
  unsynced: '保存しました。リンクと最初のラウンドは、次の同期のあとに表示されます。',
};

export const DAY = {
  earlier: '前の日',
  later: '次の日',
  today: '今日',
  terms: '3分間、本番は1回。みんなのスコアは、あなたがプレイするまで封印中です。',
  playedSoFar: { other: '{count}人がプレイ済み' },
  next: '次のラウンドの開始は{when}です。',
  paused: 'ラウンドはポーズ中です。締め切りは{when}。それまでに終えましょう。',
  resume: 'ラウンドを再開',
  notHere: 'このラウンドは端末にありません。開催されていれば、次の同期で届きます。',
  sealed: 'この日はプレイしていません。スコアの公開は{when}です。',
  sealedUntilSync: 'この日はプレイしていません。スコアは次の同期で届きます。',
  missed: 'この日はプレイしていません。',
  nobody: 'この日は誰もプレイしていません。',
  yourScore: 'あなたのスコア',
  send: '送信する',
  mayChange: 'ポイントは締め切り（{when}）まで変わることがあります。',
  results: '結果',
  points: { other: '{points}pt' },
  more: '{name}の結果の詳細',
  watch: '見る',
  race: '競走',
  practise: '練習',
  share: 'この日をシェア',
  shared: '{league} · Chomp Duel\nシーズン{season}、{day}日目（全{days}日）\n{story}\n次はきみの番： {link}',
  reactTo: '{name}の結果にリアクション',
  reacted: { other: '{reaction}、{count}人から' },
  tooManyReactions: { other: 'リアクションは1ラウンド{count}件までです。先にどれかを取り消してください。' },
};

export const REACTION_NAMES = {
  clap: 'ナイスプレイ',
  fire: '絶好調',
  wow: 'びっくり',
  laugh: '笑い',
  ouch: 'あちゃー',
};

export const TABLE = {
  caption: 'シーズン{season}',
  rank: '順位',
  player: 'プレイヤー',
  total: 'pt',
  day: '{day}日目',
  up: { other: '順位が{count}アップ' },
  down: { other: '順位が{count}ダウン' },
  dropped: '{points}、集計外',
  blank: '未プレイか封印中',
  key: {
    other:
      '{count}ラウンドのうち上位{counted}回を集計し、残りには取り消し線が付きます。「·」は未プレイか封印中の日です。',
  },
  stale: 'これはシーズン{season}の順位表です。新しいものは次の同期で届きます。',
  scoring: 'プレイすると1ポイント。自分よりスコアが低いか未プレイのメンバー1人につき、さらに1ポイント。',
  race: 'シーズンの首位争い',
  raceSummary: { other: '日ごとのポイント。{count}日を終えて、{name}が{points}ポイントで首位です。' },
  form: 'あなたの調子',
  behind: { other: '{name}まであと{count}ポイント' },
  ahead: { other: '{name}に{count}ポイントのリード' },
  level: '{name}と同ポイント',
  rival: 'いちばん近いライバル',
  rising: '最近のラウンドは平均{average}点で、以前より{change}アップしています。',
  steady: '最近のラウンドは平均{average}点。最近のベストは{best}点です。',
  noRound: 'ラウンドをプレイすると順位表に載ります。',
  firstRound: 'スコアは{score}点。もう1ラウンドで傾向が見えてきます。',
  trendSummary: 'あなたのスコア（古い順）：{scores}',
};

export const SEASONS = {
  season: 'シーズン{season}',
  champion: 'チャンピオン',
  mostImproved: '急成長賞',
  nobody: 'このシーズンは誰もプレイしていません。',
  none: 'チャンピオンはこれから',
  noneHint: '最初のシーズンの最終ラウンドは{date}です。',
  closing: '遅れて届くスコアで、まだ変わることがあります。トロフィーの授与は{when}です。',
  closingUntilSync: '最終順位とトロフィーは、次の同期で届きます。',
  uncontested: 'チャンピオンを決めるには2人必要です。',
  notAwarded: '該当者なし',
  wonBy: 'チャンピオン：{name}',
  past: '過去のシーズン',
  ended: 'シーズン{season}が終了',
  seePodium: '表彰台を見る',
};

export const MEMBERS = {
  invite: '友だちを招待',
  inviteHint: { other: 'このリンクかコードがあれば誰でも参加できます。定員は{count}人です。' },
  invitation: 'Chomp Duelのリーグ「{league}」で遊ぼう！1日1ラウンド、チャンピオンは1人。 {link}',
  renewing: '新しいリンクは、次の同期のあとに表示されます。それまでは今のリンクが使えます。',
  count: { other: 'メンバー{count}人' },
  owner: 'オーナー',
  manage: '{name}を管理',
  handOver: 'オーナーにする',
  handOverTitle: '{name}にリーグを譲りますか？',
  handOverText: 'あなたはメンバーとして残ります。元に戻せるのは新しいオーナーだけです。',
  remove: '外す',
  removeTitle: '{name}を外しますか？',
  removeText: '順位表から消え、今のリンクでは戻れなくなります。',
  settings: '設定',
  alerts: 'プッシュ通知',
  rename: '名前を変更',
  renew: 'リンクを再発行',
  renewTitle: 'リンクを再発行しますか？',
  renewText: '今のリンクとコードは使えなくなります。メンバーはそのままです。',
  close: 'リーグを解散',
  closeTitle: '「{league}」を解散しますか？',
  closeText: '順位表もシーズンも全員から消え、元に戻せません。各メンバーのプレイは残ります。',
  leave: 'リーグを退会',
  leaveTitle: '「{league}」を退会しますか？',
  leaveText: '順位表からは消えますが、プレイは残ります。リンクからまた参加できます。',
  leaveAsOwner: 'いちばん古いメンバーがオーナーになります。あなたのプレイは残ります。',
  leaveAsLast: 'メンバーはあなただけなので、解散になります。あなたのプレイは残ります。',
  relaxed: 'メンバーは「ゆっくり」でもプレイできます。',
};

export const LEAGUES = {
  haveCode: 'コードを入力',
  pitchTitle: 'リンク1つ、1日1ラウンド、チャンピオンは1人',
  pitch: 'リーグのリンクをチャットに貼るだけ。毎日新しい迷路で、全員が同じ3分間を競います。',
  standing: '{members}人中{rank}位',
  unranked: { other: 'メンバー{count}人' },
  unsynced: '同期待ち',
  start: 'リーグを作る',
  name: 'リーグ名',
  season: 'シーズン',
  seasonDays: { other: '{count}日間' },
  allowRelaxed: '「ゆっくり」を許可',
  zone: 'ラウンドは毎日0時（{zone}）に始まります。',
  create: 'リーグを作成',
  full: { other: '参加できるリーグは{count}個までです。先にどれかを退会してください。' },
};

export const LEAGUE_INVITATION = {
  codeHint: 'リーグのコードを入力するか、リンクを貼り付けてください。',
  invited: 'リーグに招待されました',
  company: { other: 'オーナーは{owner}、メンバーは{count}人' },
  daily: '毎日新しい迷路、3分の本番1回',
  fair: '低スコアでも、休むよりお得',
  champion: '毎シーズン、チャンピオン誕生',
  join: '参加する',
  needsName: '参加には名前が必要です。',
  pending: '参加の申し込みがまだサーバーに届いていません。自動で再試行します。',
  nothingToShow: 'リーグがありません',
  unavailable: 'コードが違うか、リーグが解散したか、リンクが変わりました。メンバーに聞いてください。',
};

export const MODE_TITLES = {
  classic: 'クラシック',
  rush: 'ラッシュ',
  daily: 'デイリー',
  hunter: 'ハンター',
  tour: 'ツアー',
  unknown: '新しいモード',
};

export const NAMES = {
  deleted: '［削除済み］',
  both: '{displayName}（{handle}）',
};

export const NOTIFICATIONS = {
  markAllRead: 'すべて既読',
  markRead: '既読にする',
  needsYou: 'あなたの番',
  happened: '最近のできごと',
  empty: '静かな夜です',
  emptyHint: 'デュエルやチャレンジ、結果がここに届きます。',
  received: '{name}からのチャレンジ',
  accepted: '{name}が受けて立ちました',
  declined: '{name}に断られました',
  cancelled: '{name}との勝負は中止です',
  expired: '{name}との勝負は期限切れです',
  reminder: '{name}との勝負はまもなく期限です',
  won: '{name}に勝ちました',
  lost: '{name}に負けました',
  invitationExpired: '招待は誰も受け取りませんでした',
  invitation: 'あなたの招待',
};

export const PACE = {
  pace: '速さ',
  full: 'ふつう',
  relaxed: 'ゆっくり',
  relaxedGame: '{game}（ゆっくり）',
  meaning: '「ゆっくり」は70%の速さです。メダルは取れますが、ベスト・ランキング・賭け点の対象外です。',
  staysRelaxed: 'このゲームは「ゆっくり」を使ったため、その印が残ります。',
  notInAttempt: '本番は必ずふつうの速さでプレイします。',
  cannotStake: '「ゆっくり」のプレイは賭けられず、ランキングにも載りません。速さは「設定」で変えられます。',
  playedRelaxed: '「ゆっくり」でのプレイです。',
};

export const PAGES = {
  signIn: 'ログイン',
  register: '登録',
  profile: 'マイページ',
  player: 'プレイヤー',
  notifications: 'お知らせ',
  sent: '送った',
  received: '届いた',
  challenge: 'チャレンジ',
  code: 'コードを入力',
  invitation: '招待',
  leagues: 'リーグ',
  league: 'リーグ',
  leaderboards: 'ランキング',
  tour: 'ツアー',
  smallGames: 'ミニゲーム',
  replay: 'リプレイ',
  watch: 'CPUのプレイを見る',
  settings: '設定',
  notFound: '見つかりません',
  deadEnd: '行き止まり',
  noStall: 'このアドレスに屋台はありません。',
  playAGame: 'ゲームで遊ぶ',
  cancel: 'キャンセル',
  tryAgain: '再試行',
  showMore: 'もっと見る',
  lookingUp: '探しています…',
  nothingToShow: '何もありません',
  updated: '更新：{when}',
  oldCopy: '最終取得：{when}',
  offlineCopy: 'オフラインです。最終取得：{when}',
  share: 'シェア',
  copyByHand: 'このブラウザではシェアもコピーもできません。テキストを選択してコピーしてください。',
  copied: 'コピーしました',
  snore: 'z z z',
  puzzlement: '?',
};

export const PILOT_TITLES = {
  gator: 'ワニ',
  lookahead: 'サキヨミ',
};

export const PLAY = {
  play: 'プレイ',
  duel: 'デュエル',
  mode: 'モード',
  watch: 'CPUのプレイを見る',
  settingUp: '準備中…',
  maze: '迷路',
  pause: 'ポーズ',
  directions: ['上', '左', '下', '右'],
  swipe: 'スワイプ',
  steerByTouch: 'どこでもスワイプで操作',
  steerByKeys: '矢印キーで操作、スペースでポーズ。',
  relaxed: 'ゆっくり',
  ready: 'よーい',
  newBest: 'ベスト更新！',
  levelClear: 'レベル{level}クリア！',
  extraLife: 'ライフ+1！',
  paused: 'ポーズ中',
  resume: '再開',
  giveUp: 'ギブアップ',
  sureToGiveUp: 'ここでやめますか？',
  gameOver: 'ゲームオーバー',
  timeUp: 'タイムアップ',
  close: '閉じる',
  saving: '{mode} · レベル{level} · 保存中…',
  saved: '{mode} · レベル{level} · 保存済み',
  playAgain: 'もう一度',
};

export const WITHOUT_LEVELS = {
  saving: '{mode} · 保存中…',
  saved: '{mode} · 保存済み',
};

export const SCOREBOARD = {
  score: 'スコア',
  best: 'ベスト {score}',
  level: 'レベル{level}',
  stage: 'ステージ{stage}',
  lives: { other: 'ライフ{count}' },
};

export const TAGLINES = {
  classic: 'オバケは4匹、ライフは3つ。',
  rush: '3分間、生き残れ。',
  daily: '今日の迷路は、みんな同じ。',
  hunter: 'ライフ1つ、腹ペコオバケ1匹。',
};

export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: { other: '{name}から{count}ポイントを賭けたチャレンジ' },
  invitationText: '同じ迷路で{stake}点を出せば獲得。ブラウザですぐ遊べます。',
  duelTitle: '{name}からデュエルの申し込み',
  duelText: '新しい迷路で3分間、本番は1回ずつ。ブラウザですぐ遊べます。',
  leagueTitle: 'リーグ「{league}」に参加しよう',
  newLeagueText: '{name}がリーグを作りました。1日1ラウンド、チャンピオンは1人。ブラウザですぐ遊べます。',
  leagueText: { other: '{name}とほか{count}人が、1日1ラウンドで競っています。ブラウザですぐ遊べます。' },
  runTitle: '{name}が{score}点を記録',
  relaxedRunTitle: '{name}が「ゆっくり」で{score}点を記録',
  runText: 'リプレイを見て、同じ迷路で競走しましょう。',
};

export const PROFILE_SETTINGS = {
  title: '名前と対戦',
  displayName: '表示名',
  displayNameRule: { other: '任意。日本語も使えて{count}文字まで。必ず{handle}と一緒に表示されます。' },
  save: '保存',
  saved: '保存しました。',
  queued: '保存しました。ほかの人には次の同期のあとに表示されます。',
  audience: 'チャレンジやデュエルを受け付ける相手',
  audienceHint: '進行中のものは有効です。あなたから挑むことはでき、リンクもいつでも使えます。',
};

export const AUDIENCE_NAMES = {
  anyone: '全員',
  known: '対戦したことがある人と、同じリーグの人',
  nobody: '受け付けない',
};

export const PROFILE = {
  firstRating: '暫定レート（レート戦はまだ）',
  provisionalAfter: { other: '暫定レート（{count}戦）' },
  ratingAfter: { other: 'レート（{count}戦）' },
  trophies: { other: 'リーグのトロフィー{count}個' },
  duel: 'デュエル',
  challenge: 'チャレンジ',
  needsAccount: 'アカウントがあれば、このプレイヤーにデュエルやチャレンジを送れます。',
  youBlocked: 'このプレイヤーをブロックしています。',
  stakes: 'チャレンジの成績',
  points: 'ポイント',
  challengesSent: '送った数',
  challengesWon: '勝った数',
  unconfirmed: 'うち{points}ポイントは、サーバーの確認待ちです。',
  guest: 'ゲスト',
  guestHint: 'プレイはこの端末に保存されています。アカウントがあれば安全に残せて、賭けることもできます。',
  chart: 'ポイントの推移',
  chartSummary: { other: '{count}回のチャレンジで{start}から{points}へ。最高{high}、最低{low}。' },
  ratingChart: 'レートの推移',
  ratingChartSummary: '{start}から{rating}へ。最高{high}、最低{low}。',
  chartRange: '最高 {high} · 最低 {low}',
  chartEnd: '現在',
  bests: 'ベストスコア',
  noBest: '–',
  runs: 'プレイ',
  noRuns: '終えたゲームはここに残り、あとで見返せます。',
  unsyncedRun: '{when} · この端末のみ',
  setAsideRun: '{when} · 無効',
  addRuns: { other: 'この端末のプレイ{count}件を追加' },
  signOut: 'ログアウト',
  unsynced: { other: '未同期の変更が{count}件' },
  unsyncedHint: '消えることはありません。この端末に残り、次にここでログインしたときに送ります。',
  signOutAnyway: 'ログアウトする',
};

export const OBSTACLES = {
  blocked: 'このプレイヤーは、あなたからのチャレンジやデュエルを受け付けていません。',
  takes_known_only:
    'このプレイヤーは、対戦したことがある人と同じリーグの人からだけ、チャレンジやデュエルを受け付けています。',
  takes_none: 'このプレイヤーは、チャレンジやデュエルを受け付けていません。',
};

export const PUSH = {
  challenged: '{from}からのチャレンジ',
  scoreToTake: { other: '{count}点を出せば{count}ポイント獲得です。' },
  challengeRunningOut: '{from}のチャレンジはまもなく期限です',
  invitationRunningOut: 'あなたの招待はまもなく期限です',
  playOrForfeit: { other: '早めにプレイしないと、不戦敗で{count}ポイントを失います。' },
  expiresSoon: { other: '賭け点は{count}。まもなく期限切れです。' },
  won: { other: '{opponent}から{count}ポイント獲得しました' },
  lost: { other: '{opponent}に{count}ポイント取られました' },
  youScored: 'あなたは{score}点でした。',
  youForfeited: 'あなたの不戦敗です。',
  theyScored: '{opponent}は{score}点でした。',
  theyForfeited: '{opponent}の不戦敗です。',
  moreUpdates: { other: 'ほかに{count}件のお知らせがあります。' },
};

export const PUSH_DUELS = {
  asked: '{opponent}からデュエルの申し込み',
  ratedTerms: '新しい迷路で本番1回ずつのレート戦です。',
  unratedTerms: '新しい迷路で本番1回ずつ。レート変動はありません。',
  runningOut: '{opponent}とのデュエルはまもなく期限です',
  answerSoon: '早めに受けないと期限切れになります。',
  playSoon: '早めに本番をプレイしないと、不戦敗になることがあります。',
  linkRunningOut: 'デュエルのリンクはまもなく期限です',
  unclaimed: 'まだ誰も受け取っていません。まもなく期限切れです。',
  won: '{opponent}とのデュエルに勝ちました',
  lost: '{opponent}とのデュエルに負けました',
  drew: '{opponent}とのデュエルは引き分けです',
  scores: 'あなたは{mine}点、相手は{theirs}点でした。',
  scoresRated: 'あなたは{mine}点、相手は{theirs}点でした。レートは{rating}です。',
  youForfeited: 'あなたの不戦敗です。',
  youForfeitedRated: 'あなたの不戦敗です。レートは{rating}です。',
  theyForfeited: '相手の不戦敗です。',
  theyForfeitedRated: '相手の不戦敗です。あなたのレートは{rating}です。',
};

export const PUSH_LEAGUES = {
  roundIsOpen: '{league}：今日のラウンドが開催中',
  terms: '新しい迷路で3分間、本番は1回です。',
  champion: 'シーズン{number}のチャンピオンは{name}です。',
};

export const PUSH_STAND_IN = {
  title: 'Chomp Duel',
  forAnother: 'ここでログインしていないプレイヤーあてのプッシュ通知が届きました。',
  unreadable: 'この端末では開けないプッシュ通知が届きました。「お知らせ」を見てください。',
};

export const REQUEST_REASONS = {
  signed_out: '先にログインしてください。',
  wrong_account: 'この端末では別のアカウントがログイン中です。',
  wrong_password: 'ユーザー名かパスワードが違います。',
  account_disabled: 'このアカウントは停止されています。',
  account_renamed: '管理者がこのアカウントの名前を変更しました。{name}でログインしてください。',
  account_deleted: 'このアカウントは削除されました。',
  already_registered:
    '先ほどの操作で、{name}は別のパスワードで登録済みです。そのパスワードでログインしてください。',
  already_changed: '先ほどの操作でパスワードは変更済みです。そのとき決めたものが現在のパスワードです。',
  registration_closed: 'このサーバーは新規登録を受け付けていません。管理者にアカウントを頼んでください。',
  invitation_needed:
    'このサーバーの新規登録は招待制です。コードを入力してください。入力欄がなければ、アプリを更新してください。',
  private_server: 'このサーバーは非公開です。ランキング、プレイヤー、プレイを見るにはログインが必要です。',
  wrong_code: 'コードが違うか、使用済みか、期限切れか、そのユーザー名のものではありません。',
  name_taken: '{name}という名前はすでに使われています。',
  other_origin: 'このサーバーは{origin}のページからの変更だけを受け付けます。',
  own_invitation: 'これはあなた自身の招待です。友だちに送りましょう。',
  own_duel_link: 'これはあなた自身のデュエルです。リンクを友だちに送りましょう。',
  run_received: 'このプレイでのチャレンジは、すでに届いています。',
  claim_full_pair:
    'このプレイヤーからの未決着のチャレンジとデュエルが{max}件あります。先にどれかに応えてください。',
  claim_full_receiver: '未決着のチャレンジとデュエルが{max}件あります。先にどれかに応えてください。',
  unknown_push_service: 'このサーバーは、そのプッシュサービスに対応していません。',
  no_such_address: 'このアドレスには何もありません。',
  no_such_board: 'ランキングはrating、points、classic、rush、daily-<YYYY-MM-DD>のいずれかです。',
  no_such_code: 'コードが違うか、使用済みか、期限切れです。',
  no_such_season: 'このリーグに、その過去のシーズンはありません。',
  no_such_player: 'その名前のプレイヤーはいません。',
  nothing_to_report: '対象がもうないため、通報できません。',
  no_such_run: 'そのプレイはサーバーにありません。',
  body_too_large: 'リクエストの本文は{kibibytes} KiBまでです。',
  too_many_mutations: '1回の同期で送れる変更は{max}件までです。',
  too_many_names: '1回に問い合わせできるプレイヤーは{max}人までです。',
  server_failed: 'サーバーで処理できませんでした。あとでもう一度お試しください。',
};

export const WAIT_REASONS = {
  server_busy: { other: 'サーバーが混み合っています。{count}分後にもう一度お試しください。' },
  too_many_accounts: { other: '新規登録が多すぎます。{count}分後にもう一度お試しください。' },
  too_many_changes: { other: '一度の変更が多すぎます。{count}分後にもう一度お試しください。' },
  too_many_codes: { other: 'コードの間違いが多すぎます。{count}分後にもう一度お試しください。' },
  too_many_reports: { other: '通報が多すぎます。{count}分後にもう一度お試しください。' },
  too_many_passwords: { other: 'パスワードの間違いが多すぎます。{count}分後にもう一度お試しください。' },
};

export const FORM_REASONS = {
  json_required: '"Content-Type: application/json"を付けてJSONを送ってください。',
  not_json: '本文が正しいJSONではありません。',
  not_object: 'JSONオブジェクトが必要です。',
  field_missing: '"{field}"がありません。',
  field_type: '"{field}"は{type}型にしてください。',
  field_invalid: '"{field}"が正しくありません。',
  bad_id: 'IDは小文字の16進数32桁です。',
  bad_username: 'ユーザー名は英数字と _ で3〜20文字です。',
  bad_password: 'パスワードは{min}〜{max}文字です。',
  name_blank: '名前には、見える文字が1つ以上必要です。',
  name_too_long: 'この名前は{max}文字までです。',
  name_has_controls:
    '名前に改行、制御文字、文字の向きを変える記号は使えません。貼り付けた場合は、手で入力してみてください。',
  name_piled_up: '1つの文字に記号を重ねすぎています。',
  bad_key_length: 'base64urlで{bytes}バイトにしてください。',
  bad_push_key: 'keys.p256dhがP-256の鍵ではありません。',
  mutation_without_id: '変更は、小文字の16進数32桁の"id"を持つオブジェクトです。',
  mutation_without_type: '変更には"type"が必要です。',
  too_many_notifications: '1回の変更で既読にできるお知らせは{max}件までです。',
};

export const MUTATION_REASONS = {
  unknown_name: '{name}というプレイヤーはいません。',
  impossible_name: 'その名前のプレイヤーはいません。ユーザー名は英数字と _ で3〜20文字です。',
  former_player: '{name}はもうここにはいません。',
  self_block: '自分はブロックできません。',
  run_id_taken: 'このIDは別のプレイで使われています。',
  run_removed: '管理者がこのプレイを削除しました。',
  attempt_of_another: 'このIDは別のプレイヤーの本番用です。',
  attempt_relaxed: '本番はふつうの速さでプレイする必要があります。',
  attempt_elsewhere: '本番は、決められたルールと迷路でプレイする必要があります。',
  not_your_run: 'あなたのそのプレイは、サーバーにありません。',
  challenge_id_taken: 'このIDは別のチャレンジかデュエルで使われています。',
  self_challenge: '自分にはチャレンジできません。',
  stage_stake: 'ツアーのプレイは賭けられません。',
  relaxed_stake: '「ゆっくり」のプレイは賭けられません。',
  sealed_stake: 'このプレイはデュエルかラウンドのために封印中です。ほかの人に公開されるまで賭けられません。',
  zero_stake: '0点では賭けられません。',
  stake_mismatch: 'この本番は先に別の端末でプレイされたため、{stake}点のプレイは賭けられません。',
  blocked: 'そのプレイヤーは、あなたからのチャレンジを受け付けていません。',
  takes_known_only:
    'そのプレイヤーは、対戦したことがある人と同じリーグの人からだけ、チャレンジやデュエルを受け付けています。',
  takes_none: 'そのプレイヤーは、チャレンジやデュエルを受け付けていません。',
  already_sent: 'このプレイは、そのプレイヤーに送信済みです。',
  send_full_pair:
    'そのプレイヤーには、あなたからの未決着のチャレンジとデュエルが{max}件あります。返事を待ちましょう。',
  send_full_receiver:
    'そのプレイヤーには、未決着のチャレンジとデュエルが{max}件あります。空きが出るまで待ちましょう。',
  not_your_challenge: 'あなたのそのチャレンジは、サーバーにありません。',
  cannot_accept: 'チャレンジを受けられるのは、送られた本人だけです。',
  cannot_decline: 'チャレンジを断れるのは、送られた本人が受ける前だけです。',
  cannot_cancel: '取り消せるのは、自分が送り、まだ誰も受け取っていない招待だけです。',
  challenge_settled: 'そのチャレンジは、すでに決着しています。',
  challenge_declined: 'そのチャレンジは、すでに辞退されています。',
  challenge_expired: 'そのチャレンジは、すでに期限切れです。',
  challenge_cancelled: 'そのチャレンジは、すでに中止されています。',
  self_duel: '自分とはデュエルできません。',
  duel_blocked: 'そのプレイヤーは、あなたからのデュエルを受け付けていません。',
  duel_id_taken: 'このIDは別のデュエルかチャレンジで使われています。',
  attempt_id_taken: 'このIDは別の本番かプレイで使われています。',
  duel_run_staked: 'このプレイはチャレンジとして送ったため、デュエル用に封印できません。',
  not_your_duel: 'あなたのそのデュエルは、サーバーにありません。',
  duel_cannot_accept: 'デュエルを受けられるのは、申し込まれた本人だけです。',
  duel_cannot_decline: 'デュエルを断れるのは、申し込まれた本人が受ける前だけです。',
  duel_cannot_cancel: '取り消せるのは、自分が始め、まだ誰もリンクを受け取っていないデュエルだけです。',
  duel_settled: 'そのデュエルは、すでに決着しています。',
  duel_declined: 'そのデュエルは、すでに辞退されています。',
  duel_expired: 'そのデュエルは、すでに期限切れです。',
  duel_cancelled: 'そのデュエルは、すでに中止されています。',
  not_your_league: 'あなたはそのリーグのメンバーではありません。',
  league_id_taken: 'このIDは別のリーグで使われています。',
  league_full: 'このリーグは満員です。定員は{max}人です。',
  too_many_leagues: '参加できるリーグは{max}個までです。先にどれかを退会してください。',
  owner_only: 'それができるのはリーグのオーナーだけです。',
  not_a_member: 'そのプレイヤーはリーグのメンバーではありません。',
  self_removal: '自分は外せません。リーグを退会してください。',
  no_such_result: 'その結果がないため、リアクションできません。',
  reaction_blocked: 'そのプレイヤーの結果にはリアクションできません。',
  too_many_reactions: 'リアクションは1ラウンド{max}件までです。',
  newer_mutation: 'この変更を受け付けるには、サーバーの更新が必要です。',
  newer_run: 'このプレイのルールか迷路を確認するには、サーバーの更新が必要です。',
  held_back: '前の変更を待っています。',
  allowance_spent:
    '1日にサーバーへ送れる上限に達しました。残りはこの端末に保存されていて、UTCの0時（日本時間9時）以降に送ります。',
  not_saved: 'サーバーに保存できませんでした。自動で再送します。',
};

export const RECOVERY = {
  code: '復旧コード',
  fresh: 'パスワードを忘れても、この復旧コードでログインし直せます。表示は今回だけです。',
  copy: 'コピー',
  save: '保存',
  done: '完了',
  file: 'Chomp Duel 復旧コード\n\nユーザー名： {username}\n復旧コード： {code}\n\nパスワードを忘れたら、ここで使ってください： {link}\n使えるのは1回だけです。このコードを知っている人は、アカウントを乗っ取れます。\n',
  offer: 'パスワードを忘れたときのために、復旧コードを保存しましょう。',
  takeOffer: '発行',
  about: 'パスワードを忘れても、復旧コードで再設定できます。',
  madeOn: '今のコードは{date}に発行しました。新しく発行すると置き換わります。',
  none: 'まだ発行していません。',
  make: '新しいコードを発行',
  makeUnanswered:
    '応答がなかったため、前のコードは使えなくなったかもしれません。もう一度試して、新しいコードを受け取ってください。',
  forgot: 'パスワードを忘れたら',
  title: 'アカウントの復旧',
  hint: '保存した復旧コードか、管理者からの再設定コードを使います。ほかの端末はログアウトします。',
  recover: 'パスワードを設定',
  recoverUnanswered: '応答がありません。この端末でもう一度お試しください。ここでは同じコードが使えます。',
  askHost: 'コードがなければ、このサーバーの管理者から再設定コードをもらえます。',
  contact: '管理者の連絡先：{contact}',
};

export const REFUSED_CHANGES = {
  run: '{score}点のプレイはサーバーに届きませんでした',
  runSetAside: '{score}点のプレイは無効になりました',
  invitation: '招待を送れませんでした',
  challenge: '{name}へのチャレンジを送れませんでした',
  accept: '{name}のチャレンジ（賭け点{stake}）を受けられませんでした',
  decline: '{name}のチャレンジ（賭け点{stake}）を断れませんでした',
  answer: 'チャレンジへの返事は反映されませんでした',
  claimedFirst: '取り消す前に、{name}が招待を受け取りました',
  cancel: '招待を取り消せませんでした',
  duel: '{name}とのデュエルを始められませんでした',
  duelLink: 'リンクでのデュエルを始められませんでした',
  acceptDuel: '{name}のデュエルを受けられませんでした',
  declineDuel: '{name}のデュエルを断れませんでした',
  answerDuel: 'デュエルへの返事は反映されませんでした',
  duelClaimedFirst: 'リンクを取り消す前に、{name}がデュエルを受け取りました',
  cancelDuel: 'デュエルのリンクを取り消せませんでした',
  markRead: 'お知らせを既読にできませんでした',
  block: '{name}をブロックできませんでした',
  unblock: '{name}のブロックを解除できませんでした',
  profile: 'プロフィールの変更を保存できませんでした',
  createLeague: 'リーグ「{league}」を作成できませんでした',
  leaveLeague: 'リーグを退会できませんでした',
  muteLeague: 'リーグのプッシュ通知を変更できませんでした',
  react: '{name}の結果へのリアクションを送れませんでした',
  renameLeague: 'リーグ名を「{league}」に変更できませんでした',
  renewLeague: 'リーグのリンクを再発行できませんでした',
  removeMember: '{name}をリーグから外せませんでした',
  transferLeague: '{name}にリーグを譲れませんでした',
  closeLeague: 'リーグを解散できませんでした',
  newer: '新しいバージョンのアプリでの変更は反映されませんでした',
  playedElsewhere: 'この本番は先に別の端末でプレイされました。ここでのゲームは残り、再生や保存ができます。',
  challengeStands: '通常のチャレンジになったため、取り消せません。',
  watch: '自分のプレイを見る',
  seeChallenge: 'チャレンジを見る',
};

export const REPLAY = {
  title: 'リプレイ',
  noRun: 'プレイがありません',
  yourRun: '{mode}：あなたの{score}点',
  theirRun: '{mode}：{name}の{score}点',
  race: 'このプレイと競走',
  needsUpdate: 'このプレイはお使いのアプリより新しいため、更新が必要です。',
  saveFile: 'ファイルに保存',
  shareLink: 'リンクをシェア',
  openFile: 'プレイファイルを開く',
  badFile: '{file}を開けません。{reason}',
  scoreHolds: 'スコア{score}点を確認しました。',
  picture: 'リプレイ',
  play: '再生',
  pause: '一時停止',
  position: '再生位置',
  timeOf: '{length}中{time}',
  speed: '速さ {speed}×',
  times: '{speed}×',
};

export const REPORT = {
  name: 'この名前を通報',
  league: 'このリーグを通報',
  run: 'このプレイを通報',
  privacy: '通報は、あなたの名前とともに管理者だけに届きます。',
  offensive: '不快な内容',
  impersonation: 'なりすまし',
  spam: 'スパムや宣伝',
  cheating: '不正の疑い',
  sent: '管理者に通報しました。ありがとうございます。',
};

export const RESULTS = {
  won: { other: '{count}ポイント獲得' },
  lost: { other: '{count}ポイント失いました' },
  matched: '追いつきました',
  fellShort: '届きませんでした',
  unsent: '未送信',
  late: '期限超過',
  settledElsewhere: '別の端末で決着',
  tooLate: '間に合いませんでした',
  calledOff: '中止',
  ifConfirmed: '確認待ち',
};

export const STAMPS = {
  open: '未回答',
  accepted: '対戦中',
  won: '勝ち',
  lost: '負け',
  unconfirmed: '未確定',
  unsent: '未送信',
  late: '期限超過',
  cancelling: '取消中',
  declined: '辞退',
  expired: '期限切れ',
  cancelled: '中止',
};

export const EXPLANATIONS = {
  deadline: '期限は{when}です。',
  overdue: '期限を過ぎているため、本番をプレイしてもおそらく間に合いません。',
  begunElsewhere: 'この本番は別の端末で始まっています。先に届いたほうだけが有効です。',
  unconfirmed: 'あなたは{score}点。サーバーが確認すると確定します。',
  unsent: '本番（{score}点）は未送信です。期限までに届いた場合だけ有効です。',
  late: 'あなたは{score}点ですが、期限を過ぎています。有効かどうかはサーバーが判定します。',
  playedElsewhere: 'この本番は先に別の端末でプレイされました。ここでの{score}点は無効です。',
  cancelling: '同期するまで、リンクは有効です。',
  youScored: 'あなたは{score}点でした。',
  theyScored: '相手は{score}点でした。',
  settledElsewhere: '別の端末での{score}点で決着しました。ここでの{here}点は無効です。',
  declinedElsewhere: '別の端末で断ったため、本番（{score}点）は無効です。',
  tooLate: '本番（{score}点）は期限後に届きました。',
  neverSent: '本番（{score}点）は期限までに送信されませんでした。',
  youForfeited: '本番が期限までに届かず、あなたの不戦敗です。',
  theyForfeited: '本番が期限までに届かず、相手の不戦敗です。',
  theyLeft: '相手がアカウントを削除したため、相手の不戦敗です。',
  accountDeleted: '相手がアカウントを削除したため、ポイントは動きません。',
  calledOffByHost: '管理者が中止したため、勝ち負けはありません。',
  voided: '管理者が結果を無効にしたため、勝ち負けはありません。',
  unanswered: '期限までに返事がありませんでした。',
};

export const RIVALRY = {
  title: '{name}との対戦成績',
  none: 'まだ対戦結果はありません。',
  duels: 'デュエル',
  challenges: 'チャレンジ',
  wins: '勝ち',
  losses: '負け',
  draws: '引き分け',
  balance: '収支',
};

export const ROUND = {
  play: '今日のラウンドへ',
  toPlay: '今日のラウンド',
  ends: '今日のラウンドの締め切りは{when}です。',
  offer: '{league} · 締め切りは{when}',
  title: '{league} · {date}',
  intro: '3分間、本番は1回',
  givingUp: '今日の本番はこの1回だけです。ギブアップすると、スコアは{score}点になります。',
  played: 'ラウンド終了',
  seeResults: 'この日の結果を見る',
  seeLeague: 'リーグを見る',
  pendingJoin: 'リーグへの参加はまだ完了していません。',
  yourLeagues: '参加中のリーグ',
  opens: 'ラウンドは当日だけプレイできます。開始は{when}です。',
  playedMeanwhile: 'このラウンドは別の端末でプレイ済みです。そちらのスコアが有効です。',
  overMeanwhile: 'このラウンドは締め切られたため、このゲームはリーグに反映されません。',
  practiseMaze: 'この迷路で練習',
  practice: '練習です。リーグには反映されません。',
};

export const ROUND_NEWS = {
  first: 'このラウンドの一番乗りです。',
  soFar: { other: '現在{played}人中{rank}位 · {count}ポイント' },
  final: { other: '{played}人中{rank}位 · {count}ポイント' },
  waiting: 'スコアが同期されると、この日の結果を見られます。',
  overdue: '同期の前にラウンドが締め切られたため、スコアは無効になるかもしれません。',
  unsent: 'スコアは未送信です。ラウンドの締め切りまでに届いた場合だけ有効です。',
  uncounted: 'スコアは無効です。締め切り後か、メンバーでないときに届きました。',
  elsewhere: 'このラウンドは先に別の端末でプレイしました。そちらのスコアが有効です。',
};

export const LEAGUE_NEWS = {
  season: '「{league}」のシーズンが終了。表彰台を見る',
  owner: '「{league}」のオーナーになりました',
  removed: 'オーナーにより「{league}」から外されました',
  closed: 'オーナーが「{league}」を解散しました',
};

export const RUN_REASONS = {
  run_not_object: 'プレイは、id、rules、maze、ticks、inputs、scoreを持つオブジェクトにしてください。',
  run_id: 'プレイの"id"は小文字の16進数32桁にしてください。',
  run_ticks: 'プレイの"ticks"は0〜{max}の整数にしてください。',
  run_score: 'プレイの"score"は0以上の整数にしてください。',
  run_relaxed: 'プレイの"relaxed"はtrueかfalseにするか、省略してください。',
  rules_not_name: 'プレイの"rules"はclassic/1のような名前にしてください。',
  rules_impossible: 'プレイの"rules"は{names}のいずれかにしてください。',
  rules_newer: 'このバージョンはルール{rules}に対応していません。更新してください。',
  rules_elsewhere: 'ルール{rules}は迷路{maze}では使われません。',
  maze_not_name: 'プレイの"maze"はmainのような名前にしてください。',
  maze_impossible:
    'プレイの"maze"は、main、daily/1/<YYYY-MM-DD>（実在する日付）、arena/1/<16進数8桁>、stage/1/<1–20>、gen/1/<列>x<行>/<16進数8桁>（15〜31列、15〜45行）のいずれかにしてください。',
  maze_newer: 'このバージョンは迷路のバージョン{version}に対応していません。更新してください。',
  inputs_not_text: 'プレイの"inputs"は0L35Uのような文字列にしてください。',
  inputs_too_long: 'プレイの"inputs"が{kibibytes} KiBを超えています。',
  inputs_past_end: 'プレイの"inputs"が最後のティックのあとも続いています。',
  inputs_character: 'プレイの"inputs"の{place}文字目に、数字、U、D、L、R以外の文字があります。',
  inputs_no_ticks: 'プレイの"inputs"の{place}文字目に、ティック数のない方向があります。',
  inputs_no_direction: 'プレイの"inputs"が{place}文字目で、方向のないまま終わっています。',
  inputs_leading_zero: 'プレイの"inputs"の{place}文字目に、0で始まる数があります。',
  inputs_same_tick: 'プレイの"inputs"が{place}文字目で、1ティックに2回変わっています。',
  inputs_repeat: 'プレイの"inputs"が{place}文字目で、同じ方向を繰り返しています。',
  score_mismatch: '記録されたスコアは{claimed}点ですが、リプレイでは{replayed}点です。',
  ticks_mismatch: '記録は{claimed}ティックですが、ゲームは{replayed}ティックで終わります。',
  file_too_large: 'プレイファイルとしては大きすぎます。上限は1 MiBです。',
  file_empty: 'ファイルが空です。',
  file_not_run: 'プレイファイルではありません。JSONオブジェクトが入っていません。',
  file_cut_short: 'ファイルが途中で切れています。JSONが"}"で終わっていません。',
  file_several_runs: 'ファイルに複数のプレイが入っています。1つずつ別のファイルにしてください。',
  file_damaged: 'ファイルが壊れています。正しいJSONではありません。',
};

export const SEALS = {
  noPeeking: 'のぞき見は禁止',
  attemptFirst: 'この迷路での本番がまだです。終えると、リプレイや競走ができます。',
  goToIt: '本番へ',
  sealedRun: 'このプレイは封印中です。ほかの人にはまだ見えないため、賭けることもシェアもできません。',
  seeWhy: '対戦を見る',
};

export const SEARCH = {
  title: 'プレイヤーを探す',
  field: 'プレイヤーの名前',
  hint: 'ユーザー名か表示名の最初の数文字を入力してください。',
  recent: '最近の対戦相手',
  found: { other: '{count}人を表示中' },
  nobody: 'その文字で始まるプレイヤーはいません。',
};

export const SETTINGS = {
  language: '言語',
  fetching: '{language}を取得中…',
  awaitingNetwork: '{language}はオンラインになったら取得します。',
  game: 'ゲーム',
  alerts: 'プッシュ通知',
  account: 'アカウント',
  blocked: 'ブロック中のプレイヤー',
  nobodyBlocked: 'いません。ブロックは、その人のチャレンジの画面からできます。',
  unblock: '解除',
  admin: 'サーバー管理',
};

export const SMALL_GAMES = {
  title: 'ミニゲーム',
  all: 'ミニゲーム一覧',
  playAgain: 'もう一度',
  surprise: 'おまかせ',
  draw: '引き分けです。',
};

export const TIC_TAC_TOE = {
  title: '三目並べ',
  summary: '友だちやCPUと、3つ並べて勝負。',
  opponent: '対戦相手',
  computer: 'CPU',
  person: '人',
  difficulty: '強さ：CPUのねらい',
  aimsToWin: '勝ち',
  aimsToDraw: '引き分け',
  aimsToLose: '負け',
  firstMove: '先手',
  yours: 'あなた',
  computers: 'CPU',
  tutorial: '遊び方',
  rules: [
    'XとOが交互に、空いたマスに印を付けます。先手はXです。',
    '縦・横・斜めのどれかに3つ並べたら勝ちです。',
    '先にマスが埋まったら引き分けです。',
  ],
  board: '盤面',
  squares: [
    { name: '左上', taken: 'CPUは左上。あなたの番です。' },
    { name: '中央上', taken: 'CPUは中央上。あなたの番です。' },
    { name: '右上', taken: 'CPUは右上。あなたの番です。' },
    { name: '左中央', taken: 'CPUは左中央。あなたの番です。' },
    { name: '中央', taken: 'CPUは中央。あなたの番です。' },
    { name: '右中央', taken: 'CPUは右中央。あなたの番です。' },
    { name: '左下', taken: 'CPUは左下。あなたの番です。' },
    { name: '中央下', taken: 'CPUは中央下。あなたの番です。' },
    { name: '右下', taken: 'CPUは右下。あなたの番です。' },
  ],
  emptySquare: '{square}：空き',
  markedSquare: '{square}：{mark}',
  opening: 'あなたはX。マスを選んでください。',
  toMove: '{mark}の番です。',
  markWins: '{mark}の勝ち！',
  computerWins: 'CPUの勝ちです。',
  youWin: 'あなたの勝ち！',
};

export const HANGMAN = {
  title: 'ハングマン',
  summary: '6回外す前に単語を当てましょう。',
  opening: { other: '{count}文字の単語です。' },
  inEnglish: '出題されるのは英単語です。',
  letters: '文字',
  hitLetter: '{letter}：当たり',
  missedLetter: '{letter}：はずれ',
  wholeWord: '単語で答える',
  guess: '回答',
  chancesLeft: { other: '{number}残りチャンス' },
  word: '単語：{letters}',
  blank: '空欄',
  hit: '当たり！{guess}が入っています。',
  miss: '残念、{guess}ははずれです。',
  repeat: 'それはもう試しました。チャンスは減りません。',
  invalid: { other: 'A〜Zの1文字か、{count}文字の単語で答えてください。' },
  won: 'おめでとう、あなたの勝ち！正解は{word}です。',
  lost: 'チャンスがなくなり、負けです。正解は{word}でした。',
};

export const ROCK_PAPER_SCISSORS = {
  title: 'じゃんけん',
  summary: 'タップ1回、あとは運まかせ。',
  opening: '出す手を選んでください。',
  you: 'あなた',
  computer: 'CPU',
  roundsWon: { other: '{number}勝' },
  hands: { rock: 'グー', paper: 'パー', scissors: 'チョキ' },
  rounds: {
    rock: {
      win: 'CPUはグー。パーであなたの勝ち！',
      loss: 'CPUはグー。チョキであなたの負けです。',
      draw: 'CPUもグー。あいこです。',
    },
    paper: {
      win: 'CPUはパー。チョキであなたの勝ち！',
      loss: 'CPUはパー。グーであなたの負けです。',
      draw: 'CPUもパー。あいこです。',
    },
    scissors: {
      win: 'CPUはチョキ。グーであなたの勝ち！',
      loss: 'CPUはチョキ。パーであなたの負けです。',
      draw: 'CPUもチョキ。あいこです。',
    },
  },
};

export const STAGE = {
  terms: '{score}点を超えれば銀',
  cleared: 'クリア！+{bonus}',
  noMedal: 'メダルなし',
  bonus: 'クリアボーナスは{bonus}点です。',
  dotsLeft: { other: '残りは{count}ドットでした。' },
  outOfTime: { other: '残り{count}ドットで時間切れです。' },
  saving: 'ステージ{stage} · 保存中…',
  saved: 'ステージ{stage} · 保存済み',
  newSkin: '新スキン：{skin}',
  finished: 'ツアー制覇！',
};

export const WON_MEDAL = { bronze: '銅メダル！', silver: '銀メダル！', gold: '金メダル！' };

export const AIMS = { bronze: '{score}点で銅', silver: '{score}点で銀', gold: '{score}点で金' };

export const MEDAL_TARGETS = { won: '{score}点で{medal}：獲得済み', unwon: '{score}点で{medal}' };

export const LESSONS = {
  early: '早めの入力で、次の角を曲がれます。',
  chaser: '{ghost}が追ってきます。走って！',
  reverse: 'いつでも引き返せます。',
  clear: 'ドットを完食！残り時間はボーナスに。',
  energizer: 'オバケが近づいたらパワードット。',
  hollow: 'オバケがスケスケに。食べましょう！',
  flashing: '点滅したら、もうすぐ効果切れ。',
  chain: '続けて食べるたび、得点は2倍。',
  ambusher: '{ghost}は先回り。引き返して！',
  flanker: '{ghost}は反対側から来ます。',
  rest: 'オバケはときどき隅で休みます。',
  shy: '{ghost}は近づくと弱気に。',
  tunnel: '横のトンネルではオバケが減速。',
  gate: 'オバケを門に誘いこみましょう。',
  dazed: '目を回した！振り向いて食べましょう。',
  current: '矢印に沿って進むと加速します。',
  upstream: '逆流では減速。オバケは平気です。',
  flame: '食べると、ちょうちんが明るいままに。',
  seen: '光の中のオバケには見つかります。',
  rocket: '花火の上を通ると点火します。',
  burst: '爆発は壁の向こうのオバケにも命中。',
};

export const LEARN = {
  ghosts: [
    '追いかけ役。最短ルートで向かってくるので、たいてい真後ろにいます。',
    '待ちぶせ役。あなたの少し先をねらいます。引き返せば読みは外れます。',
    'はさみうち役。赤いオバケの反対側に回りこみ、2匹で迫ってきます。',
    'こわがり。遠くからは追ってきますが、近づくと弱気になって自分の隅へ逃げます。',
  ],
  basics: [
    { title: '操作', text: '早めに方向を入れておくと、次の角で曲がります。引き返すのはいつでもできます。' },
    {
      title: '休憩',
      text: 'オバケは20秒追いかけたあと、7秒間それぞれの隅へ向かいます。切り替わるたびに反転します。',
    },
    {
      title: 'パワードット',
      text: '食べるとオバケがスケスケに。点滅が終わる前に食べれば、200、400、800、1,600点です。',
    },
    {
      title: 'メダル',
      text: '銅で次のステージが開き、銀でライバルに勝利、金は達人向けです。クリアすると、残り1秒につき50点、ライフ1つにつき500点が入ります。',
    },
  ],
};

export const STATUS = {
  sync: '同期',
  offline: 'オフライン',
  signInToSync: 'ログインで同期',
  waiting: { other: '{count}件待ち' },
  syncing: '同期中',
  synced: '同期済み',
  unread: '未読{figure}件',
  moreThan: '{count}+',
  notices: 'メッセージ',
  closeNotice: 'メッセージを閉じる',
  storageFailing: 'この端末に保存できません。アプリを開いたまま、できれば空き容量を増やしてください。',
  storageBlocked:
    'ブラウザがサイトデータをブロックしているため、プレイもログインも保存できません。このサイトのCookieとサイトデータを許可して、再読み込みしてください。',
  accountDeleted: 'アカウントは削除され、この端末からも消去されました。',
  pendingClaim: '招待の受け取りはまだ完了していません。',
  intercepted: '同期するには、このネットワークの認証が必要です。',
  signOn: '認証する',
  seeWhy: '理由を見る',
  strayRuns: { other: '以前のプレイ{count}件を{username}に移しますか？' },
  keepRuns: '引き継ぐ',
  updateReady: '新しいバージョンがあります。',
  update: '更新',
  languageReady: '{language}の準備ができました。',
  switchLanguage: '切り替える',
  insecure:
    'このアドレスはHTTPSではないため、インストールとオフライン起動はできません。ほかはすべて使えます。',
  failed: 'うまくいきませんでした。もう一度お試しください。',
};

export const STORE_WORDS = {
  unreachable: 'サーバーにつながりません。接続を確認して、もう一度お試しください。',
  intercepted: '通信するには、このネットワークの認証が必要です。',
  tooLarge: '大きすぎて送れません。',
  busy: 'サーバーが混み合っています。少し待ってからお試しください。',
  uploadRefused: 'サーバーまでの経路で、この大きさの送信が拒否されています。データはこの端末に残っています。',
};

export const TIME = { justNow: 'たった今' };

export const TOUR = {
  title: 'ツアー',
  run: 'ツアー ステージ{stage}',
  stageAndStreet: 'ステージ{stage} · {street}',
  pitch: '夜市をめぐる全20ステージ。どの屋台にもライバルが待っています。',
  allGold: 'すべての屋台で金メダル。夜市はあなたのものです。',
  play: 'ステージ{stage}へ',
  next: '次のステージ',
  learn: '遊び方',
  skins: 'もらえるスキン',
  earnSkins: 'ツアーでスキンを増やす',
  wear: '使う',
  wearSkin: '{skin}を使う',
  progress: '{count} / {wanted}',
  relaxed: 'ゆっくり',
  linkLocked: 'ステージ{stage}、未開放',
  linkNew: 'ステージ{stage}、{rival}。メダルはまだありません',
  linkPlayed: 'ステージ{stage}、{rival}、{score}。{medal}',
  linkRelaxed: 'ステージ{stage}、{rival}、{score}、ゆっくり。{medal}',
  noMedal: 'メダルはまだありません',
};

export const MEDAL_NAMES = { bronze: '銅', silver: '銀', gold: '金' };

export const MEDAL_COUNTS = {
  bronze: '{stages}ステージ中{count}ステージで銅以上',
  silver: '{stages}ステージ中{count}ステージで銀以上',
  gold: '{stages}ステージ中{count}ステージで金',
};

export const STREETS = [
  { name: 'ちょうちん小路', about: '操作を覚えて、オバケに1匹ずつ会いましょう。' },
  { name: '門前通り', about: '通った門はバタンと閉まります。オバケをぶつけたら、振り向いてパクリ。' },
  { name: '運河ぞい', about: '流れに乗れば速く、逆らえば遅い道。オバケは浮いているので平気です。' },
  { name: 'くらやみ横丁', about: '食べると炎が大きくなります。オバケは光が当たったときだけ追ってきます。' },
  { name: '花火広場', about: 'パワードットはありません。花火の上を通ると、オバケもドットもまとめてドカン。' },
];

export const RIVALS = [
  { name: 'パオ', says: 'あわてず、ドットを全部食べよう。赤いのには気をつけて。' },
  { name: 'ノロリ', says: 'パワードットで形勢逆転さ。ぼくも取るよ…そのうちね。' },
  { name: 'ピップ', says: '今夜はひとつ目が出るよ！反対側から来るんだ。' },
  { name: 'トウフ', says: 'オバケは4匹。集めてからパワードットを取ろう。' },
  { name: 'カンヌキ', says: '引きつけて、門をするりと抜けて、バタン！' },
  { name: 'イガ', says: '門1つで止まるのは1匹。後ろの数を数えな。' },
  { name: 'トリュフ', says: 'ここにトンネルはない。あるのは門と、わたしだけ。' },
  { name: 'コソドロ', says: '2匹まとめて目を回させりゃ、もうけは倍。本当だぜ。' },
  { name: 'チャプ', says: '流れに乗ろう。逆らうより2倍速いよ。' },
  { name: 'ハサミ', says: '上流へ逃げちゃダメ。横歩きがいちばんさ。' },
  { name: 'サザナミ', says: '大きく1周する道を考えて、あとは水におまかせ。' },
  { name: 'スミ', says: '運河も門もいっぺんに。腕が8本あると便利だよ。' },
  { name: 'ポウ', says: '暗闇に光る目に気をつけて。' },
  { name: 'ビロード', says: '追われたら食べないこと。光が小さくなって、まけるわ。' },
  { name: 'スス', says: 'この横丁には門がある。ぼくには丸見えだけどね。' },
  { name: 'ヨイヤミ', says: '流れは速く、月もない。記憶だけで進めるかな？' },
  { name: 'パチパチ', says: '点けたら逃げろ！追ってくるやつにドカンだ。' },
  { name: 'ヒダネ', says: '花火は次の花火に燃え移る。1列は大勢のときに残しな。' },
  { name: 'サフラン', says: '運河に乗って、花火のところまで連れておいで。' },
  { name: 'イカズチ', says: '明かりは消え、オバケはおぬしより速い。夜市のすべてを見せてみよ。' },
];

export const SKIN_NAMES = { dumpling: '小籠包', koi: '錦鯉', cat: '招き猫', dragon: '龍' };

export const SKIN_PRICES = {
  bronze: '{count}ステージで銅',
  silver: '{count}ステージで銀',
  gold: '{count}ステージで金',
};

export const VISIT = {
  streak: { other: '{number}日連続' },
  dailyTurns: '次の迷路は{time}に登場。',
  scoreStands: '保存済みです。ギブアップしてもスコアは残ります。',
  attemptIsSaved: '本番は保存されています。ギブアップすると、今のスコアで終わります。',
  leave: 'スタート画面に戻る',
  startScreen: 'スタート画面',
  yourChallenges: 'チャレンジ一覧',
  seeChallenge: 'チャレンジを見る',
  tourMap: 'ツアーのマップ',
};

export const TOUR_OFFER = { newcomer: 'はじめて？', stage: 'ステージ{stage}', allGold: 'オール金' };

export const GAME_TITLES = {
  daily: '{date}のデイリー',
  attempt: '{name}からのチャレンジ · {game}',
  race: '{name}と競走 · {game}',
  dare: '{name}に挑むスコア · {game}',
};

export const NOTICES = {
  failed: {
    title: 'ゲームを準備できません',
    text: 'アプリの一部を読み込めなかったか、ブラウザが実行を拒否しました。ページを再読み込みしてください。',
  },
  needsUpdate: {
    title: '更新が必要です',
    text: 'このゲームは、お使いのアプリより新しいルールでプレイされました。',
  },
  unknownChallenge: {
    title: 'チャレンジを探しています',
    text: 'まだこの端末に届いていないか、別のプレイヤーあてです。',
  },
  unknownDuel: {
    title: 'デュエルを探しています',
    text: 'まだこの端末に届いていないか、別のプレイヤーあてです。',
  },
  duelOver: { title: 'デュエルは終了しました', text: 'デュエルの本番は1回だけです。' },
  duelPlayed: { title: 'プレイ済みのデュエルです', text: 'デュエルの本番は1回だけです。' },
  openElsewhere: { title: 'すでにプレイ中です', text: 'このゲームは別のタブかウィンドウで開いています。' },
  challengeOver: { title: 'チャレンジは終了しました', text: 'チャレンジの本番は1回だけです。' },
  notAccepted: { title: '先に受けてください', text: '受けると1回きりの本番が始まり、取り消せません。' },
  unknownRound: {
    title: 'ラウンドを探しています',
    text: 'まだこの端末に届いていないか、そのリーグに参加していません。',
  },
  roundToCome: { title: 'まだ始まっていません', text: 'ラウンドは当日だけプレイできます。' },
  roundMissed: {
    title: 'その日は終わりました',
    text: 'ラウンドは当日だけプレイできます。今日は新しいラウンドがあります。',
  },
  roundPlayed: { title: 'プレイ済みのラウンドです', text: 'ラウンドの本番は1回だけです。' },
  roundSealed: {
    title: 'まだ練習できません',
    text: 'ラウンドの迷路は、プレイしたあとか締め切り後に開放されます。',
  },
  noStage: { title: 'ステージがありません', text: 'ツアーのステージは1から20までです。' },
  lockedStage: { title: 'この屋台はまだ準備中', text: '前のステージで銅を取ると開きます。' },
  noRun: {
    title: '競走するプレイがありません',
    text: 'そのプレイはこの端末になく、取得もできませんでした。',
  },
};

export const WAITING = {
  title: 'あなたを待っています',
  pausedAt: '{score}点でポーズ中',
  challengedYou: '{name}からのチャレンジ',
  yourAttempt: '{name}との本番',
  wantsDuel: '{name}からのデュエル',
  yourDuel: '{name}とのデュエル',
  yourDuelByLink: 'リンクでのデュエル',
  oneAttempt: '新しい迷路で本番1回',
  refused: '対戦相手が必要です',
  wonDuel: 'デュエルに勝ちました',
  lostDuel: 'デュエルに負けました',
  drewDuel: 'デュエルは引き分けです',
  match: '{mode}で{stake}点に挑戦',
  unsent: '本番が未送信です',
  against: '相手：{name}',
};

export const WATCH = {
  learn: '解説',
  speed: '速さ',
  times: '{speed}×',
  pilot: 'パイロット',
  game: 'モード',
  beatIt: 'CPUに挑戦',
};

export const ACTIVITIES = {
  'getting ready': '{pilot}：準備中',
  'eating dots': '{pilot}：ドットを食べています',
  'going for the pill': '{pilot}：パワードットへ移動中',
  'waiting by the pill': '{pilot}：パワードットの横で待機',
  'taking the pill': '{pilot}：パワードットを取ります',
  'hunting a ghost': '{pilot}：オバケを追跡中',
  'going for the fruit': '{pilot}：フルーツへ移動中',
  wandering: '{pilot}：うろうろ中',
  fleeing: '{pilot}：逃走中',
};

export const GHOST_MODES = {
  home: '巣の中',
  scatter: '隅へ',
  chase: '追跡',
  frightened: 'おびえ',
  returning: '帰還',
};
