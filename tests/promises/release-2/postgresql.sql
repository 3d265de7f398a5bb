CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.batches (
    game_id text NOT NULL,
    version integer NOT NULL,
    actions text NOT NULL
);
CREATE TABLE public.blocked_names (
    letters text NOT NULL
);
CREATE TABLE public.contests (
    id text NOT NULL,
    kind text NOT NULL,
    opens double precision NOT NULL,
    closes double precision,
    day date,
    event_id text,
    title text,
    game text NOT NULL,
    deal text,
    grade text,
    "position" text
);
CREATE TABLE public.entries (
    contest_id text NOT NULL,
    player_id text NOT NULL,
    game_id text NOT NULL,
    nickname text,
    joined double precision NOT NULL,
    state text NOT NULL,
    helped boolean,
    moves integer,
    seconds double precision,
    won_at double precision
);
CREATE TABLE public.games (
    id text NOT NULL,
    player_id text NOT NULL,
    game text NOT NULL,
    deal text,
    grade text,
    created double precision NOT NULL,
    updated double precision NOT NULL,
    version integer NOT NULL,
    length integer NOT NULL,
    cursor integer NOT NULL,
    moves integer NOT NULL,
    cards_left integer NOT NULL,
    seconds double precision NOT NULL,
    helped boolean NOT NULL,
    plan text,
    won_at double precision,
    won_moves integer,
    won_seconds double precision,
    won_helped boolean,
    timed_by_device boolean DEFAULT false NOT NULL,
    began double precision,
    replay_key text,
    won_column_moves integer,
    won_par integer,
    won_par_proved boolean
);
CREATE TABLE public.identity (
    id text NOT NULL
);
CREATE TABLE public.logins (
    token_hash text NOT NULL,
    player_id text NOT NULL,
    renewed double precision NOT NULL
);
CREATE TABLE public.mistakes (
    player_id text NOT NULL,
    id text NOT NULL,
    "position" text NOT NULL,
    played text NOT NULL,
    better text NOT NULL,
    made double precision NOT NULL,
    due double precision,
    rescues integer NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    name_key text,
    password_hash text,
    recovery_hash text,
    settings json NOT NULL,
    created double precision NOT NULL,
    last_seen double precision NOT NULL,
    suspended boolean DEFAULT false NOT NULL
);
CREATE TABLE public.puzzle_attempts (
    player_id text NOT NULL,
    variant text NOT NULL,
    puzzle text NOT NULL,
    number integer NOT NULL,
    change integer NOT NULL,
    at double precision NOT NULL,
    puzzle_rating double precision NOT NULL,
    puzzle_doubt double precision NOT NULL,
    rating double precision NOT NULL,
    doubt double precision NOT NULL,
    solved boolean NOT NULL,
    streak integer
);
CREATE TABLE public.puzzle_ratings (
    variant text NOT NULL,
    puzzle text NOT NULL,
    rating double precision NOT NULL,
    doubt double precision NOT NULL
);
CREATE TABLE public.scores (
    scoreboard_id text NOT NULL,
    player_id text NOT NULL,
    minus_points integer NOT NULL,
    wins integer NOT NULL,
    moves integer NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.steps (
    game_id text NOT NULL,
    number integer NOT NULL,
    action text,
    followers text NOT NULL,
    "position" text NOT NULL,
    moves integer NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('0005');
INSERT INTO public.batches VALUES
	('2cd1f2005987802a1df7', 1, '["2D:F"]'),
	('2cd1f2005987802a1df7', 2, '["2H:F"]'),
	('2cd1f2005987802a1df7', 3, '["KH:K"]'),
	('2cd1f2005987802a1df7', 4, '["QH:K"]'),
	('2cd1f2005987802a1df7', 5, '["JH:K"]'),
	('2cd1f2005987802a1df7', 6, '["8C:3"]'),
	('2cd1f2005987802a1df7', 7, '["9S:4"]'),
	('2cd1f2005987802a1df7', 8, '["TD:8"]'),
	('2cd1f2005987802a1df7', 9, '["KS:K"]'),
	('2cd1f2005987802a1df7', 10, '["QS:K"]'),
	('2cd1f2005987802a1df7', 11, '["6H:13"]'),
	('2cd1f2005987802a1df7', 12, '["5H:13"]'),
	('2cd1f2005987802a1df7', 13, '["2S:F"]'),
	('2cd1f2005987802a1df7', 14, '["3S:F"]'),
	('2cd1f2005987802a1df7', 15, '["5S:10"]'),
	('2cd1f2005987802a1df7', 16, '["TH:K"]'),
	('2cd1f2005987802a1df7', 17, '["KC:K"]'),
	('2cd1f2005987802a1df7', 18, '["QC:K"]'),
	('2cd1f2005987802a1df7', 19, '["JC:K"]'),
	('2cd1f2005987802a1df7', 20, '["9S:5"]'),
	('2cd1f2005987802a1df7', 21, '["7S:4"]'),
	('2cd1f2005987802a1df7', 22, '["3H:F"]'),
	('2cd1f2005987802a1df7', 23, '["4S:F"]'),
	('2cd1f2005987802a1df7', 24, '["TC:K"]'),
	('2cd1f2005987802a1df7', 25, '["5S:F"]'),
	('2cd1f2005987802a1df7', 26, '["6S:F"]'),
	('2cd1f2005987802a1df7', 27, '["7S:F"]'),
	('2cd1f2005987802a1df7', 28, '["8S:F"]'),
	('2cd1f2005987802a1df7', 29, '["9S:F"]'),
	('2cd1f2005987802a1df7', 30, '["TS:F"]'),
	('2cd1f2005987802a1df7', 31, '["4H:F"]'),
	('2cd1f2005987802a1df7', 32, '["5H:F"]'),
	('2cd1f2005987802a1df7', 33, '["6H:F"]'),
	('2cd1f2005987802a1df7', 34, '["7H:F"]'),
	('2cd1f2005987802a1df7', 35, '["8C:4"]'),
	('2cd1f2005987802a1df7', 36, '["9C:K"]'),
	('2cd1f2005987802a1df7', 37, '["9H:K"]'),
	('2cd1f2005987802a1df7', 38, '["2C:F"]'),
	('2cd1f2005987802a1df7', 39, '["3C:F"]'),
	('2cd1f2005987802a1df7', 40, '["8C:K"]'),
	('2cd1f2005987802a1df7', 41, '["7C:K"]'),
	('2cd1f2005987802a1df7', 42, '["6C:K"]'),
	('2cd1f2005987802a1df7', 43, '["5C:K"]'),
	('2cd1f2005987802a1df7', 44, '["6D:4"]'),
	('2cd1f2005987802a1df7', 45, '["finish"]'),
	('f38411da813fbe2110af', 1, '["QS:C"]'),
	('8d7667959a407a451e24', 1, '["TH:4"]'),
	('8d7667959a407a451e24', 2, '["5D:1"]'),
	('8d7667959a407a451e24', 3, '["7S:3"]'),
	('0f4be2ee3e33a2922355', 1, '["finish"]'),
	('9059068f5336fb6943c7', 1, '["QH:F"]'),
	('1c67e4a8d0dbb1cb8968', 4, '["3D:C", "2C:C alone", "help", "undo"]');
INSERT INTO public.contests VALUES
	('bisley-2026-03-28', 'daily', 1774656000, 1774742400, '2026-03-28', NULL, NULL, 'bisley', '73836153649961174234', 'medium', NULL),
	('7ece0c6b571b78063446', 'challenge', 1774699360, NULL, NULL, NULL, NULL, 'castle', NULL, NULL, 'castle;13 13 11 12;0 0 0 0;KH QH/KS//////');
INSERT INTO public.entries VALUES
	('bisley-2026-03-28', 'f0f0d9590bab8917ff7e57d0', '2cd1f2005987802a1df7', NULL, 1774699200, 'won', false, 58, 40, 1774699240),
	('7ece0c6b571b78063446', 'f0f0d9590bab8917ff7e57d0', '0f4be2ee3e33a2922355', NULL, 1774699360, 'won', false, 3, 0, 1774699360),
	('7ece0c6b571b78063446', '682b654df400cdc4da2f7def', '9059068f5336fb6943c7', 'Bo', 1774699360, 'playing', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES
	('2cd1f2005987802a1df7', 'f0f0d9590bab8917ff7e57d0', 'bisley', '73836153649961174234', 'medium', 1774699200, 1774699240, 45, 46, 45, 58, 0, 40, false, NULL, 1774699240, 58, 40, false, false, 1774699240, NULL, 10, 9, true),
	('f38411da813fbe2110af', 'f0f0d9590bab8917ff7e57d0', 'freecell', 'ms1000000', NULL, 1774699240, 1774699280, 1, 2, 1, 1, 50, 0, true, 'freecell;0 0 1 1;0 0 0 0;2D 9C KD JD 3H TC TS/6H 3D 5H 7S 4S/6S 7D 5D QD 3S 6D 9S/TH 7C QH 8D KC 8H 4H/JC QC JH 2H KH 2C/3C AC 6C AD 9D QS/4D 2S 9H 5C 7H 5S/TD 4C KS 8C 8S JS;- - - -|QS:C 9D:C 6C:C KH:6 QS:6 TS:5 9D:5 TC:C 4H:F 4S:C 7S:4 5H:F JD:6 TC:6 KD:C 9C:C 6H:F 5S:1 7H:F 5C:2 9H:6 9S:7 6D:4 QD:C 6D:F 7D:F 8H:F KC:1 8D:F 9D:F JS:3 TS:F JS:F 8C:6 KS:3 QH:1 QC:6', NULL, NULL, NULL, NULL, false, 1774699280, '5ad0ce069e388578e5d1', NULL, NULL, NULL),
	('8d7667959a407a451e24', 'f0f0d9590bab8917ff7e57d0', 'streets', '8', NULL, 1774699280, 1774699320, 3, 4, 3, 3, 48, 0, true, NULL, NULL, NULL, NULL, NULL, false, 1774699320, NULL, NULL, NULL, NULL),
	('0f4be2ee3e33a2922355', 'f0f0d9590bab8917ff7e57d0', 'castle', NULL, NULL, 1774699320, 1774699360, 1, 2, 1, 3, 0, 0, false, NULL, 1774699360, 3, 0, false, false, 1774699360, NULL, 0, NULL, NULL),
	('9059068f5336fb6943c7', '682b654df400cdc4da2f7def', 'castle', NULL, NULL, 1774699360, 1774699400, 1, 2, 1, 1, 2, 0, false, NULL, NULL, NULL, NULL, NULL, false, 1774699400, NULL, NULL, NULL, NULL),
	('1c67e4a8d0dbb1cb8968', '682b654df400cdc4da2f7def', 'freecell', '1', NULL, 1774699400, 1774699400, 4, 3, 1, 1, 52, 7, true, NULL, NULL, NULL, NULL, NULL, true, 1774699400, NULL, NULL, NULL, NULL);
INSERT INTO public.identity VALUES
	('63fff57f');
INSERT INTO public.logins VALUES
	('4096b7ab31179e05d5f84c7f6027a17453dc5b9c11a52954ea677908f2697c5c', 'f0f0d9590bab8917ff7e57d0', 1774699200),
	('e697b55110d6a5f226a87875eeb400eb39583efeec30c4e820b4e57364ef7548', '682b654df400cdc4da2f7def', 1774699360);
INSERT INTO public.mistakes VALUES
	('f0f0d9590bab8917ff7e57d0', '2e6793d9b2c7', 'streets;1 1 0 2;0 0 0 0;4C 8S 7D QH JH QC 6S 5D/5H 2D KS QS 9S 2C KH/3S 3C 8H 7H 9D 4H 8C/TD JC 9C 7C 5C 6C JD TH/KD 4D 9H TS/3D 5S TC 7S/KC 6H QD 8D 3H JS/AH 6D 4S 2H', '7S:3', 'TS:7', 1774699320, 1774699320, 0);
INSERT INTO public.players VALUES
	('f0f0d9590bab8917ff7e57d0', 'Zoë', 'zoë', '$argon2id$v=19$m=65536,t=3,p=4$1E6ojWu9/0kfK5fweddFAw$jcpiZIJtGRxNiYzexbz2PmJIVd2lqJXCRJmbEeaV4A0', '9ccaac5550718ebe23de185a88e2783b91d4d5011d50ba0d27f86ecbac88c763', '{"felt": "blue", "taps": {"freecell": "drag"}}', 1774699200, 1774699200, false),
	('682b654df400cdc4da2f7def', NULL, NULL, NULL, NULL, '{}', 1774699360, 1774699360, false);
INSERT INTO public.puzzle_attempts VALUES
	('f0f0d9590bab8917ff7e57d0', 'castle', '3c9a8802', 1, -147, 1774699440, 892.4935545145748, 250, 852.6981746041779, 324.5819626941451, false, NULL);
INSERT INTO public.puzzle_ratings VALUES
	('castle', '3c9a8802', 967.6852209424346, 240.9968050245167);
INSERT INTO public.scores VALUES
	('bisley-2026-W13', 'f0f0d9590bab8917ff7e57d0', -3, 1, 58, 40),
	('bisley-2026-03', 'f0f0d9590bab8917ff7e57d0', -3, 1, 58, 40);
INSERT INTO public.steps VALUES
	('2cd1f2005987802a1df7', 0, NULL, '', 'bisley;1 1 1 1;0 0 0 0;2S 6H 2H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH 2D/7H KS TD 9S', 0),
	('2cd1f2005987802a1df7', 1, '2D:F', '', 'bisley;1 2 1 1;0 0 0 0;2S 6H 2H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH/7H KS TD 9S', 1),
	('2cd1f2005987802a1df7', 2, '2H:F', '', 'bisley;1 2 2 1;0 0 0 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH/7H KS TD 9S', 2),
	('2cd1f2005987802a1df7', 3, 'KH:K', '', 'bisley;1 2 2 1;0 0 1 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC/7H KS TD 9S', 3),
	('2cd1f2005987802a1df7', 4, 'QH:K', '', 'bisley;1 2 2 1;0 0 2 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S/4C 8H 4D JH/5C QC/7H KS TD 9S', 4),
	('2cd1f2005987802a1df7', 5, 'JH:K', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD 9S', 5),
	('2cd1f2005987802a1df7', 6, '8C:3', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD 9S', 6),
	('2cd1f2005987802a1df7', 7, '9S:4', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD', 7),
	('2cd1f2005987802a1df7', 8, 'TD:8', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS', 8),
	('2cd1f2005987802a1df7', 9, 'KS:K', '', 'bisley;1 2 2 1;0 0 3 1;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H', 9),
	('2cd1f2005987802a1df7', 10, 'QS:K', '', 'bisley;1 2 2 1;0 0 3 2;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H', 10),
	('2cd1f2005987802a1df7', 11, '6H:13', '', 'bisley;1 2 2 1;0 0 3 2;2S/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H', 11),
	('2cd1f2005987802a1df7', 12, '5H:13', '', 'bisley;1 2 2 1;0 0 3 2;2S/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 12),
	('2cd1f2005987802a1df7', 13, '2S:F', '', 'bisley;1 2 2 2;0 0 3 2;/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 13),
	('2cd1f2005987802a1df7', 14, '3S:F', '', 'bisley;1 2 2 3;0 0 3 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 14),
	('2cd1f2005987802a1df7', 15, '5S:10', '', 'bisley;1 2 2 3;0 0 3 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH/5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 15),
	('2cd1f2005987802a1df7', 16, 'TH:K', '', 'bisley;1 2 2 3;0 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC/5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 16),
	('2cd1f2005987802a1df7', 17, 'KC:K', '', 'bisley;1 2 2 3;1 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 17),
	('2cd1f2005987802a1df7', 18, 'QC:K', '', 'bisley;1 2 2 3;2 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 18),
	('2cd1f2005987802a1df7', 19, 'JC:K', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 19),
	('2cd1f2005987802a1df7', 20, '9S:5', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 9S/TC 4S 3H 7S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 20),
	('2cd1f2005987802a1df7', 21, '7S:4', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC 4S 3H/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 21),
	('2cd1f2005987802a1df7', 22, '3H:F', '', 'bisley;1 2 3 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC 4S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 22),
	('2cd1f2005987802a1df7', 23, '4S:F', '', 'bisley;1 2 3 4;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 23),
	('2cd1f2005987802a1df7', 24, 'TC:K', '', 'bisley;1 2 3 4;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 24),
	('2cd1f2005987802a1df7', 25, '5S:F', '', 'bisley;1 2 3 5;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD 6S/4C 8H 4D/5C/7H 6H 5H', 25),
	('2cd1f2005987802a1df7', 26, '6S:F', '', 'bisley;1 2 3 6;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 26),
	('2cd1f2005987802a1df7', 27, '7S:F', '', 'bisley;1 2 3 7;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 27),
	('2cd1f2005987802a1df7', 28, '8S:F', '', 'bisley;1 2 3 8;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 28),
	('2cd1f2005987802a1df7', 29, '9S:F', '', 'bisley;1 2 3 9;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H TS//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 29),
	('2cd1f2005987802a1df7', 30, 'TS:F', '', 'bisley;1 2 3 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 30),
	('2cd1f2005987802a1df7', 31, '4H:F', '', 'bisley;1 2 4 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 31),
	('2cd1f2005987802a1df7', 32, '5H:F', '', 'bisley;1 2 5 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H', 32),
	('2cd1f2005987802a1df7', 33, '6H:F', '', 'bisley;1 2 6 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H', 33),
	('2cd1f2005987802a1df7', 34, '7H:F', '', 'bisley;1 2 7 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 34),
	('2cd1f2005987802a1df7', 35, '8C:4', '', 'bisley;1 2 7 10;4 0 4 2;/KD 6D/2C 9H 9C/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 35),
	('2cd1f2005987802a1df7', 36, '9C:K', '', 'bisley;1 2 7 10;5 0 4 2;/KD 6D/2C 9H/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 36),
	('2cd1f2005987802a1df7', 37, '9H:K', '', 'bisley;1 2 7 10;5 0 5 2;/KD 6D/2C/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 37),
	('2cd1f2005987802a1df7', 38, '2C:F', '', 'bisley;2 2 7 10;5 0 5 2;/KD 6D//7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 38),
	('2cd1f2005987802a1df7', 39, '3C:F', '', 'bisley;3 2 7 10;5 0 5 2;/KD 6D//7D 7C 8C/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 39),
	('2cd1f2005987802a1df7', 40, '8C:K', '', 'bisley;3 2 7 10;6 0 5 2;/KD 6D//7D 7C/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 40),
	('2cd1f2005987802a1df7', 41, '7C:K', '', 'bisley;3 2 7 10;7 0 5 2;/KD 6D//7D/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 41),
	('2cd1f2005987802a1df7', 42, '6C:K', '', 'bisley;3 2 7 10;8 0 5 2;/KD 6D//7D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 42),
	('2cd1f2005987802a1df7', 43, '5C:K', '', 'bisley;3 2 7 10;9 0 5 2;/KD 6D//7D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D//', 43),
	('2cd1f2005987802a1df7', 44, '6D:4', '', 'bisley;3 2 7 10;9 0 5 2;/KD//7D 6D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D//', 44),
	('2cd1f2005987802a1df7', 45, 'finish', 'KD:K QD:K JD:K TD:K 9D:K 8D:K JS:F 3D:F 4D:F 5D:F 6D:F 7D:F 8H:F 4C:F', 'bisley;4 7 8 11;9 6 5 2;////////////', 58),
	('f38411da813fbe2110af', 0, NULL, 'AH:F AS:F', 'freecell;0 0 1 1;0 0 0 0;2D 9C KD JD 3H TC TS/6H 3D 5H 7S 4S/6S 7D 5D QD 3S 6D 9S/TH 7C QH 8D KC 8H 4H/JC QC JH 2H KH 2C/3C AC 6C AD 9D QS/4D 2S 9H 5C 7H 5S/TD 4C KS 8C 8S JS;- - - -', 0),
	('f38411da813fbe2110af', 1, 'QS:C', '', 'freecell;0 0 1 1;0 0 0 0;2D 9C KD JD 3H TC TS/6H 3D 5H 7S 4S/6S 7D 5D QD 3S 6D 9S/TH 7C QH 8D KC 8H 4H/JC QC JH 2H KH 2C/3C AC 6C AD 9D/4D 2S 9H 5C 7H 5S/TD 4C KS 8C 8S JS;QS - - -', 1),
	('8d7667959a407a451e24', 0, NULL, 'AC:F AD:F', 'streets;1 1 0 0;0 0 0 0;4C 8S 7D QH JH QC 6S/5H 2D KS QS 9S 2C KH/3S 3C 8H 7H 9D 4H 8C/TD JC 9C 7C 5C 6C JD/KD 4D 9H TS 5D/3D 5S TC 7S AS TH/KC 6H QD 8D 3H JS/AH 6D 4S 2H 2S', 0),
	('8d7667959a407a451e24', 1, 'TH:4', 'AS:F 2S:F', 'streets;1 1 0 2;0 0 0 0;4C 8S 7D QH JH QC 6S/5H 2D KS QS 9S 2C KH/3S 3C 8H 7H 9D 4H 8C/TD JC 9C 7C 5C 6C JD TH/KD 4D 9H TS 5D/3D 5S TC 7S/KC 6H QD 8D 3H JS/AH 6D 4S 2H', 1),
	('8d7667959a407a451e24', 2, '5D:1', '', 'streets;1 1 0 2;0 0 0 0;4C 8S 7D QH JH QC 6S 5D/5H 2D KS QS 9S 2C KH/3S 3C 8H 7H 9D 4H 8C/TD JC 9C 7C 5C 6C JD TH/KD 4D 9H TS/3D 5S TC 7S/KC 6H QD 8D 3H JS/AH 6D 4S 2H', 2),
	('8d7667959a407a451e24', 3, '7S:3', '', 'streets;1 1 0 2;0 0 0 0;4C 8S 7D QH JH QC 6S 5D/5H 2D KS QS 9S 2C KH/3S 3C 8H 7H 9D 4H 8C 7S/TD JC 9C 7C 5C 6C JD TH/KD 4D 9H TS/3D 5S TC/KC 6H QD 8D 3H JS/AH 6D 4S 2H', 3),
	('0f4be2ee3e33a2922355', 0, NULL, '', 'castle;13 13 11 12;0 0 0 0;KH QH/KS//////', 0),
	('0f4be2ee3e33a2922355', 1, 'finish', 'QH:F KH:F KS:F', 'castle;13 13 13 13;0 0 0 0;///////', 3),
	('9059068f5336fb6943c7', 0, NULL, '', 'castle;13 13 11 12;0 0 0 0;KH QH/KS//////', 0),
	('9059068f5336fb6943c7', 1, 'QH:F', '', 'castle;13 13 12 12;0 0 0 0;KH/KS//////', 1),
	('1c67e4a8d0dbb1cb8968', 0, NULL, '', 'freecell;0 0 0 0;0 0 0 0;JD KD 2S 4C 3S 6D 6S/2D KC KS 5C TD 8S 9C/9H 9S 9D TS 4S 8D 2H/JC 5S QD QH TH QS 6H/5D AD JS 4H 8H 6C/7H QC AS AC 2C 3D/7C KH AH 4D JH 8C/5H 3H 3C 7S 7D TC;- - - -', 0),
	('1c67e4a8d0dbb1cb8968', 1, '3D:C', '', 'freecell;0 0 0 0;0 0 0 0;JD KD 2S 4C 3S 6D 6S/2D KC KS 5C TD 8S 9C/9H 9S 9D TS 4S 8D 2H/JC 5S QD QH TH QS 6H/5D AD JS 4H 8H 6C/7H QC AS AC 2C/7C KH AH 4D JH 8C/5H 3H 3C 7S 7D TC;3D - - -', 1),
	('1c67e4a8d0dbb1cb8968', 2, '2C:C', '', 'freecell;0 0 0 0;0 0 0 0;JD KD 2S 4C 3S 6D 6S/2D KC KS 5C TD 8S 9C/9H 9S 9D TS 4S 8D 2H/JC 5S QD QH TH QS 6H/5D AD JS 4H 8H 6C/7H QC AS AC/7C KH AH 4D JH 8C/5H 3H 3C 7S 7D TC;3D 2C - -', 2);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT pk_batches PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.blocked_names
    ADD CONSTRAINT pk_blocked_names PRIMARY KEY (letters);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT pk_contests PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (contest_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.identity
    ADD CONSTRAINT pk_identity PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT pk_mistakes PRIMARY KEY (player_id, id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT pk_puzzle_attempts PRIMARY KEY (player_id, variant, puzzle);
ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT pk_puzzle_ratings PRIMARY KEY (variant, puzzle);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT pk_scores PRIMARY KEY (scoreboard_id, player_id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT pk_steps PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT uq_entries_game_id UNIQUE (game_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_name_key UNIQUE (name_key);
CREATE INDEX ix_contests_event_id ON public.contests USING btree (event_id);
CREATE INDEX ix_entries_player_id ON public.entries USING btree (player_id);
CREATE INDEX ix_entries_ranking ON public.entries USING btree (contest_id, state, helped, moves, seconds, won_at, player_id);
CREATE INDEX ix_games_latest ON public.games USING btree (player_id, updated);
CREATE UNIQUE INDEX ix_games_replay_key ON public.games USING btree (replay_key);
CREATE INDEX ix_logins_player_id ON public.logins USING btree (player_id);
CREATE INDEX ix_scores_player_id ON public.scores USING btree (player_id);
CREATE INDEX ix_scores_ranking ON public.scores USING btree (scoreboard_id, minus_points, moves, seconds, player_id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT fk_batches_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_contest_id FOREIGN KEY (contest_id) REFERENCES public.contests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT fk_mistakes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT fk_puzzle_attempts_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT fk_scores_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT fk_steps_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
