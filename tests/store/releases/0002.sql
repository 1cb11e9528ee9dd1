BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE answers (
	room TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	member TEXT NOT NULL, 
	choice INTEGER NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (room, version, member), 
	CONSTRAINT fk_answers_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('2GBNXJ',2,'mkxtef6yh8b8',0);
INSERT INTO "answers" VALUES('2GBNXJ',4,'i7n27fqenmtw',3);
INSERT INTO "answers" VALUES('2GBNXJ',6,'mkxtef6yh8b8',1);
INSERT INTO "answers" VALUES('2GBNXJ',10,'i7n27fqenmtw',3);
INSERT INTO "answers" VALUES('2GBNXJ',12,'mkxtef6yh8b8',0);
CREATE TABLE bank_editors (
	bank TEXT NOT NULL, 
	person TEXT NOT NULL, 
	CONSTRAINT pk_bank_editors PRIMARY KEY (bank, person), 
	CONSTRAINT fk_bank_editors_bank FOREIGN KEY(bank) REFERENCES banks (id) ON DELETE CASCADE
);
CREATE TABLE banks (
	id TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	name TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	problems JSON NOT NULL, 
	edit_digest TEXT, 
	copy_secret TEXT, 
	active_at DOUBLE NOT NULL, 
	CONSTRAINT pk_banks PRIMARY KEY (id), 
	CONSTRAINT fk_banks_deck FOREIGN KEY(deck) REFERENCES decks (id)
);
INSERT INTO "banks" VALUES('6hq9ewxpc6cf','a3fec07f6d77f32875b950b9e1d1710d676d414c147fc0ed14d452568a83b6de','Induction','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3',6,'[]',NULL,NULL,1.79817624960213613511e+09);
CREATE TABLE chat (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	visitor TEXT NOT NULL, 
	member TEXT, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_chat PRIMARY KEY (room, number), 
	CONSTRAINT fk_chat_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('HMJTKD',1,'ba12b6df550e','p2r529xyxieq','text','Hello!');
CREATE TABLE decks (
	id TEXT NOT NULL, 
	cards JSON NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY (id)
);
INSERT INTO "decks" VALUES('41a81864ed93705eb264eade4a921fa252d883ab4d50281ec8f404bcc7b6e3f0','[{"text": "Question 1?", "choices": ["Choice A of 1", "Choice B of 1", "Choice C of 1", "Choice D of 1"], "correct": [1], "explanation": "Because of 1.", "topic": "Safety"}, {"text": "Question 2?", "choices": ["Choice A of 2", "Choice B of 2", "Choice C of 2", "Choice D of 2"], "correct": [2], "explanation": "Because of 2.", "topic": "Greeting"}, {"text": "Question 3?", "choices": ["Choice A of 3", "Choice B of 3", "Choice C of 3", "Choice D of 3"], "correct": [3], "explanation": "Because of 3.", "topic": "Returns"}, {"text": "Question 4?", "choices": ["Choice A of 4", "Choice B of 4", "Choice C of 4", "Choice D of 4"], "correct": [0], "explanation": "Because of 4.", "topic": "Safety"}, {"text": "Question 5?", "choices": ["Choice A of 5", "Choice B of 5", "Choice C of 5", "Choice D of 5"], "correct": [1], "explanation": "Because of 5.", "topic": "Greeting"}]');
INSERT INTO "decks" VALUES('41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','[{"text": "Question 1?", "choices": ["Choice A of 1", "Choice B of 1", "Choice C of 1", "Choice D of 1"], "correct": [1], "explanation": "Because of 1.", "topic": "Safety"}, {"text": "Question 2?", "choices": ["Choice A of 2", "Choice B of 2", "Choice C of 2", "Choice D of 2"], "correct": [2], "explanation": "Because of 2.", "topic": "Greeting"}, {"text": "Question 3?", "choices": ["Choice A of 3", "Choice B of 3", "Choice C of 3", "Choice D of 3"], "correct": [3], "explanation": "Because of 3.", "topic": "Returns"}, {"text": "Question 4?", "choices": ["Choice A of 4", "Choice B of 4", "Choice C of 4", "Choice D of 4"], "correct": [0], "explanation": "Because of 4.", "topic": "Safety"}, {"text": "Question 5?", "choices": ["Choice A of 5", "Choice B of 5", "Choice C of 5", "Choice D of 5"], "correct": [1], "explanation": "Because of 5.", "topic": "Greeting"}, {"text": "Question 6?", "choices": ["Choice A of 6", "Choice B of 6", "Choice C of 6", "Choice D of 6"], "correct": [2], "explanation": "Because of 6.", "topic": "Returns"}]');
CREATE TABLE games (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	game TEXT NOT NULL, 
	edition INTEGER NOT NULL, 
	options JSON NOT NULL, 
	seed TEXT NOT NULL, 
	lineup JSON NOT NULL, 
	movers JSON NOT NULL, 
	deck TEXT, 
	topics JSON NOT NULL, 
	first_version INTEGER NOT NULL, 
	last_version INTEGER, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_deck FOREIGN KEY(deck) REFERENCES decks (id), 
	CONSTRAINT fk_games_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('4wycnev4bnca','PP72JX','scramble',1,'{"first": 0}','8604a17bd9d6491c0970022f0360a7dcfdaff715964847e19d50d5eff7cb3c00','["ge8fmjxfwbji", "scpxjnankgy5"]','[0, 1]',NULL,'[]',1,71);
INSERT INTO "games" VALUES('zi59dkexgpna','DN7XVV','scramble',1,'{"first": 0}','fee99ebde3ce2ddb2121b7ee88559201f6aa3710f9edff083ba997ab2637715e','["4bdu3xuvrthm", "998jge7yh88p"]','[0, 1]',NULL,'[]',1,NULL);
INSERT INTO "games" VALUES('ywfx5fb6n39s','XPXNBX','gameshop',1,'{"first": 0}','f41a12d5c087f1082076f392ee4c1723ea3d0b7d696a38c0dd2d817fa75bd7cd','["g4q5x5b5dxiw", "sxbdtc4bp3na"]','[0, 1]',NULL,'[]',1,100);
INSERT INTO "games" VALUES('2yaz4b4znrxk','BNGWDB','gameshop',1,'{"first": 0}','b9e971e5f681fafe3591a28f8e11bb9258ba880357f37a666103c78d92f164a0','["4edhqwhnuubm", "26nfjq66jmju"]','[0, 1]',NULL,'[]',1,NULL);
INSERT INTO "games" VALUES('6y5vbxw2pcn5','DWWKJN','layers',1,'{"first": 0, "gentle": true}','1e426666d941d0fe121e38bf41806e908e8975790ccf4176e8106be67cee2ca5','["e64pyppuu6jb", "2rx6spczau4u"]','[0, 1]',NULL,'[]',1,70);
INSERT INTO "games" VALUES('apttijn45vji','7DCP2V','layers',1,'{"first": 0, "gentle": true}','8634d4bd1ebf9d7f0cd6c49957710a5ec49c3cdf103a7fe423128d51e5665961','["2g2jh79rkiun", "v2zb8y6muq8a"]','[0, 1]',NULL,'[]',1,NULL);
INSERT INTO "games" VALUES('qfssfrxgikfv','MN22X2','retail',1,'{}','5daca0e4176e4f69194de5d6e18fcbb1ce0cb453473709f802951b819ea6dcae','["j3kz8urps7ze", "4qjdjmiq74ba"]','[0, 1]','41a81864ed93705eb264eade4a921fa252d883ab4d50281ec8f404bcc7b6e3f0','[]',1,37);
INSERT INTO "games" VALUES('pvthfxeb3wzu','XJK2NJ','retail',1,'{}','75de7a0f4e8477fca876a1de82b7ae66aba37df6e1b9c22bc6a0150a060f5f19','["mxjqv5k5v2k8", "nzmwihb26v4c"]','[0, 1]','41a81864ed93705eb264eade4a921fa252d883ab4d50281ec8f404bcc7b6e3f0','[]',1,NULL);
INSERT INTO "games" VALUES('d9k7xzz3puiq','HMJTKD','scramble',1,'{"first": 0}','a3cdf7acebb78d4aa6252a571b4487553026d09f3e60e220dafa72f562ccebc6','["xberg3u8bx8n", "uhbayw9fb4qb", "yeffrsru6dpc", "m6fe99j7b382"]','[0, 1, 2, 3]',NULL,'[]',1,2);
INSERT INTO "games" VALUES('4digh4ksjc86','HMJTKD','scramble',1,'{"first": 0}','404bec745200116b9539ba5cfd5ed74a0b300e21b4cd488e9a55f878da6ed9e2','["xberg3u8bx8n", "uhbayw9fb4qb", "yeffrsru6dpc", "m6fe99j7b382"]','[0, 1, 2, 3]',NULL,'[]',3,NULL);
INSERT INTO "games" VALUES('5ncs2ig23ezk','2GBNXJ','retail',1,'{}','22db8998d088fb09d6c6d2d56c331029bd28ec74c751600299872487ebbfb006','["2repnt22gpq2", "xpu9uujtctk5"]','[0, 1]','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','[]',1,14);
INSERT INTO "games" VALUES('diw6y7qzttkn','FQJ2FH','retail',1,'{}','00dd0db085baca4d132d2c4808c5c4f6aa0b62092c7070b9b055960b56b52c05','["fdkv5mg98m27", "mrem9s3pdre9"]','[0, 1]','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','[]',1,NULL);
CREATE TABLE leases (
	process TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (process)
);
CREATE TABLE log (
	room TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seat INTEGER, 
	action TEXT, 
	chance TEXT NOT NULL, 
	undone INTEGER NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (room, version), 
	CONSTRAINT fk_log_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('PP72JX',1,'4wycnev4bnca','start','umpz5qjn6xbg',1.79817076960213613513e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('PP72JX',2,'4wycnev4bnca','step','bot',1.7981707896021361351e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',3,'4wycnev4bnca','step','bot',1.79817080960213613507e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',4,'4wycnev4bnca','step','bot',1.79817082960213613508e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',5,'4wycnev4bnca','step','bot',1.79817084960213613509e+09,0,'jump:28','',0);
INSERT INTO "log" VALUES('PP72JX',6,'4wycnev4bnca','step','bot',1.79817086960213613506e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',7,'4wycnev4bnca','step','bot',1.79817088960213613503e+09,1,'jump:28','',0);
INSERT INTO "log" VALUES('PP72JX',8,'4wycnev4bnca','step','bot',1.79817090960213613517e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',9,'4wycnev4bnca','step','bot',1.79817092960213613514e+09,1,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',10,'4wycnev4bnca','step','bot',1.7981709496021361351e+09,1,'take:0','',0);
INSERT INTO "log" VALUES('PP72JX',11,'4wycnev4bnca','step','bot',1.79817096960213613512e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',12,'4wycnev4bnca','step','bot',1.79817098960213613513e+09,0,'take:2','',0);
INSERT INTO "log" VALUES('PP72JX',13,'4wycnev4bnca','step','bot',1.79817100960213613509e+09,1,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',14,'4wycnev4bnca','step','bot',1.79817102960213613506e+09,1,'jump:4','',0);
INSERT INTO "log" VALUES('PP72JX',15,'4wycnev4bnca','step','bot',1.79817104960213613507e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',16,'4wycnev4bnca','step','bot',1.79817106960213613509e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',17,'4wycnev4bnca','step','bot',1.79817108960213613505e+09,1,'take:1','',0);
INSERT INTO "log" VALUES('PP72JX',18,'4wycnev4bnca','step','bot',1.79817110960213613502e+09,0,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',19,'4wycnev4bnca','step','bot',1.79817112960213613516e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',20,'4wycnev4bnca','step','bot',1.79817114960213613513e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',21,'4wycnev4bnca','step','bot',1.7981711696021361351e+09,1,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',22,'4wycnev4bnca','step','bot',1.79817118960213613511e+09,1,'take:3','',0);
INSERT INTO "log" VALUES('PP72JX',23,'4wycnev4bnca','step','bot',1.79817120960213613512e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',24,'4wycnev4bnca','step','bot',1.79817122960213613509e+09,0,'jump:36','',0);
INSERT INTO "log" VALUES('PP72JX',25,'4wycnev4bnca','step','bot',1.79817124960213613506e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',26,'4wycnev4bnca','step','bot',1.79817126960213613507e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',27,'4wycnev4bnca','step','bot',1.79817128960213613508e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',28,'4wycnev4bnca','step','bot',1.79817130960213613505e+09,1,'jump:4','',0);
INSERT INTO "log" VALUES('PP72JX',29,'4wycnev4bnca','step','bot',1.79817132960213613515e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',30,'4wycnev4bnca','step','bot',1.79817134960213613516e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',31,'4wycnev4bnca','step','bot',1.79817136960213613513e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',32,'4wycnev4bnca','step','bot',1.79817138960213613509e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',33,'4wycnev4bnca','step','bot',1.7981714096021361351e+09,0,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',34,'4wycnev4bnca','step','bot',1.79817142960213613512e+09,0,'take:3','',0);
INSERT INTO "log" VALUES('PP72JX',35,'4wycnev4bnca','step','bot',1.79817144960213613508e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',36,'4wycnev4bnca','step','bot',1.79817146960213613505e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',37,'4wycnev4bnca','step','bot',1.79817148960213613506e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',38,'4wycnev4bnca','step','bot',1.79817150960213613507e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',39,'4wycnev4bnca','step','bot',1.79817152960213613504e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',40,'4wycnev4bnca','step','bot',1.79817154960213613514e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',41,'4wycnev4bnca','step','bot',1.79817156960213613515e+09,0,'take:2','',0);
INSERT INTO "log" VALUES('PP72JX',42,'4wycnev4bnca','step','bot',1.79817158960213613512e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',43,'4wycnev4bnca','step','bot',1.79817160960213613509e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',44,'4wycnev4bnca','step','bot',1.7981716296021361351e+09,0,'jump:4','',0);
INSERT INTO "log" VALUES('PP72JX',45,'4wycnev4bnca','step','bot',1.79817164960213613511e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',46,'4wycnev4bnca','step','bot',1.79817166960213613508e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',47,'4wycnev4bnca','step','bot',1.79817168960213613505e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',48,'4wycnev4bnca','step','bot',1.79817170960213613506e+09,1,'take:3','',0);
INSERT INTO "log" VALUES('PP72JX',49,'4wycnev4bnca','step','bot',1.79817172960213613507e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',50,'4wycnev4bnca','step','bot',1.79817174960213613512e+09,1,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',51,'4wycnev4bnca','step','bot',1.79817176960213613514e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',52,'4wycnev4bnca','step','bot',1.79817178960213613515e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',53,'4wycnev4bnca','step','bot',1.79817180960213613511e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',54,'4wycnev4bnca','step','bot',1.79817182960213613508e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',55,'4wycnev4bnca','step','bot',1.79817184960213613509e+09,0,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',56,'4wycnev4bnca','step','bot',1.7981718696021361351e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',57,'4wycnev4bnca','step','bot',1.79817188960213613507e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',58,'4wycnev4bnca','step','bot',1.79817190960213613504e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',59,'4wycnev4bnca','step','bot',1.79817192960213613505e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',60,'4wycnev4bnca','step','bot',1.79817194960213613515e+09,0,'take:2','',0);
INSERT INTO "log" VALUES('PP72JX',61,'4wycnev4bnca','step','bot',1.79817196960213613512e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',62,'4wycnev4bnca','step','bot',1.79817198960213613513e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('PP72JX',63,'4wycnev4bnca','step','bot',1.79817200960213613514e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',64,'4wycnev4bnca','step','bot',1.79817202960213613511e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('PP72JX',65,'4wycnev4bnca','step','bot',1.79817204960213613508e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('PP72JX',66,'4wycnev4bnca','step','bot',1.79817206960213613509e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('PP72JX',67,'4wycnev4bnca','step','bot',1.7981720896021361351e+09,0,'jump:36','',0);
INSERT INTO "log" VALUES('PP72JX',68,'4wycnev4bnca','step','bot',1.79817210960213613507e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',69,'4wycnev4bnca','step','bot',1.79817212960213613504e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('PP72JX',70,'4wycnev4bnca','step','bot',1.79817214960213613505e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('PP72JX',71,'4wycnev4bnca','step','bot',1.79817216960213613514e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('DN7XVV',1,'zi59dkexgpna','start','triibs46aqj2',1.79817216960213613514e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('DN7XVV',2,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('DN7XVV',3,'zi59dkexgpna','step','q6gqkiz3mx2k',1.79817216960213613514e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('DN7XVV',4,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('DN7XVV',5,'zi59dkexgpna','step','q6gqkiz3mx2k',1.79817216960213613514e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('DN7XVV',6,'zi59dkexgpna','step','q6gqkiz3mx2k',1.79817216960213613514e+09,1,'take:3','',0);
INSERT INTO "log" VALUES('DN7XVV',7,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('DN7XVV',8,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'take:1','',0);
INSERT INTO "log" VALUES('DN7XVV',9,'zi59dkexgpna','step','q6gqkiz3mx2k',1.79817216960213613514e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('DN7XVV',10,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DN7XVV',11,'zi59dkexgpna','step','q6gqkiz3mx2k',1.79817216960213613514e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('DN7XVV',12,'zi59dkexgpna','step','triibs46aqj2',1.79817216960213613514e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('XPXNBX',1,'ywfx5fb6n39s','start','uew7qid55chb',1.79817216960213613514e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('XPXNBX',2,'ywfx5fb6n39s','step','bot',1.79817218960213613511e+09,0,'roll','6 3',0);
INSERT INTO "log" VALUES('XPXNBX',3,'ywfx5fb6n39s','step','bot',1.79817220960213613512e+09,0,'reroll:1','6',0);
INSERT INTO "log" VALUES('XPXNBX',4,'ywfx5fb6n39s','step','bot',1.79817222960213613514e+09,0,'collect:purple','',0);
INSERT INTO "log" VALUES('XPXNBX',5,'ywfx5fb6n39s','step','bot',1.7981722496021361351e+09,0,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',6,'ywfx5fb6n39s','step','bot',1.79817226960213613507e+09,1,'roll','3 3',0);
INSERT INTO "log" VALUES('XPXNBX',7,'ywfx5fb6n39s','step','bot',1.79817228960213613508e+09,1,'collect:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',8,'ywfx5fb6n39s','step','bot',1.79817230960213613509e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',9,'ywfx5fb6n39s','step','bot',1.79817232960213613506e+09,0,'roll','5 6',0);
INSERT INTO "log" VALUES('XPXNBX',10,'ywfx5fb6n39s','step','bot',1.79817234960213613503e+09,0,'collect:purple','',0);
INSERT INTO "log" VALUES('XPXNBX',11,'ywfx5fb6n39s','step','bot',1.79817236960213613517e+09,1,'roll','1 2',0);
INSERT INTO "log" VALUES('XPXNBX',12,'ywfx5fb6n39s','step','bot',1.79817238960213613514e+09,1,'reroll:both','5 3',0);
INSERT INTO "log" VALUES('XPXNBX',13,'ywfx5fb6n39s','step','bot',1.79817240960213613511e+09,1,'collect:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',14,'ywfx5fb6n39s','step','bot',1.79817242960213613512e+09,0,'roll','2 3',0);
INSERT INTO "log" VALUES('XPXNBX',15,'ywfx5fb6n39s','step','bot',1.79817244960213613513e+09,0,'reroll:both','1 4',0);
INSERT INTO "log" VALUES('XPXNBX',16,'ywfx5fb6n39s','step','bot',1.7981724696021361351e+09,0,'reroll:0','5',0);
INSERT INTO "log" VALUES('XPXNBX',17,'ywfx5fb6n39s','step','bot',1.79817248960213613507e+09,0,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',18,'ywfx5fb6n39s','step','bot',1.79817250960213613508e+09,0,'buy:shelf','',0);
INSERT INTO "log" VALUES('XPXNBX',19,'ywfx5fb6n39s','step','bot',1.79817252960213613509e+09,1,'roll','3 2',0);
INSERT INTO "log" VALUES('XPXNBX',20,'ywfx5fb6n39s','step','bot',1.79817254960213613506e+09,1,'reroll:both','2 1',0);
INSERT INTO "log" VALUES('XPXNBX',21,'ywfx5fb6n39s','step','bot',1.79817256960213613502e+09,1,'reroll:both','2 6',0);
INSERT INTO "log" VALUES('XPXNBX',22,'ywfx5fb6n39s','step','bot',1.79817258960213613517e+09,1,'cash','',0);
INSERT INTO "log" VALUES('XPXNBX',23,'ywfx5fb6n39s','step','bot',1.79817260960213613513e+09,0,'back:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',24,'ywfx5fb6n39s','step','bot',1.7981726296021361351e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',25,'ywfx5fb6n39s','step','bot',1.79817264960213613511e+09,0,'roll','3 5',0);
INSERT INTO "log" VALUES('XPXNBX',26,'ywfx5fb6n39s','step','bot',1.79817266960213613512e+09,0,'reroll:both','2 2',0);
INSERT INTO "log" VALUES('XPXNBX',27,'ywfx5fb6n39s','step','bot',1.79817268960213613509e+09,0,'reroll:both','1 5',0);
INSERT INTO "log" VALUES('XPXNBX',28,'ywfx5fb6n39s','step','bot',1.79817270960213613506e+09,0,'split:blue','',0);
INSERT INTO "log" VALUES('XPXNBX',29,'ywfx5fb6n39s','step','bot',1.79817272960213613507e+09,1,'roll','1 5',0);
INSERT INTO "log" VALUES('XPXNBX',30,'ywfx5fb6n39s','step','bot',1.79817274960213613508e+09,1,'reroll:0','5',0);
INSERT INTO "log" VALUES('XPXNBX',31,'ywfx5fb6n39s','step','bot',1.79817276960213613505e+09,1,'cash','',0);
INSERT INTO "log" VALUES('XPXNBX',32,'ywfx5fb6n39s','step','bot',1.79817278960213613515e+09,0,'back:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',33,'ywfx5fb6n39s','step','bot',1.79817280960213613516e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',34,'ywfx5fb6n39s','step','bot',1.79817282960213613513e+09,0,'roll','5 6',0);
INSERT INTO "log" VALUES('XPXNBX',35,'ywfx5fb6n39s','step','bot',1.7981728496021361351e+09,0,'split:blue','',0);
INSERT INTO "log" VALUES('XPXNBX',36,'ywfx5fb6n39s','step','bot',1.79817286960213613511e+09,0,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',37,'ywfx5fb6n39s','step','bot',1.79817288960213613512e+09,1,'roll','6 4',0);
INSERT INTO "log" VALUES('XPXNBX',38,'ywfx5fb6n39s','step','bot',1.79817290960213613509e+09,1,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',39,'ywfx5fb6n39s','step','bot',1.79817292960213613505e+09,1,'buy:shelf','',0);
INSERT INTO "log" VALUES('XPXNBX',40,'ywfx5fb6n39s','step','bot',1.79817294960213613507e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',41,'ywfx5fb6n39s','step','bot',1.79817296960213613508e+09,0,'roll','1 2',0);
INSERT INTO "log" VALUES('XPXNBX',42,'ywfx5fb6n39s','step','bot',1.79817298960213613505e+09,0,'reroll:both','2 6',0);
INSERT INTO "log" VALUES('XPXNBX',43,'ywfx5fb6n39s','step','bot',1.79817300960213613514e+09,0,'reroll:0','4',0);
INSERT INTO "log" VALUES('XPXNBX',44,'ywfx5fb6n39s','step','bot',1.79817302960213613515e+09,0,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',45,'ywfx5fb6n39s','step','bot',1.79817304960213613512e+09,0,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',46,'ywfx5fb6n39s','step','bot',1.79817306960213613509e+09,1,'roll','2 6',0);
INSERT INTO "log" VALUES('XPXNBX',47,'ywfx5fb6n39s','step','bot',1.7981730896021361351e+09,1,'reroll:0','1',0);
INSERT INTO "log" VALUES('XPXNBX',48,'ywfx5fb6n39s','step','bot',1.79817310960213613511e+09,1,'reroll:0','2',0);
INSERT INTO "log" VALUES('XPXNBX',49,'ywfx5fb6n39s','step','bot',1.79817312960213613508e+09,1,'cash','',0);
INSERT INTO "log" VALUES('XPXNBX',50,'ywfx5fb6n39s','step','bot',1.79817314960213613505e+09,0,'back:green','',0);
INSERT INTO "log" VALUES('XPXNBX',51,'ywfx5fb6n39s','step','bot',1.79817316960213613506e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',52,'ywfx5fb6n39s','step','bot',1.79817318960213613507e+09,0,'roll','4 5',0);
INSERT INTO "log" VALUES('XPXNBX',53,'ywfx5fb6n39s','step','bot',1.79817320960213613513e+09,0,'collect:green','',0);
INSERT INTO "log" VALUES('XPXNBX',54,'ywfx5fb6n39s','step','bot',1.79817322960213613514e+09,0,'buy:shelf','',0);
INSERT INTO "log" VALUES('XPXNBX',55,'ywfx5fb6n39s','step','bot',1.79817324960213613515e+09,1,'roll','6 6',0);
INSERT INTO "log" VALUES('XPXNBX',56,'ywfx5fb6n39s','step','bot',1.79817326960213613512e+09,1,'collect:purple','',0);
INSERT INTO "log" VALUES('XPXNBX',57,'ywfx5fb6n39s','step','bot',1.79817328960213613509e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',58,'ywfx5fb6n39s','step','bot',1.7981733096021361351e+09,0,'roll','5 6',0);
INSERT INTO "log" VALUES('XPXNBX',59,'ywfx5fb6n39s','step','bot',1.79817332960213613511e+09,0,'split:blue','',0);
INSERT INTO "log" VALUES('XPXNBX',60,'ywfx5fb6n39s','step','bot',1.79817334960213613508e+09,0,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',61,'ywfx5fb6n39s','step','bot',1.79817336960213613504e+09,1,'roll','6 2',0);
INSERT INTO "log" VALUES('XPXNBX',62,'ywfx5fb6n39s','step','bot',1.79817338960213613506e+09,1,'reroll:1','3',0);
INSERT INTO "log" VALUES('XPXNBX',63,'ywfx5fb6n39s','step','bot',1.79817340960213613507e+09,1,'collect:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',64,'ywfx5fb6n39s','step','bot',1.79817342960213613512e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',65,'ywfx5fb6n39s','step','bot',1.79817344960213613513e+09,0,'roll','4 4',0);
INSERT INTO "log" VALUES('XPXNBX',66,'ywfx5fb6n39s','step','bot',1.79817346960213613514e+09,0,'reroll:0','2',0);
INSERT INTO "log" VALUES('XPXNBX',67,'ywfx5fb6n39s','step','bot',1.79817348960213613511e+09,0,'reroll:0','2',0);
INSERT INTO "log" VALUES('XPXNBX',68,'ywfx5fb6n39s','step','bot',1.79817350960213613508e+09,0,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',69,'ywfx5fb6n39s','step','bot',1.79817352960213613509e+09,0,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',70,'ywfx5fb6n39s','step','bot',1.7981735496021361351e+09,1,'roll','5 4',0);
INSERT INTO "log" VALUES('XPXNBX',71,'ywfx5fb6n39s','step','bot',1.79817356960213613507e+09,1,'reroll:1','4',0);
INSERT INTO "log" VALUES('XPXNBX',72,'ywfx5fb6n39s','step','bot',1.79817358960213613504e+09,1,'reroll:1','5',0);
INSERT INTO "log" VALUES('XPXNBX',73,'ywfx5fb6n39s','step','bot',1.79817360960213613505e+09,1,'split:blue','',0);
INSERT INTO "log" VALUES('XPXNBX',74,'ywfx5fb6n39s','step','bot',1.79817362960213613515e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',75,'ywfx5fb6n39s','step','bot',1.79817364960213613512e+09,0,'roll','6 1',0);
INSERT INTO "log" VALUES('XPXNBX',76,'ywfx5fb6n39s','step','bot',1.79817366960213613513e+09,0,'reroll:1','4',0);
INSERT INTO "log" VALUES('XPXNBX',77,'ywfx5fb6n39s','step','bot',1.79817368960213613514e+09,0,'collect:green','',0);
INSERT INTO "log" VALUES('XPXNBX',78,'ywfx5fb6n39s','step','bot',1.79817370960213613511e+09,1,'roll','3 2',0);
INSERT INTO "log" VALUES('XPXNBX',79,'ywfx5fb6n39s','step','bot',1.79817372960213613507e+09,1,'reroll:both','2 1',0);
INSERT INTO "log" VALUES('XPXNBX',80,'ywfx5fb6n39s','step','bot',1.79817374960213613509e+09,1,'reroll:both','3 1',0);
INSERT INTO "log" VALUES('XPXNBX',81,'ywfx5fb6n39s','step','bot',1.7981737696021361351e+09,1,'split:orange','',0);
INSERT INTO "log" VALUES('XPXNBX',82,'ywfx5fb6n39s','step','bot',1.79817378960213613506e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',83,'ywfx5fb6n39s','step','bot',1.79817380960213613503e+09,0,'roll','4 1',0);
INSERT INTO "log" VALUES('XPXNBX',84,'ywfx5fb6n39s','step','bot',1.79817382960213613504e+09,0,'reroll:1','1',0);
INSERT INTO "log" VALUES('XPXNBX',85,'ywfx5fb6n39s','step','bot',1.79817384960213613514e+09,0,'reroll:1','3',0);
INSERT INTO "log" VALUES('XPXNBX',86,'ywfx5fb6n39s','step','bot',1.79817386960213613511e+09,0,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',87,'ywfx5fb6n39s','step','bot',1.79817388960213613512e+09,1,'roll','4 2',0);
INSERT INTO "log" VALUES('XPXNBX',88,'ywfx5fb6n39s','step','bot',1.79817390960213613513e+09,1,'reroll:both','5 5',0);
INSERT INTO "log" VALUES('XPXNBX',89,'ywfx5fb6n39s','step','bot',1.7981739296021361351e+09,1,'reroll:0','4',0);
INSERT INTO "log" VALUES('XPXNBX',90,'ywfx5fb6n39s','step','bot',1.79817394960213613507e+09,1,'split:green','',0);
INSERT INTO "log" VALUES('XPXNBX',91,'ywfx5fb6n39s','step','bot',1.79817396960213613508e+09,1,'end','',0);
INSERT INTO "log" VALUES('XPXNBX',92,'ywfx5fb6n39s','step','bot',1.79817398960213613509e+09,0,'roll','6 4',0);
INSERT INTO "log" VALUES('XPXNBX',93,'ywfx5fb6n39s','step','bot',1.79817400960213613506e+09,0,'collect:green','',0);
INSERT INTO "log" VALUES('XPXNBX',94,'ywfx5fb6n39s','step','bot',1.79817402960213613503e+09,1,'play','',0);
INSERT INTO "log" VALUES('XPXNBX',95,'ywfx5fb6n39s','step','bot',1.79817404960213613517e+09,1,'roll','2 2',0);
INSERT INTO "log" VALUES('XPXNBX',96,'ywfx5fb6n39s','step','bot',1.79817406960213613514e+09,1,'reroll:both','5 5',0);
INSERT INTO "log" VALUES('XPXNBX',97,'ywfx5fb6n39s','step','bot',1.7981740896021361351e+09,1,'reroll:0','5',0);
INSERT INTO "log" VALUES('XPXNBX',98,'ywfx5fb6n39s','step','bot',1.79817410960213613512e+09,1,'cash','',0);
INSERT INTO "log" VALUES('XPXNBX',99,'ywfx5fb6n39s','step','bot',1.79817412960213613513e+09,0,'back:purple','',0);
INSERT INTO "log" VALUES('XPXNBX',100,'ywfx5fb6n39s','step','bot',1.7981741496021361351e+09,1,'buy:table','',0);
INSERT INTO "log" VALUES('BNGWDB',1,'2yaz4b4znrxk','start','3t7cib65wwdw',1.7981741496021361351e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('BNGWDB',2,'2yaz4b4znrxk','step','3t7cib65wwdw',1.7981741496021361351e+09,0,'roll','5 1',0);
INSERT INTO "log" VALUES('BNGWDB',3,'2yaz4b4znrxk','step','3t7cib65wwdw',1.7981741496021361351e+09,0,'reroll:both','5 6',0);
INSERT INTO "log" VALUES('BNGWDB',4,'2yaz4b4znrxk','step','3t7cib65wwdw',1.7981741496021361351e+09,0,'collect:blue','',0);
INSERT INTO "log" VALUES('BNGWDB',5,'2yaz4b4znrxk','step','3t7cib65wwdw',1.7981741496021361351e+09,0,'end','',0);
INSERT INTO "log" VALUES('BNGWDB',6,'2yaz4b4znrxk','step','jzcdnmbvnkrt',1.7981741496021361351e+09,1,'roll','6 6',0);
INSERT INTO "log" VALUES('BNGWDB',7,'2yaz4b4znrxk','step','jzcdnmbvnkrt',1.7981741496021361351e+09,1,'reroll:1','1',0);
INSERT INTO "log" VALUES('BNGWDB',8,'2yaz4b4znrxk','step','jzcdnmbvnkrt',1.7981741496021361351e+09,1,'reroll:1','2',0);
INSERT INTO "log" VALUES('BNGWDB',9,'2yaz4b4znrxk','step','jzcdnmbvnkrt',1.7981741496021361351e+09,1,'collect:purple','',0);
INSERT INTO "log" VALUES('DWWKJN',1,'6y5vbxw2pcn5','start','tshg75p5xrby',1.7981741496021361351e+09,NULL,NULL,'7 18 16 3 5 14 6 0 11 20 23 25 15 19 22 8 27 1 9 21 26 2 24 10 17 4 13 12',0);
INSERT INTO "log" VALUES('DWWKJN',2,'6y5vbxw2pcn5','step','bot',1.79817416960213613506e+09,0,'spin','6',0);
INSERT INTO "log" VALUES('DWWKJN',3,'6y5vbxw2pcn5','step','bot',1.79817418960213613507e+09,0,'open:4','',0);
INSERT INTO "log" VALUES('DWWKJN',4,'6y5vbxw2pcn5','step','bot',1.79817420960213613509e+09,0,'take:violet-doll','',0);
INSERT INTO "log" VALUES('DWWKJN',5,'6y5vbxw2pcn5','step','bot',1.79817422960213613505e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',6,'6y5vbxw2pcn5','step','bot',1.79817424960213613502e+09,1,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',7,'6y5vbxw2pcn5','step','bot',1.79817426960213613516e+09,1,'take:teal-doll','',0);
INSERT INTO "log" VALUES('DWWKJN',8,'6y5vbxw2pcn5','step','bot',1.79817428960213613513e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',9,'6y5vbxw2pcn5','step','bot',1.7981743096021361351e+09,0,'open:4','',0);
INSERT INTO "log" VALUES('DWWKJN',10,'6y5vbxw2pcn5','step','bot',1.79817432960213613511e+09,0,'take:violet-message','',0);
INSERT INTO "log" VALUES('DWWKJN',11,'6y5vbxw2pcn5','step','bot',1.79817434960213613512e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('DWWKJN',12,'6y5vbxw2pcn5','step','bot',1.79817436960213613509e+09,1,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',13,'6y5vbxw2pcn5','step','bot',1.79817438960213613506e+09,1,'take:teal-accessory','',0);
INSERT INTO "log" VALUES('DWWKJN',14,'6y5vbxw2pcn5','step','bot',1.79817440960213613507e+09,0,'spin','3 6 5 3 4 2 1 0',0);
INSERT INTO "log" VALUES('DWWKJN',15,'6y5vbxw2pcn5','step','bot',1.79817442960213613508e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',16,'6y5vbxw2pcn5','step','bot',1.79817444960213613505e+09,1,'open:2','',0);
INSERT INTO "log" VALUES('DWWKJN',17,'6y5vbxw2pcn5','step','bot',1.79817446960213613515e+09,1,'take:teal-water','',0);
INSERT INTO "log" VALUES('DWWKJN',18,'6y5vbxw2pcn5','step','bot',1.79817448960213613516e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('DWWKJN',19,'6y5vbxw2pcn5','step','bot',1.79817450960213613513e+09,0,'open:4','',0);
INSERT INTO "log" VALUES('DWWKJN',20,'6y5vbxw2pcn5','step','bot',1.79817452960213613509e+09,0,'take:violet-bottle','',0);
INSERT INTO "log" VALUES('DWWKJN',21,'6y5vbxw2pcn5','step','bot',1.79817454960213613511e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',22,'6y5vbxw2pcn5','step','bot',1.79817456960213613512e+09,1,'open:5','',0);
INSERT INTO "log" VALUES('DWWKJN',23,'6y5vbxw2pcn5','step','bot',1.79817458960213613508e+09,1,'take:gold-message','',0);
INSERT INTO "log" VALUES('DWWKJN',24,'6y5vbxw2pcn5','step','bot',1.79817460960213613505e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',25,'6y5vbxw2pcn5','step','bot',1.79817462960213613506e+09,0,'open:4','',0);
INSERT INTO "log" VALUES('DWWKJN',26,'6y5vbxw2pcn5','step','bot',1.79817464960213613507e+09,0,'take:violet-outfit','',0);
INSERT INTO "log" VALUES('DWWKJN',27,'6y5vbxw2pcn5','step','bot',1.79817466960213613504e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('DWWKJN',28,'6y5vbxw2pcn5','step','bot',1.79817468960213613514e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',29,'6y5vbxw2pcn5','step','bot',1.79817470960213613515e+09,1,'open:1','',0);
INSERT INTO "log" VALUES('DWWKJN',30,'6y5vbxw2pcn5','step','bot',1.79817472960213613512e+09,1,'take:teal-shoes','',0);
INSERT INTO "log" VALUES('DWWKJN',31,'6y5vbxw2pcn5','step','bot',1.79817474960213613509e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',32,'6y5vbxw2pcn5','step','bot',1.7981747696021361351e+09,0,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',33,'6y5vbxw2pcn5','step','bot',1.79817478960213613511e+09,0,'take:pink-shoes','',0);
INSERT INTO "log" VALUES('DWWKJN',34,'6y5vbxw2pcn5','step','bot',1.79817480960213613508e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',35,'6y5vbxw2pcn5','step','bot',1.79817482960213613505e+09,1,'pass','',0);
INSERT INTO "log" VALUES('DWWKJN',36,'6y5vbxw2pcn5','step','bot',1.79817484960213613506e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',37,'6y5vbxw2pcn5','step','bot',1.79817486960213613507e+09,0,'open:1','',0);
INSERT INTO "log" VALUES('DWWKJN',38,'6y5vbxw2pcn5','step','bot',1.79817488960213613512e+09,0,'take:violet-accessory','',0);
INSERT INTO "log" VALUES('DWWKJN',39,'6y5vbxw2pcn5','step','bot',1.79817490960213613514e+09,1,'spin','2 5 1 0 4 2 6 3',0);
INSERT INTO "log" VALUES('DWWKJN',40,'6y5vbxw2pcn5','step','bot',1.79817492960213613515e+09,0,'spin','4 3 1 6 2 5 4 0',0);
INSERT INTO "log" VALUES('DWWKJN',41,'6y5vbxw2pcn5','step','bot',1.79817494960213613511e+09,1,'spin','4',0);
INSERT INTO "log" VALUES('DWWKJN',42,'6y5vbxw2pcn5','step','bot',1.79817496960213613508e+09,1,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',43,'6y5vbxw2pcn5','step','bot',1.79817498960213613509e+09,1,'close','',0);
INSERT INTO "log" VALUES('DWWKJN',44,'6y5vbxw2pcn5','step','bot',1.79817500960213613511e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',45,'6y5vbxw2pcn5','step','bot',1.79817502960213613507e+09,0,'open:2','',0);
INSERT INTO "log" VALUES('DWWKJN',46,'6y5vbxw2pcn5','step','bot',1.79817504960213613504e+09,0,'take:pink-water','',0);
INSERT INTO "log" VALUES('DWWKJN',47,'6y5vbxw2pcn5','step','bot',1.79817506960213613505e+09,1,'spin','1',0);
INSERT INTO "log" VALUES('DWWKJN',48,'6y5vbxw2pcn5','step','bot',1.79817508960213613506e+09,1,'open:4','',0);
INSERT INTO "log" VALUES('DWWKJN',49,'6y5vbxw2pcn5','step','bot',1.79817510960213613512e+09,1,'take:teal-message','',0);
INSERT INTO "log" VALUES('DWWKJN',50,'6y5vbxw2pcn5','step','bot',1.79817512960213613513e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('DWWKJN',51,'6y5vbxw2pcn5','step','bot',1.79817514960213613514e+09,0,'spin','6 1 6 4 3 2 0 5',0);
INSERT INTO "log" VALUES('DWWKJN',52,'6y5vbxw2pcn5','step','bot',1.79817516960213613511e+09,1,'spin','4',0);
INSERT INTO "log" VALUES('DWWKJN',53,'6y5vbxw2pcn5','step','bot',1.79817518960213613508e+09,1,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',54,'6y5vbxw2pcn5','step','bot',1.79817520960213613509e+09,1,'close','',0);
INSERT INTO "log" VALUES('DWWKJN',55,'6y5vbxw2pcn5','step','bot',1.7981752296021361351e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',56,'6y5vbxw2pcn5','step','bot',1.79817524960213613507e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('DWWKJN',57,'6y5vbxw2pcn5','step','bot',1.79817526960213613504e+09,1,'open:2','',0);
INSERT INTO "log" VALUES('DWWKJN',58,'6y5vbxw2pcn5','step','bot',1.79817528960213613505e+09,1,'take:gold-bottle','',0);
INSERT INTO "log" VALUES('DWWKJN',59,'6y5vbxw2pcn5','step','bot',1.79817530960213613515e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',60,'6y5vbxw2pcn5','step','bot',1.79817532960213613511e+09,0,'spin','6',0);
INSERT INTO "log" VALUES('DWWKJN',61,'6y5vbxw2pcn5','step','bot',1.79817534960213613512e+09,0,'open:0','',0);
INSERT INTO "log" VALUES('DWWKJN',62,'6y5vbxw2pcn5','step','bot',1.79817536960213613514e+09,0,'take:violet-shoes','',0);
INSERT INTO "log" VALUES('DWWKJN',63,'6y5vbxw2pcn5','step','bot',1.7981753896021361351e+09,1,'spin','3',0);
INSERT INTO "log" VALUES('DWWKJN',64,'6y5vbxw2pcn5','step','bot',1.79817540960213613507e+09,1,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',65,'6y5vbxw2pcn5','step','bot',1.79817542960213613508e+09,1,'close','',0);
INSERT INTO "log" VALUES('DWWKJN',66,'6y5vbxw2pcn5','step','bot',1.79817544960213613509e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('DWWKJN',67,'6y5vbxw2pcn5','step','bot',1.79817546960213613506e+09,1,'spin','6 2 3 5 1 4 0 6',0);
INSERT INTO "log" VALUES('DWWKJN',68,'6y5vbxw2pcn5','step','bot',1.79817548960213613503e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('DWWKJN',69,'6y5vbxw2pcn5','step','bot',1.79817550960213613517e+09,0,'open:6','',0);
INSERT INTO "log" VALUES('DWWKJN',70,'6y5vbxw2pcn5','step','bot',1.79817552960213613514e+09,0,'take:violet-water','',0);
INSERT INTO "log" VALUES('7DCP2V',1,'apttijn45vji','start','gmfx9dds9adm',1.79817552960213613514e+09,NULL,NULL,'4 9 23 13 22 26 5 12 17 27 20 19 14 18 24 10 21 8 16 7 15 3 2 0 25 11 1 6',0);
INSERT INTO "log" VALUES('7DCP2V',2,'apttijn45vji','step','gmfx9dds9adm',1.79817552960213613514e+09,0,'spin','1',0);
INSERT INTO "log" VALUES('7DCP2V',3,'apttijn45vji','step','gmfx9dds9adm',1.79817552960213613514e+09,0,'open:4','',0);
INSERT INTO "log" VALUES('7DCP2V',4,'apttijn45vji','step','gmfx9dds9adm',1.79817552960213613514e+09,0,'close','',0);
INSERT INTO "log" VALUES('7DCP2V',5,'apttijn45vji','step','hn786e5b5m3w',1.79817552960213613514e+09,1,'spin','6',0);
INSERT INTO "log" VALUES('7DCP2V',6,'apttijn45vji','step','hn786e5b5m3w',1.79817552960213613514e+09,1,'open:0','',0);
INSERT INTO "log" VALUES('7DCP2V',7,'apttijn45vji','step','hn786e5b5m3w',1.79817552960213613514e+09,1,'take:teal-doll','',0);
INSERT INTO "log" VALUES('7DCP2V',8,'apttijn45vji','step','gmfx9dds9adm',1.79817552960213613514e+09,0,'spin','3',0);
INSERT INTO "log" VALUES('7DCP2V',9,'apttijn45vji','step','gmfx9dds9adm',1.79817552960213613514e+09,0,'pass','',0);
INSERT INTO "log" VALUES('7DCP2V',10,'apttijn45vji','step','hn786e5b5m3w',1.79817552960213613514e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('MN22X2',1,'qfssfrxgikfv','start','byefgcuyyqdg',1.79817552960213613514e+09,NULL,NULL,'1 1 1 3',0);
INSERT INTO "log" VALUES('MN22X2',2,'qfssfrxgikfv','step','bot',1.79817554960213613511e+09,1,'roll','2 1',0);
INSERT INTO "log" VALUES('MN22X2',3,'qfssfrxgikfv','step','bot',1.79817556960213613512e+09,1,'answer:3','',0);
INSERT INTO "log" VALUES('MN22X2',4,'qfssfrxgikfv','step','bot',1.79817558960213613513e+09,0,'roll','2 3',0);
INSERT INTO "log" VALUES('MN22X2',5,'qfssfrxgikfv','step','bot',1.7981756096021361351e+09,0,'answer:0','',0);
INSERT INTO "log" VALUES('MN22X2',6,'qfssfrxgikfv','step','bot',1.79817562960213613507e+09,1,'roll','3 0',0);
INSERT INTO "log" VALUES('MN22X2',7,'qfssfrxgikfv','step','bot',1.79817564960213613508e+09,1,'answer:3','',0);
INSERT INTO "log" VALUES('MN22X2',8,'qfssfrxgikfv','step','bot',1.79817566960213613509e+09,0,'roll','6 2',0);
INSERT INTO "log" VALUES('MN22X2',9,'qfssfrxgikfv','step','bot',1.79817568960213613506e+09,0,'answer:0','',0);
INSERT INTO "log" VALUES('MN22X2',10,'qfssfrxgikfv','step','bot',1.79817570960213613502e+09,1,'roll','6',0);
INSERT INTO "log" VALUES('MN22X2',11,'qfssfrxgikfv','step','bot',1.79817572960213613517e+09,0,'roll','5',0);
INSERT INTO "log" VALUES('MN22X2',12,'qfssfrxgikfv','step','bot',1.79817574960213613513e+09,0,'roll','2 4',0);
INSERT INTO "log" VALUES('MN22X2',13,'qfssfrxgikfv','step','bot',1.7981757696021361351e+09,0,'answer:1','',0);
INSERT INTO "log" VALUES('MN22X2',14,'qfssfrxgikfv','step','bot',1.79817578960213613511e+09,1,'roll','1 4',0);
INSERT INTO "log" VALUES('MN22X2',15,'qfssfrxgikfv','step','bot',1.79817580960213613512e+09,1,'answer:3','',0);
INSERT INTO "log" VALUES('MN22X2',16,'qfssfrxgikfv','step','bot',1.79817582960213613509e+09,0,'roll','1 3',0);
INSERT INTO "log" VALUES('MN22X2',17,'qfssfrxgikfv','step','bot',1.79817584960213613506e+09,0,'answer:0','',0);
INSERT INTO "log" VALUES('MN22X2',18,'qfssfrxgikfv','step','bot',1.79817586960213613507e+09,1,'roll','2 2',0);
INSERT INTO "log" VALUES('MN22X2',19,'qfssfrxgikfv','step','bot',1.79817588960213613508e+09,1,'answer:1','',0);
INSERT INTO "log" VALUES('MN22X2',20,'qfssfrxgikfv','step','bot',1.79817590960213613505e+09,0,'roll','3 0',0);
INSERT INTO "log" VALUES('MN22X2',21,'qfssfrxgikfv','step','bot',1.79817592960213613515e+09,0,'answer:3','',0);
INSERT INTO "log" VALUES('MN22X2',22,'qfssfrxgikfv','step','bot',1.79817594960213613516e+09,1,'roll','5 1',0);
INSERT INTO "log" VALUES('MN22X2',23,'qfssfrxgikfv','step','bot',1.79817596960213613513e+09,1,'answer:1','',0);
INSERT INTO "log" VALUES('MN22X2',24,'qfssfrxgikfv','step','bot',1.7981759896021361351e+09,0,'roll','1 3',0);
INSERT INTO "log" VALUES('MN22X2',25,'qfssfrxgikfv','step','bot',1.79817600960213613511e+09,0,'answer:1','',0);
INSERT INTO "log" VALUES('MN22X2',26,'qfssfrxgikfv','step','bot',1.79817602960213613512e+09,1,'roll','4',0);
INSERT INTO "log" VALUES('MN22X2',27,'qfssfrxgikfv','step','bot',1.79817604960213613509e+09,1,'roll','3',0);
INSERT INTO "log" VALUES('MN22X2',28,'qfssfrxgikfv','step','bot',1.79817606960213613506e+09,0,'roll','6 0',0);
INSERT INTO "log" VALUES('MN22X2',29,'qfssfrxgikfv','step','bot',1.79817608960213613507e+09,0,'answer:3','',0);
INSERT INTO "log" VALUES('MN22X2',30,'qfssfrxgikfv','step','bot',1.79817610960213613508e+09,0,'roll','1',0);
INSERT INTO "log" VALUES('MN22X2',31,'qfssfrxgikfv','step','bot',1.79817612960213613505e+09,1,'roll','5',0);
INSERT INTO "log" VALUES('MN22X2',32,'qfssfrxgikfv','step','bot',1.79817614960213613514e+09,1,'roll','6',0);
INSERT INTO "log" VALUES('MN22X2',33,'qfssfrxgikfv','step','bot',1.79817616960213613516e+09,0,'roll','6',0);
INSERT INTO "log" VALUES('MN22X2',34,'qfssfrxgikfv','step','bot',1.79817618960213613512e+09,0,'roll','2',0);
INSERT INTO "log" VALUES('MN22X2',35,'qfssfrxgikfv','step','bot',1.79817620960213613509e+09,1,'roll','3',0);
INSERT INTO "log" VALUES('MN22X2',36,'qfssfrxgikfv','step','bot',1.7981762296021361351e+09,0,'roll','6',0);
INSERT INTO "log" VALUES('MN22X2',37,'qfssfrxgikfv','step','bot',1.79817624960213613511e+09,1,'roll','2',0);
INSERT INTO "log" VALUES('XJK2NJ',1,'pvthfxeb3wzu','start','sv7arcxsvc3b',1.79817624960213613511e+09,NULL,NULL,'1 5',0);
INSERT INTO "log" VALUES('XJK2NJ',2,'pvthfxeb3wzu','step','itcrqfprbibh',1.79817624960213613511e+09,1,'roll','3 2',0);
INSERT INTO "log" VALUES('XJK2NJ',3,'pvthfxeb3wzu','step','itcrqfprbibh',1.79817624960213613511e+09,1,'answer:0','',0);
INSERT INTO "log" VALUES('XJK2NJ',4,'pvthfxeb3wzu','step','sv7arcxsvc3b',1.79817624960213613511e+09,0,'roll','2 0',0);
INSERT INTO "log" VALUES('XJK2NJ',5,'pvthfxeb3wzu','step','sv7arcxsvc3b',1.79817624960213613511e+09,0,'answer:0','',0);
INSERT INTO "log" VALUES('XJK2NJ',6,'pvthfxeb3wzu','step','itcrqfprbibh',1.79817624960213613511e+09,1,'roll','3 1',0);
INSERT INTO "log" VALUES('XJK2NJ',7,'pvthfxeb3wzu','step','itcrqfprbibh',1.79817624960213613511e+09,1,'answer:3','',0);
INSERT INTO "log" VALUES('XJK2NJ',8,'pvthfxeb3wzu','step','sv7arcxsvc3b',1.79817624960213613511e+09,0,'roll','3',0);
INSERT INTO "log" VALUES('XJK2NJ',9,'pvthfxeb3wzu','step','sv7arcxsvc3b',1.79817624960213613511e+09,0,'roll','2 4',0);
INSERT INTO "log" VALUES('HMJTKD',1,'d9k7xzz3puiq','start','bxs4mdd63jav',1.79817624960213613511e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('HMJTKD',2,'d9k7xzz3puiq','end','bxs4mdd63jav',1.79817624960213613511e+09,NULL,'host','',0);
INSERT INTO "log" VALUES('HMJTKD',3,'4digh4ksjc86','start','bxs4mdd63jav',1.79817624960213613511e+09,NULL,NULL,'',0);
INSERT INTO "log" VALUES('HMJTKD',4,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,0,'spin','2',0);
INSERT INTO "log" VALUES('HMJTKD',5,'4digh4ksjc86','step','p2r529xyxieq',1.79817624960213613511e+09,1,'spin','5',0);
INSERT INTO "log" VALUES('HMJTKD',6,'4digh4ksjc86','step','afzcaw79xx75',1.79817624960213613511e+09,2,'spin','6',0);
INSERT INTO "log" VALUES('HMJTKD',7,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,3,'spin','6',0);
INSERT INTO "log" VALUES('HMJTKD',8,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,0,'spin','4',0);
INSERT INTO "log" VALUES('HMJTKD',9,'4digh4ksjc86','step','p2r529xyxieq',1.79817624960213613511e+09,1,'spin','2',0);
INSERT INTO "log" VALUES('HMJTKD',10,'4digh4ksjc86','step','p2r529xyxieq',1.79817624960213613511e+09,1,'take:3','',0);
INSERT INTO "log" VALUES('HMJTKD',11,'4digh4ksjc86','step','afzcaw79xx75',1.79817624960213613511e+09,2,'spin','4',0);
INSERT INTO "log" VALUES('HMJTKD',12,'4digh4ksjc86','step','afzcaw79xx75',1.79817624960213613511e+09,2,'take:0','',0);
INSERT INTO "log" VALUES('HMJTKD',13,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,3,'spin','6',0);
INSERT INTO "log" VALUES('HMJTKD',14,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,3,'take:2','',0);
INSERT INTO "log" VALUES('HMJTKD',15,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,0,'spin','5',0);
INSERT INTO "log" VALUES('HMJTKD',16,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,0,'take:1','',0);
INSERT INTO "log" VALUES('HMJTKD',17,'4digh4ksjc86','take_back','bxs4mdd63jav',1.79817624960213613511e+09,0,NULL,'',1);
INSERT INTO "log" VALUES('HMJTKD',18,'4digh4ksjc86','step','bxs4mdd63jav',1.79817624960213613511e+09,0,'take:1','',0);
INSERT INTO "log" VALUES('2GBNXJ',1,'5ncs2ig23ezk','start','54fnsdbznj5m',1.79817624960213613511e+09,NULL,NULL,'3 3 6 6 1 6',0);
INSERT INTO "log" VALUES('FQJ2FH',1,'diw6y7qzttkn','start','54fnsdbznj5m',1.79817624960213613511e+09,NULL,NULL,'1 3',0);
INSERT INTO "log" VALUES('2GBNXJ',2,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'roll','2 2',0);
INSERT INTO "log" VALUES('2GBNXJ',3,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'answer:2','',0);
INSERT INTO "log" VALUES('2GBNXJ',4,'5ncs2ig23ezk','step','mkxtef6yh8b8',1.79817624960213613511e+09,0,'roll','2 1',0);
INSERT INTO "log" VALUES('2GBNXJ',5,'5ncs2ig23ezk','step','mkxtef6yh8b8',1.79817624960213613511e+09,0,'answer:3','',0);
INSERT INTO "log" VALUES('2GBNXJ',6,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'roll','2 5',0);
INSERT INTO "log" VALUES('2GBNXJ',7,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'answer:0','',0);
INSERT INTO "log" VALUES('2GBNXJ',8,'5ncs2ig23ezk','step','mkxtef6yh8b8',1.79817624960213613511e+09,0,'roll','1',0);
INSERT INTO "log" VALUES('2GBNXJ',9,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'roll','1',0);
INSERT INTO "log" VALUES('2GBNXJ',10,'5ncs2ig23ezk','step','mkxtef6yh8b8',1.79817624960213613511e+09,0,'roll','3 3',0);
INSERT INTO "log" VALUES('2GBNXJ',11,'5ncs2ig23ezk','step','mkxtef6yh8b8',1.79817624960213613511e+09,0,'answer:3','',0);
INSERT INTO "log" VALUES('2GBNXJ',12,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'roll','5 4',0);
INSERT INTO "log" VALUES('2GBNXJ',13,'5ncs2ig23ezk','step','i7n27fqenmtw',1.79817624960213613511e+09,1,'answer:3','',0);
INSERT INTO "log" VALUES('2GBNXJ',14,'5ncs2ig23ezk','end','i7n27fqenmtw',1.79817624960213613511e+09,NULL,'limit','',0);
INSERT INTO "log" VALUES('FQJ2FH',2,'diw6y7qzttkn','step','wkkgtjnnwhgv',1.79817624960213613511e+09,1,'roll','1',0);
INSERT INTO "log" VALUES('FQJ2FH',3,'diw6y7qzttkn','step','2azw9yp97748',1.79817624960213613511e+09,0,'roll','2 4',0);
CREATE TABLE members (
	room TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	picture TEXT, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (room, id), 
	CONSTRAINT fk_members_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('PP72JX','umpz5qjn6xbg',0,'0d5570e79a633ce2c6fcdcace942f785c41699b892d0893c50a7da20a904a1b7','Ana',NULL,'in');
INSERT INTO "members" VALUES('DN7XVV','triibs46aqj2',0,'ba0fd2b4b36a6a74b3cbd2696cd608752de47b89926893eb06ca7dac2c0cd19b','Ana',NULL,'in');
INSERT INTO "members" VALUES('DN7XVV','q6gqkiz3mx2k',1,'41b882d6990da8b8f460f834294b5964b6d9345cf5a38ab2904820b3ff1f9623','李雷',NULL,'in');
INSERT INTO "members" VALUES('XPXNBX','uew7qid55chb',0,'123da24e79617d48283201dabee7097d44c058f0fe1bf19d31a58af2bac9b21d','Ana',NULL,'in');
INSERT INTO "members" VALUES('BNGWDB','3t7cib65wwdw',0,'89f65af9cae117fc480d72f46f8dd961ce4f5be1c4ebf9d0d17ff7a6bd9db0c6','Ana',NULL,'in');
INSERT INTO "members" VALUES('BNGWDB','jzcdnmbvnkrt',1,'a88cc17a9e7f009c3c71a874a48583be23f3b032c8ef905dc0290db952e05f50','李雷',NULL,'in');
INSERT INTO "members" VALUES('DWWKJN','tshg75p5xrby',0,'c51c655f961678ac23b83487d23860f20272d8e897e457e2596117dd6280bfd4','Ana',NULL,'in');
INSERT INTO "members" VALUES('7DCP2V','gmfx9dds9adm',0,'265bcfe3b33d99644f07550a25b128c13ef599d751a8bc742a6b2d07732b9dab','Ana',NULL,'in');
INSERT INTO "members" VALUES('7DCP2V','hn786e5b5m3w',1,'89ce096ac031bcf769caaa76926b90f782313313faf923b35f5168ca5cc7fbaa','李雷',NULL,'in');
INSERT INTO "members" VALUES('MN22X2','byefgcuyyqdg',0,'49554ad7153940d97f08f4b0478f9eaa4d7ff96c44ce4f6d72df49f293976955','Ana',NULL,'in');
INSERT INTO "members" VALUES('XJK2NJ','sv7arcxsvc3b',0,'496a960fc0d2fa3767ab6024d1b8591d2cb429cb8b65bd73353e4b531654b968','Ana',NULL,'in');
INSERT INTO "members" VALUES('XJK2NJ','itcrqfprbibh',1,'dbe916cd6d482f204ab3ecfed81172f3d893bd479ca9f097c941ed66c9103848','李雷',NULL,'in');
INSERT INTO "members" VALUES('HMJTKD','bxs4mdd63jav',0,'61c2b3d18286b6df236ad4a7f1552a17167369d783a997912ae2b8e11f6330d5','Ana',NULL,'in');
INSERT INTO "members" VALUES('HMJTKD','p2r529xyxieq',1,'192e380602d0f2a1c73d089636c7ecccb611756ed1082ea09e750ef74713b2ea','Ben',NULL,'in');
INSERT INTO "members" VALUES('HMJTKD','afzcaw79xx75',2,'5ad89a0003ed498612a4c7c5759ade442cc9d6f9b62ae729e4e54c187828f8cb','Cy',NULL,'left');
INSERT INTO "members" VALUES('XKTQQQ','54fnsdbznj5m',0,'a3fec07f6d77f32875b950b9e1d1710d676d414c147fc0ed14d452568a83b6de','Trainer',NULL,'in');
INSERT INTO "members" VALUES('XKTQQQ','i7n27fqenmtw',1,'f54fa2d65e5878866515c61b81ba06727d0e9efe16bfc2bbfd52badc6560f73f','Learner 1',NULL,'in');
INSERT INTO "members" VALUES('XKTQQQ','wkkgtjnnwhgv',2,'8cfbc52eef85e8bfc6d315fc2f1d50a2b9b7c442641d9c66fcb90f97b038bdb7','Learner 2',NULL,'in');
INSERT INTO "members" VALUES('XKTQQQ','mkxtef6yh8b8',3,'f498dbe663a77210c1f0fb80e2d04455c5d686df75c3813b5ad2524cc9b6e5cd','Learner 3',NULL,'in');
INSERT INTO "members" VALUES('XKTQQQ','2azw9yp97748',4,'b262d3a0de2e8ecb1362fdad2e80acbad4d08f625b7526fb75fe470e89438a5a','Learner 4',NULL,'in');
INSERT INTO "members" VALUES('2GBNXJ','54fnsdbznj5m',0,'a3fec07f6d77f32875b950b9e1d1710d676d414c147fc0ed14d452568a83b6de','Trainer',NULL,'in');
INSERT INTO "members" VALUES('2GBNXJ','mkxtef6yh8b8',1,'f498dbe663a77210c1f0fb80e2d04455c5d686df75c3813b5ad2524cc9b6e5cd','Learner 3',NULL,'in');
INSERT INTO "members" VALUES('2GBNXJ','i7n27fqenmtw',2,'f54fa2d65e5878866515c61b81ba06727d0e9efe16bfc2bbfd52badc6560f73f','Learner 1',NULL,'in');
INSERT INTO "members" VALUES('FQJ2FH','54fnsdbznj5m',0,'a3fec07f6d77f32875b950b9e1d1710d676d414c147fc0ed14d452568a83b6de','Trainer',NULL,'in');
INSERT INTO "members" VALUES('FQJ2FH','2azw9yp97748',1,'b262d3a0de2e8ecb1362fdad2e80acbad4d08f625b7526fb75fe470e89438a5a','Learner 4',NULL,'in');
INSERT INTO "members" VALUES('FQJ2FH','wkkgtjnnwhgv',2,'8cfbc52eef85e8bfc6d315fc2f1d50a2b9b7c442641d9c66fcb90f97b038bdb7','Learner 2',NULL,'in');
CREATE TABLE presence (
	room TEXT NOT NULL, 
	process TEXT NOT NULL, 
	visitors JSON NOT NULL, 
	CONSTRAINT pk_presence PRIMARY KEY (room, process), 
	CONSTRAINT fk_presence_process FOREIGN KEY(process) REFERENCES leases (process) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	watch_id TEXT NOT NULL, 
	parent TEXT, 
	exhibition BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	revision INTEGER NOT NULL, 
	chatter INTEGER NOT NULL, 
	game TEXT, 
	game_id TEXT, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	owner TEXT, 
	host TEXT, 
	deck TEXT, 
	house JSON NOT NULL, 
	paused_at DOUBLE, 
	ends_at DOUBLE, 
	version INTEGER NOT NULL, 
	turn INTEGER, 
	actor TEXT, 
	since DOUBLE NOT NULL, 
	gate TEXT, 
	due_at DOUBLE, 
	standings TEXT NOT NULL, 
	active_at DOUBLE NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code), 
	CONSTRAINT fk_rooms_deck FOREIGN KEY(deck) REFERENCES decks (id), 
	CONSTRAINT fk_rooms_parent FOREIGN KEY(parent) REFERENCES rooms (code) ON DELETE CASCADE, 
	CONSTRAINT uq_rooms_watch_id UNIQUE (watch_id)
);
INSERT INTO "rooms" VALUES('PP72JX','yxs49gc6judd',NULL,0,1.79817076960213613513e+09,3,0,'scramble','4wycnev4bnca','finished',0,'umpz5qjn6xbg','umpz5qjn6xbg',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {"ge8fmjxfwbji": 1}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,71,NULL,NULL,1.79817216960213613514e+09,NULL,NULL,'[[5, 100, 0], [4, 80, 32]]',1798172160.0);
INSERT INTO "rooms" VALUES('DN7XVV','m999r4r3ez7w',NULL,0,1.79817216960213613514e+09,1,0,'scramble','zi59dkexgpna','playing',0,'triibs46aqj2','triibs46aqj2',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,12,0,'triibs46aqj2',1.79817216960213613514e+09,NULL,NULL,'[[1, 20, 13], [1, 20, 10]]',1798172160.0);
INSERT INTO "rooms" VALUES('XPXNBX','eyj4vhzjd65j',NULL,0,1.79817216960213613514e+09,3,0,'gameshop','ywfx5fb6n39s','finished',0,'uew7qid55chb','uew7qid55chb',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {"g4q5x5b5dxiw": 1}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,100,NULL,NULL,1.7981741496021361351e+09,NULL,NULL,'[[32, 100, 13], [15, 58, 7]]',1798174140.0);
INSERT INTO "rooms" VALUES('BNGWDB','r67w5a7iqvv7',NULL,0,1.7981741496021361351e+09,1,0,'gameshop','2yaz4b4znrxk','playing',0,'3t7cib65wwdw','3t7cib65wwdw',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,9,1,'jzcdnmbvnkrt',1.7981741496021361351e+09,NULL,NULL,'[[5, 21, 3], [0, 6, 1]]',1798174140.0);
INSERT INTO "rooms" VALUES('DWWKJN','8ssnx9esjhqs',NULL,0,1.7981741496021361351e+09,3,0,'layers','6y5vbxw2pcn5','finished',0,'tshg75p5xrby','tshg75p5xrby',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {"gentle": true}, "topics": [], "barred": [], "tally": {"e64pyppuu6jb": 1}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,70,NULL,NULL,1.79817552960213613514e+09,NULL,NULL,'[[7, 100, 4], [5, 71, 23]]',1798175520.0);
INSERT INTO "rooms" VALUES('7DCP2V','53627cxcdssb',NULL,0,1.79817552960213613514e+09,1,0,'layers','apttijn45vji','playing',0,'gmfx9dds9adm','gmfx9dds9adm',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {"gentle": true}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,10,1,'hn786e5b5m3w',1.79817552960213613514e+09,NULL,NULL,'[[0, 0, 4], [1, 14, 8]]',1798175520.0);
INSERT INTO "rooms" VALUES('MN22X2','xvvqdk97e7ka',NULL,0,1.79817552960213613514e+09,3,0,'retail','qfssfrxgikfv','finished',0,'byefgcuyyqdg','byefgcuyyqdg','41a81864ed93705eb264eade4a921fa252d883ab4d50281ec8f404bcc7b6e3f0','{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {"4qjdjmiq74ba": 1}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,37,NULL,NULL,1.79817624960213613511e+09,NULL,NULL,'[[26, 61, 26], [42, 100, 42]]',1798176240.0);
INSERT INTO "rooms" VALUES('XJK2NJ','dvq9cfanzhex',NULL,0,1.79817624960213613511e+09,1,0,'retail','pvthfxeb3wzu','playing',0,'sv7arcxsvc3b','sv7arcxsvc3b','41a81864ed93705eb264eade4a921fa252d883ab4d50281ec8f404bcc7b6e3f0','{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,9,0,'sv7arcxsvc3b',1.79817624960213613511e+09,NULL,NULL,'[[14, 33, 14], [0, 0, 0]]',1798176240.0);
INSERT INTO "rooms" VALUES('HMJTKD','j98ez4fw5mzk',NULL,0,1.79817624960213613511e+09,12,1,'scramble','4digh4ksjc86','playing',0,'bxs4mdd63jav','bxs4mdd63jav',NULL,'{"rules": {"public": false, "locked": false, "spectators": true, "chat": true, "spectator_chat": false, "hints": false, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 0, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": {"member": "bxs4mdd63jav", "steps": 1, "awaiting": ["uhbayw9fb4qb"], "at": 1798176249.6021361}, "claims": [{"id": "399cpa6fh42a", "person": "7377d9cb12e1f0ae69a738b6917d12645d470ebfe4816e20f9ecdb46a7ee215e", "member": "p2r529xyxieq"}], "moves": [{"secret_digest": "5e12090e9ecbe4b17137d96f06f22660a47e6dbb85702a5e93696c661f646b10", "member": "p2r529xyxieq", "expires_at": 1798177149.6021361}], "stand_in": null}',1.79817624960213613511e+09,NULL,18,1,'p2r529xyxieq',1.79817624960213613511e+09,NULL,NULL,'[[1, 20, 7], [1, 20, 7], [1, 20, 7], [1, 20, 7]]',1798176240.0);
INSERT INTO "rooms" VALUES('XKTQQQ','28422ke5x6ix',NULL,0,1.79817624960213613511e+09,5,0,NULL,NULL,'waiting',0,'54fnsdbznj5m','54fnsdbznj5m','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 5, "minute_limit": 0}, "options": {"title": "Class", "later_key": "q3b8fqfiy44j", "return_digest": null, "deals": 1, "tables": ["2GBNXJ", "FQJ2FH"], "projected": null, "own_tables": {}, "absent": []}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,0,NULL,NULL,0.0,NULL,NULL,'[]',1798176240.0);
INSERT INTO "rooms" VALUES('2GBNXJ','pifnnjr9jnxt','XKTQQQ',0,1.79817624960213613511e+09,0,5,'retail','5ncs2ig23ezk','finished',0,'54fnsdbznj5m','54fnsdbznj5m','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 5, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,14,NULL,NULL,1.79817624960213613511e+09,NULL,NULL,'[[4, 9, 4], [6, 14, 6]]',1798176240.0);
INSERT INTO "rooms" VALUES('FQJ2FH','c7zca2ccj9ca','XKTQQQ',0,1.79817624960213613511e+09,0,0,'retail','diw6y7qzttkn','playing',0,'54fnsdbznj5m','54fnsdbznj5m','41ec256f3e2e317863fa352ff0baabfd3c46c433eaedfbd0329535ce4c0759a3','{"rules": {"public": false, "locked": false, "spectators": true, "chat": false, "spectator_chat": false, "hints": true, "timer": 0, "answer_wait": 0, "hold_cards": false, "card_limit": 5, "minute_limit": 0}, "options": {}, "topics": [], "barred": [], "tally": {}, "take_back": null, "claims": [], "moves": [], "stand_in": null}',NULL,NULL,3,0,'2azw9yp97748',1.79817624960213613511e+09,NULL,NULL,'[[2, 4, 2], [1, 2, 1]]',1798176240.0);
CREATE TABLE seats (
	room TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER, 
	mover INTEGER NOT NULL, 
	holders JSON NOT NULL, 
	name TEXT, 
	bot TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (room, id), 
	CONSTRAINT fk_seats_room FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('PP72JX','ge8fmjxfwbji',0,0,'[]','Robo','hard');
INSERT INTO "seats" VALUES('PP72JX','scpxjnankgy5',1,1,'[]','Beep','normal');
INSERT INTO "seats" VALUES('DN7XVV','4bdu3xuvrthm',0,0,'["triibs46aqj2"]',NULL,NULL);
INSERT INTO "seats" VALUES('DN7XVV','998jge7yh88p',1,1,'["q6gqkiz3mx2k"]',NULL,NULL);
INSERT INTO "seats" VALUES('XPXNBX','g4q5x5b5dxiw',0,0,'[]','Robo','hard');
INSERT INTO "seats" VALUES('XPXNBX','sxbdtc4bp3na',1,1,'[]','Beep','normal');
INSERT INTO "seats" VALUES('BNGWDB','4edhqwhnuubm',0,0,'["3t7cib65wwdw"]',NULL,NULL);
INSERT INTO "seats" VALUES('BNGWDB','26nfjq66jmju',1,1,'["jzcdnmbvnkrt"]',NULL,NULL);
INSERT INTO "seats" VALUES('DWWKJN','e64pyppuu6jb',0,0,'[]','Robo','hard');
INSERT INTO "seats" VALUES('DWWKJN','2rx6spczau4u',1,1,'[]','Beep','normal');
INSERT INTO "seats" VALUES('7DCP2V','2g2jh79rkiun',0,0,'["gmfx9dds9adm"]',NULL,NULL);
INSERT INTO "seats" VALUES('7DCP2V','v2zb8y6muq8a',1,1,'["hn786e5b5m3w"]',NULL,NULL);
INSERT INTO "seats" VALUES('MN22X2','j3kz8urps7ze',0,0,'[]','Robo','hard');
INSERT INTO "seats" VALUES('MN22X2','4qjdjmiq74ba',1,1,'[]','Beep','normal');
INSERT INTO "seats" VALUES('XJK2NJ','mxjqv5k5v2k8',0,0,'["sv7arcxsvc3b"]',NULL,NULL);
INSERT INTO "seats" VALUES('XJK2NJ','nzmwihb26v4c',1,1,'["itcrqfprbibh"]',NULL,NULL);
INSERT INTO "seats" VALUES('HMJTKD','xberg3u8bx8n',0,0,'["bxs4mdd63jav"]',NULL,NULL);
INSERT INTO "seats" VALUES('HMJTKD','uhbayw9fb4qb',1,1,'["p2r529xyxieq"]',NULL,NULL);
INSERT INTO "seats" VALUES('HMJTKD','yeffrsru6dpc',2,2,'["afzcaw79xx75"]',NULL,'normal');
INSERT INTO "seats" VALUES('HMJTKD','m6fe99j7b382',3,3,'["bxs4mdd63jav"]','Owl',NULL);
INSERT INTO "seats" VALUES('2GBNXJ','2repnt22gpq2',0,0,'["mkxtef6yh8b8"]',NULL,NULL);
INSERT INTO "seats" VALUES('2GBNXJ','xpu9uujtctk5',1,1,'["i7n27fqenmtw"]',NULL,NULL);
INSERT INTO "seats" VALUES('FQJ2FH','fdkv5mg98m27',0,0,'["2azw9yp97748"]',NULL,NULL);
INSERT INTO "seats" VALUES('FQJ2FH','mrem9s3pdre9',1,1,'["wkkgtjnnwhgv"]',NULL,NULL);
CREATE INDEX ix_presence_process ON presence (process);
CREATE INDEX ix_rooms_active_at ON rooms (active_at);
CREATE INDEX ix_rooms_deck ON rooms (deck);
CREATE INDEX ix_rooms_due_at ON rooms (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_rooms_exhibition ON rooms (exhibition) WHERE exhibition = 1;
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_rooms_public_status_active_at ON rooms (public, status, active_at);
CREATE INDEX ix_games_deck ON games (deck);
CREATE INDEX ix_games_room_first_version ON games (room, first_version);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_banks_maker ON banks (maker);
CREATE INDEX ix_banks_deck ON banks (deck);
CREATE INDEX ix_banks_active_at ON banks (active_at);
CREATE INDEX ix_bank_editors_person ON bank_editors (person);
COMMIT;
