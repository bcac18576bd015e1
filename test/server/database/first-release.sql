-- A database of the first release, as a dump. It is frozen: every later release must open it.

CREATE TABLE migrations (version integer primary key);
INSERT INTO migrations VALUES (1);

CREATE TABLE players (
      id text primary key,
      username text not null,
      username_key text not null unique,
      password_hash text,
      status text not null,
      points bigint not null,
      challenges_sent integer not null,
      challenges_won integer not null,
      created_at bigint not null
    ) without rowid;
INSERT INTO players VALUES ('1d231ec642289d284720c3fd88d321ee','Cat','cat',NULL,'deleted',0,1,0,1893412800060);
INSERT INTO players VALUES ('6f0e451750ea6513f7c0285232ab750e','Ann','ann','scrypt$16384$8$5$a1fee691df697916fa9e66530c74bc3f$02b3030eaace083b74bed51ef6553f438ba23e1de11809447a1896a24fbc3c6d','active',-40,3,0,1893412800020);
INSERT INTO players VALUES ('c6b41d0b8f42099871cb3386c9d70301','Bob','bob','scrypt$16384$8$5$f872798abd92f0a2249552555992a4d1$6423eeb0c0548c31d3aa09480e12c09af5ac0a4cf8be68af170c42fe9e796581','active',40,0,1,1893412800040);

CREATE INDEX players_by_points on players (points desc, username_key) where status = 'active';

CREATE TABLE logins (
      id text primary key,
      player_id text not null references players (id),
      expires_at bigint not null
    ) without rowid;
INSERT INTO logins VALUES ('33fdbc0d58657f312bbc1aed5007fcb8f196133dc5d7d5733e4179d88121bebe','6f0e451750ea6513f7c0285232ab750e',1925035200020);
INSERT INTO logins VALUES ('6c508be21b76075df09cc03939dd9a159f0df060670cf67f76bd1d9945c33bd1','c6b41d0b8f42099871cb3386c9d70301',1925035200040);

CREATE INDEX logins_by_player on logins (player_id);

CREATE INDEX logins_by_expiry on logins (expires_at);

CREATE TABLE push_subscriptions (
      endpoint text not null primary key,
      login_id text not null references logins (id) on delete cascade,
      player_id text not null references players (id),
      p256dh text not null,
      auth text not null,
      created_at bigint not null
    );

CREATE INDEX push_subscriptions_by_login on push_subscriptions (login_id);

CREATE INDEX push_subscriptions_by_player on push_subscriptions (player_id);

CREATE TABLE runs (
      id text not null primary key,
      player_id text not null references players (id),
      rules text not null,
      maze text not null,
      ticks integer not null,
      score bigint not null,
      played_at bigint not null,
      recorded_at bigint not null,
      inputs text not null
    );
INSERT INTO runs VALUES ('f79f9af2bef127623e2846dd31450e6f','6f0e451750ea6513f7c0285232ab750e','classic/1','main',130,40,1893412800100,1893412800100,'90L36U');
INSERT INTO runs VALUES ('36a3ac73294c3833db6e7dcfa6134d5b','c6b41d0b8f42099871cb3386c9d70301','classic/1','main',300,180,1893412800210,1893412800210,'90L36U24L69D18U20D21U');
INSERT INTO runs VALUES ('27458143dbfb9bd4ba081c1be7874559','6f0e451750ea6513f7c0285232ab750e','classic/1','main',130,40,1893412800270,1893412800270,'90L36U');
INSERT INTO runs VALUES ('e815105b5d67a44947d4e83854d78f4d','6f0e451750ea6513f7c0285232ab750e','classic/1','main',130,40,1893412800410,1893412800410,'90L36U');

CREATE TABLE bests (
      player_id text not null references players (id),
      board text not null,
      score bigint not null,
      run_id text not null,
      recorded_at bigint not null,
      primary key (player_id, board)
    ) without rowid;
INSERT INTO bests VALUES ('6f0e451750ea6513f7c0285232ab750e','classic',40,'f79f9af2bef127623e2846dd31450e6f',1893412800100);
INSERT INTO bests VALUES ('c6b41d0b8f42099871cb3386c9d70301','classic',180,'36a3ac73294c3833db6e7dcfa6134d5b',1893412800210);

CREATE INDEX bests_by_score on bests (board, score desc, recorded_at);

CREATE TABLE challenges (
      id text not null primary key,
      sender_id text not null references players (id),
      receiver_id text references players (id),
      run_id text not null,
      rules text not null,
      maze text not null,
      stake bigint not null,
      state text not null,
      code text,
      attempt_id text unique,
      attempt_score bigint,
      winner text,
      cancel_reason text,
      created_at bigint not null,
      deadline bigint not null,
      wake_at bigint,
      closed_at bigint,
      unique (run_id, receiver_id)
    );
INSERT INTO challenges VALUES ('c8d3e9a20254042f5f0c3384dc78718c','6f0e451750ea6513f7c0285232ab750e','c6b41d0b8f42099871cb3386c9d70301','f79f9af2bef127623e2846dd31450e6f','classic/1','main',40,'settled',NULL,'36a3ac73294c3833db6e7dcfa6134d5b',180,'receiver',NULL,1893412800120,1896004800120,NULL,1893412800210);
INSERT INTO challenges VALUES ('453d5e46b9706501de29ff8b9c33b32a','6f0e451750ea6513f7c0285232ab750e','c6b41d0b8f42099871cb3386c9d70301','27458143dbfb9bd4ba081c1be7874559','classic/1','main',40,'accepted',NULL,'6e12a4465b7bd23e2719ec17d721d226',NULL,NULL,NULL,1893412800290,1896004800350,1895745600350,NULL);
INSERT INTO challenges VALUES ('2162502d1968e324d20e5f31383f915f','6f0e451750ea6513f7c0285232ab750e',NULL,'e815105b5d67a44947d4e83854d78f4d','classic/1','main',40,'open','KNWGFPWXBG',NULL,NULL,NULL,NULL,1893412800430,1896004800430,1895745600430,NULL);
INSERT INTO challenges VALUES ('2c08a143be4e86423a0e9ae3481b8f5a','1d231ec642289d284720c3fd88d321ee','c6b41d0b8f42099871cb3386c9d70301','eb5abc14183bc63e3e5185db8956ba42','classic/1','main',40,'cancelled',NULL,'d78176416f7381acfc8afd43a0bf4d0e',NULL,NULL,'account_deleted',1893412800510,1896004800510,NULL,1893412800560);

CREATE UNIQUE INDEX challenges_by_code on challenges (code) where code is not null;

CREATE INDEX challenges_by_wake on challenges (wake_at) where wake_at is not null;

CREATE TABLE ledger (
      challenge_id text not null primary key references challenges (id),
      winner_id text not null references players (id),
      loser_id text not null references players (id),
      stake bigint not null,
      created_at bigint not null
    );
INSERT INTO ledger VALUES ('c8d3e9a20254042f5f0c3384dc78718c','c6b41d0b8f42099871cb3386c9d70301','6f0e451750ea6513f7c0285232ab750e',40,1893412800210);

CREATE TABLE notifications (
      player_id text not null references players (id),
      id text not null,
      kind text not null,
      challenge_id text not null references challenges (id),
      created_at bigint not null,
      read_at bigint,
      primary key (player_id, id)
    ) without rowid;
INSERT INTO notifications VALUES ('6f0e451750ea6513f7c0285232ab750e','2b0d34aba0958782291d663d975349b5','accepted','453d5e46b9706501de29ff8b9c33b32a',1893412800350,NULL);
INSERT INTO notifications VALUES ('6f0e451750ea6513f7c0285232ab750e','6fbca7e9395cfb1127db352485bfae88','settled','c8d3e9a20254042f5f0c3384dc78718c',1893412800210,NULL);
INSERT INTO notifications VALUES ('c6b41d0b8f42099871cb3386c9d70301','4e0c6537d003b4790ca91cec418f8ffd','received','2c08a143be4e86423a0e9ae3481b8f5a',1893412800510,NULL);
INSERT INTO notifications VALUES ('c6b41d0b8f42099871cb3386c9d70301','890f5178ff0b7a689e10f55f88dd2edc','cancelled','2c08a143be4e86423a0e9ae3481b8f5a',1893412800560,NULL);
INSERT INTO notifications VALUES ('c6b41d0b8f42099871cb3386c9d70301','b15569d9d72ff797170a4db4bd2369e6','settled','c8d3e9a20254042f5f0c3384dc78718c',1893412800210,NULL);
INSERT INTO notifications VALUES ('c6b41d0b8f42099871cb3386c9d70301','d35a51209b81fe0dc735332c39fc38bf','received','453d5e46b9706501de29ff8b9c33b32a',1893412800290,NULL);
INSERT INTO notifications VALUES ('c6b41d0b8f42099871cb3386c9d70301','eec2aa6195579845202cb2abb99bdf9a','received','c8d3e9a20254042f5f0c3384dc78718c',1893412800120,1893412800680);

CREATE TABLE blocks (
      player_id text not null references players (id),
      blocked_id text not null references players (id),
      primary key (player_id, blocked_id)
    ) without rowid;
INSERT INTO blocks VALUES ('c6b41d0b8f42099871cb3386c9d70301','6f0e451750ea6513f7c0285232ab750e');

CREATE INDEX blocks_by_blocked on blocks (blocked_id);

CREATE TABLE changes (
      player_id text not null references players (id),
      version integer not null,
      tag text not null,
      run_id text,
      challenge_id text,
      notification_id text,
      run_bytes integer not null,
      primary key (player_id, version)
    ) without rowid;
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',1,'f92260959440c540',NULL,NULL,NULL,0);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',2,'290e61311c9b8aa6','f79f9af2bef127623e2846dd31450e6f',NULL,NULL,6);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',3,'66b758e0c669bfc0',NULL,'c8d3e9a20254042f5f0c3384dc78718c',NULL,0);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',4,'38969ec9e3c37385',NULL,'c8d3e9a20254042f5f0c3384dc78718c','6fbca7e9395cfb1127db352485bfae88',0);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',5,'d3711e77209f2842','27458143dbfb9bd4ba081c1be7874559',NULL,NULL,6);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',6,'008a25affc6f4b7a',NULL,'453d5e46b9706501de29ff8b9c33b32a',NULL,0);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',7,'805d7a306fd0525d',NULL,'453d5e46b9706501de29ff8b9c33b32a','2b0d34aba0958782291d663d975349b5',0);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',8,'316f3039a873fbfb','e815105b5d67a44947d4e83854d78f4d',NULL,NULL,6);
INSERT INTO changes VALUES ('6f0e451750ea6513f7c0285232ab750e',9,'a3f1e0cd9ee6f6f3',NULL,'2162502d1968e324d20e5f31383f915f',NULL,0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',1,'0b934e6154a37da5',NULL,NULL,NULL,0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',2,'304ee415d409b51b',NULL,'c8d3e9a20254042f5f0c3384dc78718c','eec2aa6195579845202cb2abb99bdf9a',0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',3,'3e41494dc9e4e3ca','36a3ac73294c3833db6e7dcfa6134d5b',NULL,NULL,21);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',4,'c20b458ff4a138b6',NULL,'c8d3e9a20254042f5f0c3384dc78718c','b15569d9d72ff797170a4db4bd2369e6',0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',5,'132f050a165efb71',NULL,'453d5e46b9706501de29ff8b9c33b32a','d35a51209b81fe0dc735332c39fc38bf',0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',6,'b5b56b57b4de3540',NULL,'453d5e46b9706501de29ff8b9c33b32a',NULL,0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',7,'43ab50868bc642a9',NULL,'2c08a143be4e86423a0e9ae3481b8f5a','4e0c6537d003b4790ca91cec418f8ffd',0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',8,'1cab08555c48ab2e',NULL,'2c08a143be4e86423a0e9ae3481b8f5a','890f5178ff0b7a689e10f55f88dd2edc',0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',9,'5ba67fed6130b7fc',NULL,'2c08a143be4e86423a0e9ae3481b8f5a',NULL,0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',10,'70e93dfe2cea3486',NULL,NULL,NULL,0);
INSERT INTO changes VALUES ('c6b41d0b8f42099871cb3386c9d70301',11,'fe69921c7f5e5f20',NULL,NULL,'eec2aa6195579845202cb2abb99bdf9a',0);

CREATE TABLE receipts (
      player_id text not null references players (id),
      mutation_id text not null,
      verdict text not null,
      primary key (player_id, mutation_id)
    ) without rowid;
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','0d406e4be3e416ea8e37bdfb97255484','{"status":"applied"}');
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','625ae08e15ed545470a3d0b30a11d836','{"status":"applied"}');
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','a7084c560ba9d673cce52fdb1b9855d2','{"status":"applied"}');
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','ba3801dbf635c2abb0ee4078d30d6c12','{"status":"applied"}');
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','cf2a3c29b85249e04878d64ea952fa3e','{"status":"applied"}');
INSERT INTO receipts VALUES ('6f0e451750ea6513f7c0285232ab750e','ea9059ae3c11b601540c3409b95e1620','{"status":"applied"}');
INSERT INTO receipts VALUES ('c6b41d0b8f42099871cb3386c9d70301','144a748e7cd6b5b365c6c90860f17b88','{"status":"applied"}');
INSERT INTO receipts VALUES ('c6b41d0b8f42099871cb3386c9d70301','34367fe3d7ce1ed564dd634b22684ce2','{"status":"applied"}');
INSERT INTO receipts VALUES ('c6b41d0b8f42099871cb3386c9d70301','74b05119b91b1ad6b61e58af2a4ace5b','{"status":"rejected","error":{"code":"unknown_player","message":"No player is called Dan."}}');
INSERT INTO receipts VALUES ('c6b41d0b8f42099871cb3386c9d70301','cb8a2cb5be2e983677081205e183b179','{"status":"applied"}');
INSERT INTO receipts VALUES ('c6b41d0b8f42099871cb3386c9d70301','ddb35279f29db43c97c82e5c381f98f8','{"status":"applied"}');

CREATE TABLE strikes (
      key text primary key,
      count integer not null,
      expires_at bigint not null
    ) without rowid;

CREATE TABLE settings (
      name text primary key,
      value text not null
    ) without rowid;
