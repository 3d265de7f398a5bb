CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.daily_boards (
    game text NOT NULL,
    day date NOT NULL,
    deal text NOT NULL,
    grade text NOT NULL
);
CREATE TABLE public.daily_results (
    game text NOT NULL,
    day date NOT NULL,
    player_id text NOT NULL,
    helped boolean NOT NULL,
    moves integer NOT NULL,
    seconds double precision NOT NULL,
    won_at double precision NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player_id text NOT NULL,
    game text NOT NULL,
    deal text,
    day date,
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
    won_helped boolean
);
CREATE TABLE public.identity (
    id text NOT NULL
);
CREATE TABLE public.logins (
    token_hash text NOT NULL,
    player_id text NOT NULL,
    renewed double precision NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    name_key text,
    password_hash text,
    recovery_hash text,
    settings json NOT NULL,
    created double precision NOT NULL,
    last_seen double precision NOT NULL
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
	('0001');
INSERT INTO public.daily_boards VALUES
	('bisley', '2026-03-28', '73836153649961174234', 'medium'),
	('bisley', '2026-03-29', '37625396912518550683', 'easy'),
	('castle', '2026-03-29', '39195627531211285748', 'hard');
INSERT INTO public.daily_results VALUES
	('bisley', '2026-03-28', '7e989e41c662e849a742b7d1', false, 58, 40, 1774699240),
	('bisley', '2026-03-29', '7e989e41c662e849a742b7d1', true, 53, 40, 1774785680);
INSERT INTO public.games VALUES
	('7542ed001dd428148e69', '7e989e41c662e849a742b7d1', 'bisley', '37625396912518550683', '2026-03-29', 'easy', 1774785640, 1774785680, 43, 44, 43, 53, 0, 40, true, 'bisley;1 1 1 1;0 0 0 0;4C QD 2D/6H QS KH/TC 9H TD/JS 3H 2H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C KD/7H 7C 7S 8D/QH JH 5C KC|2D:F KD:K QD:K 2H:F 3H:F 4H:F KH:K KC:K KS:K QS:K JS:K 5C:11 JH:7 QH:K JH:K TH:K QC:K 4S:7 JC:K 3D:F 3C:1 4D:F JD:K TD:K 5H:F 6H:F 9H:K 8H:K TC:K 9C:K 8C:K 2C:F 9D:K 8D:K 3C:F 4C:F 5C:F 6C:F 7D:K 2S:F TS:K 6S:12 5D:F 3S:F 4S:F 5S:F 6D:F 6S:F 7S:F 7C:F 7H:F 8S:F 9S:F', 1774785680, 53, 40, true),
	('2e1080087521bdd4d875', '7e989e41c662e849a742b7d1', 'castle', '39195627531211285748', '2026-03-29', 'hard', 1774785680, 1774785720, 1, 2, 1, 1, 48, 40, false, NULL, NULL, NULL, NULL, NULL),
	('f9b4de9709cbced3f34a', '7e989e41c662e849a742b7d1', 'bisley', '73836153649961174234', '2026-03-28', 'medium', 1774699200, 1774699240, 45, 46, 45, 58, 0, 40, false, NULL, 1774699240, 58, 40, false),
	('f55401f67d37ff24bca1', '7e989e41c662e849a742b7d1', 'castle', '2', NULL, NULL, 1774785720, 1774785760, 1, 2, 1, 1, 48, 40, true, 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH|TH:8 7D:3 9H:8 5S:5 3H:F 4H:F 5H:F 8H:2 7D:2 8D:8 3S:F 4S:F 5S:F 6S:F 6D:2 5D:2 3D:F TC:6 7S:F 8S:F QS:3 4C:2 TD:5 4D:F QD:7 4C:1 5D:F 6D:F 7D:F 8D:F 9H:6 8H:6 9D:F TD:F KH:5 QS:5 TS:2 7C:6 6C:6 6H:F 3C:F 4C:F TH:1 JH:7 7H:F 9S:F TS:F KS:4 QH:4 9C:1 5C:F 6C:F 7C:F 8C:F 8H:F 9C:F 9H:F TH:F TC:F JC:F JD:F JS:F JH:F QC:F QH:F QS:F QD:F KC:F KS:F KH:F KD:F', NULL, NULL, NULL, NULL),
	('af9a811b837d5e047ae4', '7e989e41c662e849a742b7d1', 'streets', '10000000000000000007', NULL, NULL, 1774785760, 1774785800, 3, 3, 1, 1, 52, 40, false, NULL, NULL, NULL, NULL, NULL),
	('a109baa7b99074cd1b81', '3c0eefc9d5d09ba827506501', 'castle', NULL, NULL, NULL, 1774785800, 1774785840, 1, 2, 1, 3, 0, 40, false, NULL, 1774785840, 3, 40, false),
	('763618563283f4c2dd41', '3c0eefc9d5d09ba827506501', 'bisley', '617', NULL, NULL, 1774785840, 1774785880, 1, 2, 1, 1, 48, 40, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.identity VALUES
	('33c5be4a');
INSERT INTO public.logins VALUES
	('39024d2b4487cdb7e00dcd1b0c08319184a7fd55634c1c0f638bef9aa75589c3', '7e989e41c662e849a742b7d1', 1774785640),
	('71c97175053c2b6b12277b559832ebc3af6737156c64a49ccbfc6fea9d9cfaa2', '3c0eefc9d5d09ba827506501', 1774785800);
INSERT INTO public.players VALUES
	('7e989e41c662e849a742b7d1', 'Zoë', 'zoë', '$argon2id$v=19$m=65536,t=3,p=4$ePz4/kzpC+AQQgKuMjrAeg$ral+x2qndiM0GUXJ3rrBHZgqagIL9FzPSThS+HKWTck', 'a171341187e6c067a91d825a13f03b113ad7adfd4decfb34926af41492123313', '{"theme": "dark", "taps": {"bisley": "drag"}}', 1774699200, 1774785640),
	('3c0eefc9d5d09ba827506501', NULL, NULL, NULL, NULL, '{}', 1774785800, 1774785800);
INSERT INTO public.steps VALUES
	('f9b4de9709cbced3f34a', 0, NULL, '', 'bisley;1 1 1 1;0 0 0 0;2S 6H 2H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH 2D/7H KS TD 9S', 0),
	('f9b4de9709cbced3f34a', 1, '2D:F', '', 'bisley;1 2 1 1;0 0 0 0;2S 6H 2H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH/7H KS TD 9S', 1),
	('f9b4de9709cbced3f34a', 2, '2H:F', '', 'bisley;1 2 2 1;0 0 0 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC KH/7H KS TD 9S', 2),
	('f9b4de9709cbced3f34a', 3, 'KH:K', '', 'bisley;1 2 2 1;0 0 1 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S QH/4C 8H 4D JH/5C QC/7H KS TD 9S', 3),
	('f9b4de9709cbced3f34a', 4, 'QH:K', '', 'bisley;1 2 2 1;0 0 2 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S/4C 8H 4D JH/5C QC/7H KS TD 9S', 4),
	('f9b4de9709cbced3f34a', 5, 'JH:K', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D 8C/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD 9S', 5),
	('f9b4de9709cbced3f34a', 6, '8C:3', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD 9S', 6),
	('f9b4de9709cbced3f34a', 7, '9S:4', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS TD', 7),
	('f9b4de9709cbced3f34a', 8, 'TD:8', '', 'bisley;1 2 2 1;0 0 3 0;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H KS', 8),
	('f9b4de9709cbced3f34a', 9, 'KS:K', '', 'bisley;1 2 2 1;0 0 3 1;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S QS/5D JD 6S/4C 8H 4D/5C QC/7H', 9),
	('f9b4de9709cbced3f34a', 10, 'QS:K', '', 'bisley;1 2 2 1;0 0 3 2;2S 6H/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H', 10),
	('f9b4de9709cbced3f34a', 11, '6H:13', '', 'bisley;1 2 2 1;0 0 3 2;2S/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS 5H/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H', 11),
	('f9b4de9709cbced3f34a', 12, '5H:13', '', 'bisley;1 2 2 1;0 0 3 2;2S/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 12),
	('f9b4de9709cbced3f34a', 13, '2S:F', '', 'bisley;1 2 2 2;0 0 3 2;/KD 6D 3S/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 13),
	('f9b4de9709cbced3f34a', 14, '3S:F', '', 'bisley;1 2 2 3;0 0 3 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH 5S/5D JD 6S/4C 8H 4D/5C QC/7H 6H 5H', 14),
	('f9b4de9709cbced3f34a', 15, '5S:10', '', 'bisley;1 2 2 3;0 0 3 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC TH/5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 15),
	('f9b4de9709cbced3f34a', 16, 'TH:K', '', 'bisley;1 2 2 3;0 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD/KC/5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 16),
	('f9b4de9709cbced3f34a', 17, 'KC:K', '', 'bisley;1 2 2 3;1 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C QC/7H 6H 5H', 17),
	('f9b4de9709cbced3f34a', 18, 'QC:K', '', 'bisley;1 2 2 3;2 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C JC/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 18),
	('f9b4de9709cbced3f34a', 19, 'JC:K', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 9S/QD 4H TS/TC 4S 3H 7S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 19),
	('f9b4de9709cbced3f34a', 20, '9S:5', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 9S/TC 4S 3H 7S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 20),
	('f9b4de9709cbced3f34a', 21, '7S:4', '', 'bisley;1 2 2 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC 4S 3H/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 21),
	('f9b4de9709cbced3f34a', 22, '3H:F', '', 'bisley;1 2 3 3;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC 4S/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 22),
	('f9b4de9709cbced3f34a', 23, '4S:F', '', 'bisley;1 2 3 4;3 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S/TC/8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 23),
	('f9b4de9709cbced3f34a', 24, 'TC:K', '', 'bisley;1 2 3 4;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD 6S 5S/4C 8H 4D/5C/7H 6H 5H', 24),
	('f9b4de9709cbced3f34a', 25, '5S:F', '', 'bisley;1 2 3 5;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD 6S/4C 8H 4D/5C/7H 6H 5H', 25),
	('f9b4de9709cbced3f34a', 26, '6S:F', '', 'bisley;1 2 3 6;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S 7S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 26),
	('f9b4de9709cbced3f34a', 27, '7S:F', '', 'bisley;1 2 3 7;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C 8S/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 27),
	('f9b4de9709cbced3f34a', 28, '8S:F', '', 'bisley;1 2 3 8;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H TS 9S//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 28),
	('f9b4de9709cbced3f34a', 29, '9S:F', '', 'bisley;1 2 3 9;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H TS//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 29),
	('f9b4de9709cbced3f34a', 30, 'TS:F', '', 'bisley;1 2 3 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD 4H//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 30),
	('f9b4de9709cbced3f34a', 31, '4H:F', '', 'bisley;1 2 4 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H 5H', 31),
	('f9b4de9709cbced3f34a', 32, '5H:F', '', 'bisley;1 2 5 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H 6H', 32),
	('f9b4de9709cbced3f34a', 33, '6H:F', '', 'bisley;1 2 6 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/7H', 33),
	('f9b4de9709cbced3f34a', 34, '7H:F', '', 'bisley;1 2 7 10;4 0 4 2;/KD 6D/2C 9H 9C 8C/7D 7C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 34),
	('f9b4de9709cbced3f34a', 35, '8C:4', '', 'bisley;1 2 7 10;4 0 4 2;/KD 6D/2C 9H 9C/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 35),
	('f9b4de9709cbced3f34a', 36, '9C:K', '', 'bisley;1 2 7 10;5 0 4 2;/KD 6D/2C 9H/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 36),
	('f9b4de9709cbced3f34a', 37, '9H:K', '', 'bisley;1 2 7 10;5 0 5 2;/KD 6D/2C/7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 37),
	('f9b4de9709cbced3f34a', 38, '2C:F', '', 'bisley;2 2 7 10;5 0 5 2;/KD 6D//7D 7C 8C/QD//8D 6C 3C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 38),
	('f9b4de9709cbced3f34a', 39, '3C:F', '', 'bisley;3 2 7 10;5 0 5 2;/KD 6D//7D 7C 8C/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 39),
	('f9b4de9709cbced3f34a', 40, '8C:K', '', 'bisley;3 2 7 10;6 0 5 2;/KD 6D//7D 7C/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 40),
	('f9b4de9709cbced3f34a', 41, '7C:K', '', 'bisley;3 2 7 10;7 0 5 2;/KD 6D//7D/QD//8D 6C/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 41),
	('f9b4de9709cbced3f34a', 42, '6C:K', '', 'bisley;3 2 7 10;8 0 5 2;/KD 6D//7D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D/5C/', 42),
	('f9b4de9709cbced3f34a', 43, '5C:K', '', 'bisley;3 2 7 10;9 0 5 2;/KD 6D//7D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D//', 43),
	('f9b4de9709cbced3f34a', 44, '6D:4', '', 'bisley;3 2 7 10;9 0 5 2;/KD//7D 6D/QD//8D/3D JS 9D TD//5D JD/4C 8H 4D//', 44),
	('f9b4de9709cbced3f34a', 45, 'finish', 'KD:K QD:K JD:K TD:K 9D:K 8D:K JS:F 3D:F 4D:F 5D:F 6D:F 7D:F 8H:F 4C:F', 'bisley;4 7 8 11;9 6 5 2;////////////', 58),
	('7542ed001dd428148e69', 0, NULL, '', 'bisley;1 1 1 1;0 0 0 0;4C QD 2D/6H QS KH/TC 9H TD/JS 3H 2H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C KD/7H 7C 7S 8D/QH JH 5C KC', 0),
	('7542ed001dd428148e69', 1, '2D:F', '', 'bisley;1 2 1 1;0 0 0 0;4C QD/6H QS KH/TC 9H TD/JS 3H 2H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C KD/7H 7C 7S 8D/QH JH 5C KC', 1),
	('7542ed001dd428148e69', 2, 'KD:K', '', 'bisley;1 2 1 1;0 1 0 0;4C QD/6H QS KH/TC 9H TD/JS 3H 2H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 2),
	('7542ed001dd428148e69', 3, 'QD:K', '', 'bisley;1 2 1 1;0 2 0 0;4C/6H QS KH/TC 9H TD/JS 3H 2H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 3),
	('7542ed001dd428148e69', 4, '2H:F', '', 'bisley;1 2 2 1;0 2 0 0;4C/6H QS KH/TC 9H TD/JS 3H/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 4),
	('7542ed001dd428148e69', 5, '3H:F', '', 'bisley;1 2 3 1;0 2 0 0;4C/6H QS KH/TC 9H TD/JS/3D JC 4S KS/TS 2S 9C 4H/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 5),
	('7542ed001dd428148e69', 6, '4H:F', '', 'bisley;1 2 4 1;0 2 0 0;4C/6H QS KH/TC 9H TD/JS/3D JC 4S KS/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 6),
	('7542ed001dd428148e69', 7, 'KH:K', '', 'bisley;1 2 4 1;0 2 1 0;4C/6H QS/TC 9H TD/JS/3D JC 4S KS/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C KC', 7),
	('7542ed001dd428148e69', 8, 'KC:K', '', 'bisley;1 2 4 1;1 2 1 0;4C/6H QS/TC 9H TD/JS/3D JC 4S KS/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C', 8),
	('7542ed001dd428148e69', 9, 'KS:K', '', 'bisley;1 2 4 1;1 2 1 1;4C/6H QS/TC 9H TD/JS/3D JC 4S/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C', 9),
	('7542ed001dd428148e69', 10, 'QS:K', '', 'bisley;1 2 4 1;1 2 1 2;4C/6H/TC 9H TD/JS/3D JC 4S/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C', 10),
	('7542ed001dd428148e69', 11, 'JS:K', '', 'bisley;1 2 4 1;1 2 1 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C/7H 7C 7S 8D/QH JH 5C', 11),
	('7542ed001dd428148e69', 12, '5C:11', '', 'bisley;1 2 4 1;1 2 1 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/QH JH', 12),
	('7542ed001dd428148e69', 13, 'JH:7', '', 'bisley;1 2 4 1;1 2 1 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC TH JH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/QH', 13),
	('7542ed001dd428148e69', 14, 'QH:K', '', 'bisley;1 2 4 1;1 2 2 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC TH JH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 14),
	('7542ed001dd428148e69', 15, 'JH:K', '', 'bisley;1 2 4 1;1 2 3 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC TH/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 15),
	('7542ed001dd428148e69', 16, 'TH:K', '', 'bisley;1 2 4 1;1 2 4 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S QC/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 16),
	('7542ed001dd428148e69', 17, 'QC:K', '', 'bisley;1 2 4 1;2 2 4 3;4C/6H/TC 9H TD//3D JC 4S/TS 2S 9C/9S 5S/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 17),
	('7542ed001dd428148e69', 18, '4S:7', '', 'bisley;1 2 4 1;2 2 4 3;4C/6H/TC 9H TD//3D JC/TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 18),
	('7542ed001dd428148e69', 19, 'JC:K', '', 'bisley;1 2 4 1;3 2 4 3;4C/6H/TC 9H TD//3D/TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 19),
	('7542ed001dd428148e69', 20, '3D:F', '', 'bisley;1 3 4 1;3 2 4 3;4C/6H/TC 9H TD///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H JD 4D 3C/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 20),
	('7542ed001dd428148e69', 21, '3C:1', '', 'bisley;1 3 4 1;3 2 4 3;4C 3C/6H/TC 9H TD///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H JD 4D/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 21),
	('7542ed001dd428148e69', 22, '4D:F', '', 'bisley;1 4 4 1;3 2 4 3;4C 3C/6H/TC 9H TD///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H JD/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 22),
	('7542ed001dd428148e69', 23, 'JD:K', '', 'bisley;1 4 4 1;3 3 4 3;4C 3C/6H/TC 9H TD///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 23),
	('7542ed001dd428148e69', 24, 'TD:K', '', 'bisley;1 4 4 1;3 4 4 3;4C 3C/6H/TC 9H///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S/5H/9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 24),
	('7542ed001dd428148e69', 25, '5H:F', '', 'bisley;1 4 5 1;3 4 4 3;4C 3C/6H/TC 9H///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 25),
	('7542ed001dd428148e69', 26, '6H:F', '', 'bisley;1 4 6 1;3 4 4 3;4C 3C//TC 9H///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 26),
	('7542ed001dd428148e69', 27, '9H:K', '', 'bisley;1 4 6 1;3 4 5 3;4C 3C//TC///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C 8H/8S 7D 6C 5C/7H 7C 7S 8D/', 27),
	('7542ed001dd428148e69', 28, '8H:K', '', 'bisley;1 4 6 1;3 4 6 3;4C 3C//TC///TS 2S 9C/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C/8S 7D 6C 5C/7H 7C 7S 8D/', 28),
	('7542ed001dd428148e69', 29, 'TC:K', '', 'bisley;1 4 6 1;4 4 6 3;4C 3C/////TS 2S 9C/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C/8S 7D 6C 5C/7H 7C 7S 8D/', 29),
	('7542ed001dd428148e69', 30, '9C:K', '', 'bisley;1 4 6 1;5 4 6 3;4C 3C/////TS 2S/9S 5S 4S/6D 3S 5D 6S//9D 2C 8C/8S 7D 6C 5C/7H 7C 7S 8D/', 30),
	('7542ed001dd428148e69', 31, '8C:K', '', 'bisley;1 4 6 1;6 4 6 3;4C 3C/////TS 2S/9S 5S 4S/6D 3S 5D 6S//9D 2C/8S 7D 6C 5C/7H 7C 7S 8D/', 31),
	('7542ed001dd428148e69', 32, '2C:F', '', 'bisley;2 4 6 1;6 4 6 3;4C 3C/////TS 2S/9S 5S 4S/6D 3S 5D 6S//9D/8S 7D 6C 5C/7H 7C 7S 8D/', 32),
	('7542ed001dd428148e69', 33, '9D:K', '', 'bisley;2 4 6 1;6 5 6 3;4C 3C/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D 6C 5C/7H 7C 7S 8D/', 33),
	('7542ed001dd428148e69', 34, '8D:K', '', 'bisley;2 4 6 1;6 6 6 3;4C 3C/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D 6C 5C/7H 7C 7S/', 34),
	('7542ed001dd428148e69', 35, '3C:F', '', 'bisley;3 4 6 1;6 6 6 3;4C/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D 6C 5C/7H 7C 7S/', 35),
	('7542ed001dd428148e69', 36, '4C:F', '', 'bisley;4 4 6 1;6 6 6 3;/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D 6C 5C/7H 7C 7S/', 36),
	('7542ed001dd428148e69', 37, '5C:F', '', 'bisley;5 4 6 1;6 6 6 3;/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D 6C/7H 7C 7S/', 37),
	('7542ed001dd428148e69', 38, '6C:F', '', 'bisley;6 4 6 1;6 6 6 3;/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S 7D/7H 7C 7S/', 38),
	('7542ed001dd428148e69', 39, '7D:K', '', 'bisley;6 4 6 1;6 7 6 3;/////TS 2S/9S 5S 4S/6D 3S 5D 6S///8S/7H 7C 7S/', 39),
	('7542ed001dd428148e69', 40, '2S:F', '', 'bisley;6 4 6 2;6 7 6 3;/////TS/9S 5S 4S/6D 3S 5D 6S///8S/7H 7C 7S/', 40),
	('7542ed001dd428148e69', 41, 'TS:K', '', 'bisley;6 4 6 2;6 7 6 4;//////9S 5S 4S/6D 3S 5D 6S///8S/7H 7C 7S/', 41),
	('7542ed001dd428148e69', 42, '6S:12', '', 'bisley;6 4 6 2;6 7 6 4;//////9S 5S 4S/6D 3S 5D///8S/7H 7C 7S 6S/', 42),
	('7542ed001dd428148e69', 43, 'finish', '5D:F 3S:F 4S:F 5S:F 6D:F 6S:F 7S:F 7C:F 7H:F 8S:F 9S:F', 'bisley;7 6 7 9;6 7 6 4;////////////', 53),
	('2e1080087521bdd4d875', 0, NULL, '', 'castle;1 1 1 1;0 0 0 0;2C 8D 4C JD 6D 6S/2H 9D QC 5C JS 4D/3C 9S 7C 8H QD 5H/JH 8C 3H 8S 7S QH/9C 7H 3D 4S TD 7D/KH TH 2S KD 6C KC/TS 5S 9H 3S 4H JC/2D 5D KS TC 6H QS', 0),
	('2e1080087521bdd4d875', 1, '6S:5', '', 'castle;1 1 1 1;0 0 0 0;2C 8D 4C JD 6D/2H 9D QC 5C JS 4D/3C 9S 7C 8H QD 5H/JH 8C 3H 8S 7S QH/9C 7H 3D 4S TD 7D 6S/KH TH 2S KD 6C KC/TS 5S 9H 3S 4H JC/2D 5D KS TC 6H QS', 1),
	('f55401f67d37ff24bca1', 0, NULL, '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH', 0),
	('f55401f67d37ff24bca1', 1, 'TH:8', '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H/5C 9C QH 9S 7H JH TH', 1),
	('af9a811b837d5e047ae4', 0, NULL, '', 'streets;0 0 0 0;0 0 0 0;AD 4S 6C 3D 8H AH 3S/4C 7H 9H 6D KS 7C 2C/5D KC JC AC QS 8S QH/2D QD JS 9D 5H 2S TC/3H 3C 5S KH 6H 8C/9C 4D TD 6S 8D QC/JD JH 7D 9S 5C KD/TS 4H AS 2H TH 7S', 0),
	('af9a811b837d5e047ae4', 1, '2C:1', '', 'streets;0 0 0 0;0 0 0 0;AD 4S 6C 3D 8H AH 3S 2C/4C 7H 9H 6D KS 7C/5D KC JC AC QS 8S QH/2D QD JS 9D 5H 2S TC/3H 3C 5S KH 6H 8C/9C 4D TD 6S 8D QC/JD JH 7D 9S 5C KD/TS 4H AS 2H TH 7S', 1),
	('af9a811b837d5e047ae4', 2, '7C:5', '', 'streets;0 0 0 0;0 0 0 0;AD 4S 6C 3D 8H AH 3S 2C/4C 7H 9H 6D KS/5D KC JC AC QS 8S QH/2D QD JS 9D 5H 2S TC/3H 3C 5S KH 6H 8C 7C/9C 4D TD 6S 8D QC/JD JH 7D 9S 5C KD/TS 4H AS 2H TH 7S', 2),
	('a109baa7b99074cd1b81', 0, NULL, '', 'castle;13 13 11 12;0 0 0 0;KH QH/KS//////', 0),
	('a109baa7b99074cd1b81', 1, 'finish', 'QH:F KH:F KS:F', 'castle;13 13 13 13;0 0 0 0;///////', 3),
	('763618563283f4c2dd41', 0, NULL, '', 'bisley;1 1 1 1;0 0 0 0;7D QC 4D/5C 3H JS/3S 9D 4C/5S 6S QS/8C 8D 9C 5D/2D 3D 9H JC/TD TC 7C 6C/7S KD 6H JH/QD 5H 2C QH/6D 9S 2S JD/8H 3C 4S KS/KH 8S TS KC/TH 7H 2H 4H', 0),
	('763618563283f4c2dd41', 1, '4D:5', '', 'bisley;1 1 1 1;0 0 0 0;7D QC/5C 3H JS/3S 9D 4C/5S 6S QS/8C 8D 9C 5D 4D/2D 3D 9H JC/TD TC 7C 6C/7S KD 6H JH/QD 5H 2C QH/6D 9S 2S JD/8H 3C 4S KS/KH 8S TS KC/TH 7H 2H 4H', 1);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.daily_boards
    ADD CONSTRAINT pk_daily_boards PRIMARY KEY (game, day);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (game, day, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.identity
    ADD CONSTRAINT pk_identity PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT pk_steps PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_name_key UNIQUE (name_key);
CREATE INDEX ix_daily_results_player_id ON public.daily_results USING btree (player_id);
CREATE INDEX ix_games_latest ON public.games USING btree (player_id, updated);
CREATE INDEX ix_logins_player_id ON public.logins USING btree (player_id);
CREATE UNIQUE INDEX uq_games_daily ON public.games USING btree (player_id, game, day);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT fk_daily_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT fk_steps_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
