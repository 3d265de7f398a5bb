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
    won_par_proved boolean,
    copy_of text,
    winning_line text,
    played_on boolean DEFAULT false NOT NULL
);
CREATE TABLE public.helped_boards (
    player_id text NOT NULL,
    layout text NOT NULL,
    deal text,
    since double precision NOT NULL
);
CREATE TABLE public.identity (
    id text NOT NULL,
    daily_secret text,
    device_key text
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
INSERT INTO public.alembic_version VALUES ('0008');
INSERT INTO public.batches VALUES ('659068fd0ece581d7070', 39, '["2S:F", "3S:F", "KC:K", "8C:8", "9C:8", "KS:K", "2D:F", "3D:F", "QH:12", "2C:F", "QS:K", "3C:F", "JD:10", "QC:K", "2H:F", "3H:F", "6H:9", "7S:4", "8S:4", "KH:K", "QH:K", "JH:K", "4S:F", "JC:K", "TH:K", "5S:F", "JS:K", "TS:K", "9S:K", "8S:K", "7S:K", "6S:F", "9H:K", "8H:K", "4C:F", "5C:F", "4D:F", "KD:K", "JD:13"]');
INSERT INTO public.batches VALUES ('659068fd0ece581d7070', 40, '["finish"]');
INSERT INTO public.batches VALUES ('c389ef825aa8481cd2af', 58, '["TH:8", "7D:3", "9H:8", "5S:5", "3H:F", "4H:F", "5H:F", "4S:5", "6D:3", "8H:8", "5D:3", "3D:F", "TC:6", "9D:6", "7S:8", "TD:2", "4D:F", "5D:F", "6D:F", "7D:F", "8D:F", "9D:F", "TD:F", "3S:F", "4S:F", "5S:F", "6S:F", "7S:F", "8S:F", "JC:5", "JD:F", "QD:F", "KD:F", "JC:2", "KH:1", "QS:1", "TS:2", "7C:7", "6C:7", "6H:F", "3C:F", "4C:F", "8H:4", "9H:2", "TH:5", "JH:1", "7H:F", "8H:F", "9H:F", "TH:F", "JH:F", "9S:F", "QH:F", "9C:2", "5C:F", "6C:F", "7C:F", "KS:4"]');
INSERT INTO public.batches VALUES ('c389ef825aa8481cd2af', 59, '["finish"]');
INSERT INTO public.batches VALUES ('c389ef825aa8481cd2af', 60, '["goto 0"]');
INSERT INTO public.batches VALUES ('c389ef825aa8481cd2af', 61, '["7D:3"]');
INSERT INTO public.batches VALUES ('8fd22397c60f439d4884', 1, '["9S:C"]');
INSERT INTO public.batches VALUES ('8fd22397c60f439d4884', 2, '["2H:C"]');
INSERT INTO public.batches VALUES ('8fd22397c60f439d4884', 3, '["undo"]');
INSERT INTO public.batches VALUES ('0fbd37c5b64c8fdb9da5', 1, '["6D:7"]');
INSERT INTO public.batches VALUES ('0fbd37c5b64c8fdb9da5', 2, '["8C:6"]');
INSERT INTO public.batches VALUES ('0fbd37c5b64c8fdb9da5', 3, '["undo"]');
INSERT INTO public.batches VALUES ('7b1fec47e03f3a5fb340', 1, '["JC:4"]');
INSERT INTO public.batches VALUES ('7b1fec47e03f3a5fb340', 2, '["TD:4"]');
INSERT INTO public.batches VALUES ('7b1fec47e03f3a5fb340', 3, '["undo"]');
INSERT INTO public.batches VALUES ('fd2775fbda736f4c36ed', 1, '["KS:F"]');
INSERT INTO public.batches VALUES ('fd2775fbda736f4c36ed', 2, '["QD:F"]');
INSERT INTO public.batches VALUES ('fd2775fbda736f4c36ed', 3, '["undo"]');
INSERT INTO public.batches VALUES ('a4164676f003b99779a6', 1, '["6H:C"]');
INSERT INTO public.batches VALUES ('a4164676f003b99779a6', 2, '["KS:C"]');
INSERT INTO public.batches VALUES ('a4164676f003b99779a6', 3, '["undo"]');
INSERT INTO public.batches VALUES ('bda7a9739d89c113b293', 1, '["6S:2"]');
INSERT INTO public.batches VALUES ('e02e0e5a869a6e339562', 1, '["5S:C"]');
INSERT INTO public.batches VALUES ('e2cff76979e6fb6f02ba', 1, '["TH:5"]');
INSERT INTO public.batches VALUES ('e0ae930ef4a3ddd9eb09', 1, '["7D:3"]');
INSERT INTO public.contests VALUES ('bisley-2026-03-28', 'daily', 1774656000, 1774742400, '2026-03-28', NULL, NULL, 'bisley', '282121948113697267', 'hard', NULL);
INSERT INTO public.contests VALUES ('792613f6407c7d9b32c5', 'challenge', 1774699290, NULL, NULL, NULL, NULL, 'castle', '2', NULL, NULL);
INSERT INTO public.contests VALUES ('1e988a2f-01', 'event', 1774699590, 1774703190, NULL, '1e988a2f', 'Cup', 'fan', '1', NULL, NULL);
INSERT INTO public.contests VALUES ('1e988a2f-02', 'event', 1774699590, 1774703190, NULL, '1e988a2f', 'Cup', 'fan', '2', NULL, NULL);
INSERT INTO public.entries VALUES ('bisley-2026-03-28', 'c2c29470c4aaae80f0716596', '659068fd0ece581d7070', NULL, 1774699200, 'won', false, 56, 90, 1774699290);
INSERT INTO public.entries VALUES ('792613f6407c7d9b32c5', 'c2c29470c4aaae80f0716596', 'c389ef825aa8481cd2af', NULL, 1774699290, 'won', false, 69, 0, 1774699290);
INSERT INTO public.entries VALUES ('1e988a2f-01', 'c2c29470c4aaae80f0716596', 'e2cff76979e6fb6f02ba', NULL, 1774699590, 'playing', NULL, NULL, NULL, NULL);
INSERT INTO public.entries VALUES ('792613f6407c7d9b32c5', 'd6d6a1ab838a03c0760ebab2', 'e0ae930ef4a3ddd9eb09', 'Émile', 1774699590, 'playing', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('659068fd0ece581d7070', 'c2c29470c4aaae80f0716596', 'bisley', '282121948113697267', 'hard', 1774699200, 1774699290, 40, 41, 40, 56, 0, 90, false, NULL, 1774699290, 56, 90, false, false, 1774699290, NULL, 8, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('e2cff76979e6fb6f02ba', 'c2c29470c4aaae80f0716596', 'fan', '1', NULL, 1774699590, 1774699590, 1, 2, 1, 1, 52, 0, false, NULL, NULL, NULL, NULL, NULL, false, 1774699590, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('c389ef825aa8481cd2af', 'c2c29470c4aaae80f0716596', 'castle', '2', NULL, 1774699290, 1774699290, 61, 2, 1, 1, 48, 0, false, NULL, 1774699290, 69, 0, false, true, 1774699290, '8a35702053bfb04ad1fb', 25, NULL, NULL, NULL, 'TH:8,7D:3,9H:8,5S:5,3H:F,4H:F,5H:F,4S:5,6D:3,8H:8,5D:3,3D:F,TC:6,9D:6,7S:8,TD:2,4D:F,5D:F,6D:F,7D:F,8D:F,9D:F,TD:F,3S:F,4S:F,5S:F,6S:F,7S:F,8S:F,JC:5,JD:F,QD:F,KD:F,JC:2,KH:1,QS:1,TS:2,7C:7,6C:7,6H:F,3C:F,4C:F,8H:4,9H:2,TH:5,JH:1,7H:F,8H:F,9H:F,TH:F,JH:F,9S:F,QH:F,9C:2,5C:F,6C:F,7C:F,KS:4,finish', true);
INSERT INTO public.games VALUES ('e0ae930ef4a3ddd9eb09', 'd6d6a1ab838a03c0760ebab2', 'castle', '2', NULL, 1774699590, 1774699590, 1, 2, 1, 1, 48, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699590, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('8fd22397c60f439d4884', 'c2c29470c4aaae80f0716596', 'freecell', '5', NULL, 1774699350, 1774699350, 3, 3, 1, 1, 51, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699350, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('0fbd37c5b64c8fdb9da5', 'c2c29470c4aaae80f0716596', 'castle:cells=1', '5', NULL, 1774699410, 1774699410, 3, 3, 1, 1, 48, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699410, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('7b1fec47e03f3a5fb340', 'c2c29470c4aaae80f0716596', 'flower-garden', '5', NULL, 1774699470, 1774699470, 3, 3, 1, 1, 50, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699470, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('fd2775fbda736f4c36ed', 'c2c29470c4aaae80f0716596', 'black-hole', '5', NULL, 1774699530, 1774699530, 3, 3, 1, 1, 50, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699530, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('a4164676f003b99779a6', 'c2c29470c4aaae80f0716596', 'penguin', '5', NULL, 1774699590, 1774699590, 3, 3, 1, 1, 49, 0, false, NULL, NULL, NULL, NULL, NULL, true, 1774699590, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('bda7a9739d89c113b293', 'c2c29470c4aaae80f0716596', 'castle', '6', NULL, 1774699590, 1774699590, 1, 2, 1, 1, 48, 0, true, NULL, NULL, NULL, NULL, NULL, true, 1774699590, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('e02e0e5a869a6e339562', 'c2c29470c4aaae80f0716596', 'castle:cells=1', '2', NULL, 1774699590, 1774699590, 1, 2, 1, 1, 47, 0, true, 'castle:cells=1;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH;-|5S:C TH:8 3H:F 4H:F 5H:F 8D:2 7D:2 3S:F 4S:F 5S:F 6D:2 KH:C TS:6 9H:6 6S:F 8H:6 7C:6 6C:6 6H:F 3C:F 5D:2 3D:F TC:4 7S:F 8S:F QS:7 4C:F TD:5 4D:F 5D:F 6D:F 7D:F 8D:F 9D:F TD:F TH:2 JH:1 7H:F 9S:F QH:3 9C:5 5C:F 6C:F 7C:F 8H:F 9H:F TH:F JH:F QH:F KH:F TS:F KS:6 8C:F 9C:F TC:F JC:F JD:F JS:F QD:F QC:F QS:F KC:F KS:F KD:F', NULL, NULL, NULL, NULL, true, 1774699590, NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.helped_boards VALUES ('c2c29470c4aaae80f0716596', '2C QC QS 8S 2D 9C/2H JC QD KH 5D 6S/2S TS 9D 5H 7H JH/5C 9H 8H JD 3D KC/5S 3H 8D KD 8C 9S/6H 7C TC 4H TD 6D/JS QH KS 7S 4D 7D/TH 3C 4S 3S 4C 6C', '6', 1774699590);
INSERT INTO public.helped_boards VALUES ('c2c29470c4aaae80f0716596', '2C 6D 4S 4H 2H 5S/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/5C 9C QH 9S 7H JH/KC JS 8C KS 3S 8D/KD 2D 5D 8H 3H TH/QC JD JC 9D 2S 5H/QD 4D TD 7S TC 3D', '2', 1774699590);
INSERT INTO public.identity VALUES ('db38d5f9', 'b9bc39933ef4c4f55e837c45fbeb091146764bf97973a0420410061de2347577', 'f45fb8d2cb0c0668860ea80695e95c7ec50e080206c294110fe0e6648dfe6d60');
INSERT INTO public.logins VALUES ('e2f53a3a7823dfe80bfcbd3e8ffb4dc678fb6a6ae91e7da23c1fe36e9c8f420d', 'c2c29470c4aaae80f0716596', 1774699200);
INSERT INTO public.logins VALUES ('33921c073f9cd662c9086aceca833c7d65ce02918cd03f075dbcadca9b4d533e', 'd6d6a1ab838a03c0760ebab2', 1774699590);
INSERT INTO public.mistakes VALUES ('c2c29470c4aaae80f0716596', '8e0b3ea72b91', 'castle;1 1 1 1;0 0 0 0;2H JC QD KH 5D 6S/JS QH KS 7S 4D 7D/5S 3H 8D KD 8C 9S/5C 9H 8H JD 3D KC/6H 7C TC 4H TD 6D/2C QC QS 8S 2D 9C/TH 3C 4S 3S 4C 6C/2S TS 9D 5H 7H JH', '6S:2', '6D:2', 1774699590, 1774699590, 0);
INSERT INTO public.players VALUES ('c2c29470c4aaae80f0716596', 'Zoë', 'zoë', '$argon2id$v=19$m=65536,t=3,p=4$hSIboSyY+CwX0YnU22nf7w$Y7WzgAyhetRQsDt57wYhVgkCJqzhMct5Qqe0WsadL1U', 'c716a1fc8d1a909b0acb6ee407836dfb69f51b784113df1c4f20b2e946eb5a6c', '{"theme": "dark", "own_games": {"castle:cells=1": "Zo\u00eb''s keep"}}', 1774699200, 1774699200, false);
INSERT INTO public.players VALUES ('d6d6a1ab838a03c0760ebab2', NULL, NULL, NULL, NULL, '{}', 1774699590, 1774699590, false);
INSERT INTO public.puzzle_attempts VALUES ('c2c29470c4aaae80f0716596', 'castle', '040220df', 1, -147, 1774699590, 892.4935545145748, 250, 852.6981746041779, 324.5819626941451, false, NULL);
INSERT INTO public.puzzle_ratings VALUES ('castle', '040220df', 967.6852209424346, 240.9968050245167);
INSERT INTO public.scores VALUES ('bisley-2026-W13', 'c2c29470c4aaae80f0716596', -3, 1, 56, 90);
INSERT INTO public.scores VALUES ('bisley-2026-03', 'c2c29470c4aaae80f0716596', -3, 1, 56, 90);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 0, NULL, '', 'bisley;1 1 1 1;0 0 0 0;KD 8H 3S/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D 8C/4C 9H JS 5S/TC 8D 5C KC/7D 7H 7C 2S/6C 4H 5D 5H/QD 3C KS 9C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 0);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 1, '2S:F', '', 'bisley;1 1 1 2;0 0 0 0;KD 8H 3S/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D 8C/4C 9H JS 5S/TC 8D 5C KC/7D 7H 7C/6C 4H 5D 5H/QD 3C KS 9C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 1);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 2, '3S:F', '', 'bisley;1 1 1 3;0 0 0 0;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D 8C/4C 9H JS 5S/TC 8D 5C KC/7D 7H 7C/6C 4H 5D 5H/QD 3C KS 9C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 2);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 3, 'KC:K', '', 'bisley;1 1 1 3;1 0 0 0;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D 8C/4C 9H JS 5S/TC 8D 5C/7D 7H 7C/6C 4H 5D 5H/QD 3C KS 9C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 3);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 4, '8C:8', '', 'bisley;1 1 1 3;1 0 0 0;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C/6C 4H 5D 5H/QD 3C KS 9C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 4);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 5, '9C:8', '', 'bisley;1 1 1 3;1 0 0 0;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C KS/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 5);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 6, 'KS:K', '', 'bisley;1 1 1 3;1 0 0 1;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS 2D/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 6);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 7, '2D:F', '', 'bisley;1 2 1 3;1 0 0 1;KD 8H/QS 2C QH/9S 7S 3D/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 7);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 8, '3D:F', '', 'bisley;1 3 1 3;1 0 0 1;KD 8H/QS 2C QH/9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH/TD 4D KH 8S', 8);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 9, 'QH:12', '', 'bisley;1 3 1 3;1 0 0 1;KD 8H/QS 2C/9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH QH/TD 4D KH 8S', 9);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 10, '2C:F', '', 'bisley;2 3 1 3;1 0 0 1;KD 8H/QS/9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH QH/TD 4D KH 8S', 10);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 11, 'QS:K', '', 'bisley;2 3 1 3;1 0 0 2;KD 8H//9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD 3C/9D 2H QC JD/TH JC 4S JH QH/TD 4D KH 8S', 11);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 12, '3C:F', '', 'bisley;3 3 1 3;1 0 0 2;KD 8H//9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD/9D 2H QC JD/TH JC 4S JH QH/TD 4D KH 8S', 12);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 13, 'JD:10', '', 'bisley;3 3 1 3;1 0 0 2;KD 8H//9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD JD/9D 2H QC/TH JC 4S JH QH/TD 4D KH 8S', 13);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 14, 'QC:K', '', 'bisley;3 3 1 3;2 0 0 2;KD 8H//9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD JD/9D 2H/TH JC 4S JH QH/TD 4D KH 8S', 14);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 15, '2H:F', '', 'bisley;3 3 2 3;2 0 0 2;KD 8H//9S 7S/6S 6H 3H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD JD/9D/TH JC 4S JH QH/TD 4D KH 8S', 15);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 16, '3H:F', '', 'bisley;3 3 3 3;2 0 0 2;KD 8H//9S 7S/6S 6H/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H/QD JD/9D/TH JC 4S JH QH/TD 4D KH 8S', 16);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 17, '6H:9', '', 'bisley;3 3 3 3;2 0 0 2;KD 8H//9S 7S/6S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S JH QH/TD 4D KH 8S', 17);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 18, '7S:4', '', 'bisley;3 3 3 3;2 0 0 2;KD 8H//9S/6S 7S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S JH QH/TD 4D KH 8S', 18);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 19, '8S:4', '', 'bisley;3 3 3 3;2 0 0 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S JH QH/TD 4D KH', 19);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 20, 'KH:K', '', 'bisley;3 3 3 3;2 0 1 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S JH QH/TD 4D', 20);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 21, 'QH:K', '', 'bisley;3 3 3 3;2 0 2 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S JH/TD 4D', 21);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 22, 'JH:K', '', 'bisley;3 3 3 3;2 0 3 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC 4S/TD 4D', 22);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 23, '4S:F', '', 'bisley;3 3 3 4;2 0 3 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH JC/TD 4D', 23);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 24, 'JC:K', '', 'bisley;3 3 3 4;3 0 3 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D/TH/TD 4D', 24);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 25, 'TH:K', '', 'bisley;3 3 3 4;3 0 4 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS 5S/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 25);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 26, '5S:F', '', 'bisley;3 3 3 5;3 0 4 2;KD 8H//9S/6S 7S 8S/6D TS/4C 9H JS/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 26);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 27, 'JS:K', '', 'bisley;3 3 3 5;3 0 4 3;KD 8H//9S/6S 7S 8S/6D TS/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 27);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 28, 'TS:K', '', 'bisley;3 3 3 5;3 0 4 4;KD 8H//9S/6S 7S 8S/6D/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 28);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 29, '9S:K', '', 'bisley;3 3 3 5;3 0 4 5;KD 8H///6S 7S 8S/6D/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 29);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 30, '8S:K', '', 'bisley;3 3 3 5;3 0 4 6;KD 8H///6S 7S/6D/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 30);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 31, '7S:K', '', 'bisley;3 3 3 5;3 0 4 7;KD 8H///6S/6D/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 31);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 32, '6S:F', '', 'bisley;3 3 3 6;3 0 4 7;KD 8H////6D/4C 9H/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 32);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 33, '9H:K', '', 'bisley;3 3 3 6;3 0 5 7;KD 8H////6D/4C/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 33);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 34, '8H:K', '', 'bisley;3 3 3 6;3 0 6 7;KD////6D/4C/TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 34);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 35, '4C:F', '', 'bisley;4 3 3 6;3 0 6 7;KD////6D//TC 8D 5C/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 35);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 36, '5C:F', '', 'bisley;5 3 3 6;3 0 6 7;KD////6D//TC 8D/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD 4D', 36);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 37, '4D:F', '', 'bisley;5 4 3 6;3 0 6 7;KD////6D//TC 8D/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD', 37);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 38, 'KD:K', '', 'bisley;5 4 3 6;3 1 6 7;////6D//TC 8D/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD JD/9D//TD', 38);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 39, 'JD:13', '', 'bisley;5 4 3 6;3 1 6 7;////6D//TC 8D/7D 7H 7C 8C 9C/6C 4H 5D 5H 6H/QD/9D//TD JD', 39);
INSERT INTO public.steps VALUES ('659068fd0ece581d7070', 40, 'finish', 'QD:K JD:K TD:K 9D:K 8D:K TC:K 9C:K 8C:K 7C:K 7H:K 6H:K 5H:K 5D:F 4H:F 6D:F 6C:F 7D:F', 'bisley;6 7 4 6;7 6 9 7;////////////', 56);
INSERT INTO public.steps VALUES ('c389ef825aa8481cd2af', 0, NULL, '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH', 0);
INSERT INTO public.steps VALUES ('c389ef825aa8481cd2af', 1, '7D:3', '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D 7D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH', 1);
INSERT INTO public.steps VALUES ('8fd22397c60f439d4884', 0, NULL, 'AD:F', 'freecell;0 1 0 0;0 0 0 0;AH 5C 3S TD 5S 2H 9S/8S AS 5D 7S QH TC/2D 9C KC JD 8C TH 7C/QS KH 3H 7H 9D 6D TS/4C 4D KD 8H KS 6H/9H 2C 5H JH QD 6C/2S 3C 6S JC 4H QC/3D 4S 8D 7D AC JS;- - - -', 0);
INSERT INTO public.steps VALUES ('8fd22397c60f439d4884', 1, '9S:C', '', 'freecell;0 1 0 0;0 0 0 0;AH 5C 3S TD 5S 2H/8S AS 5D 7S QH TC/2D 9C KC JD 8C TH 7C/QS KH 3H 7H 9D 6D TS/4C 4D KD 8H KS 6H/9H 2C 5H JH QD 6C/2S 3C 6S JC 4H QC/3D 4S 8D 7D AC JS;9S - - -', 1);
INSERT INTO public.steps VALUES ('8fd22397c60f439d4884', 2, '2H:C', '', 'freecell;0 1 0 0;0 0 0 0;AH 5C 3S TD 5S/8S AS 5D 7S QH TC/2D 9C KC JD 8C TH 7C/QS KH 3H 7H 9D 6D TS/4C 4D KD 8H KS 6H/9H 2C 5H JH QD 6C/2S 3C 6S JC 4H QC/3D 4S 8D 7D AC JS;9S 2H - -', 2);
INSERT INTO public.steps VALUES ('0fbd37c5b64c8fdb9da5', 0, NULL, '', 'castle:cells=1;1 1 1 1;0 0 0 0;8S 9C KC JD 8C 6D/2D KH 3H 7H 9D 6H/QS 4D KD 8H KS 6C/4C 2C 5H JH QD QC/9H 3C 6S JC 4H JS/2S 4S 8D 7D 2H 9S/3D 3S TD 5S TC 7C/5C 5D 7S QH TH TS;-', 0);
INSERT INTO public.steps VALUES ('0fbd37c5b64c8fdb9da5', 1, '6D:7', '', 'castle:cells=1;1 1 1 1;0 0 0 0;8S 9C KC JD 8C/2D KH 3H 7H 9D 6H/QS 4D KD 8H KS 6C/4C 2C 5H JH QD QC/9H 3C 6S JC 4H JS/2S 4S 8D 7D 2H 9S/3D 3S TD 5S TC 7C 6D/5C 5D 7S QH TH TS;-', 1);
INSERT INTO public.steps VALUES ('0fbd37c5b64c8fdb9da5', 2, '8C:6', '', 'castle:cells=1;1 1 1 1;0 0 0 0;8S 9C KC JD/2D KH 3H 7H 9D 6H/QS 4D KD 8H KS 6C/4C 2C 5H JH QD QC/9H 3C 6S JC 4H JS/2S 4S 8D 7D 2H 9S 8C/3D 3S TD 5S TC 7C 6D/5C 5D 7S QH TH TS;-', 2);
INSERT INTO public.steps VALUES ('7b1fec47e03f3a5fb340', 0, NULL, 'AC:F AD:F', 'flower-garden;1 1 0 0;0 0 0 0;AH 2S 4D KC TD JC/8S 3D 2C 3H 7S 7D/2D 5C 3C KD JD 5S/QS AS 4S 5H 7H QH/4C 9C 3S 6S 8H 8C/9H KH 5D 8D JH 9D;;KS QD 4H 2H TC TH 6D 6H 6C QC JS 9S 7C TS', 0);
INSERT INTO public.steps VALUES ('7b1fec47e03f3a5fb340', 1, 'JC:4', '', 'flower-garden;1 1 0 0;0 0 0 0;AH 2S 4D KC TD/8S 3D 2C 3H 7S 7D/2D 5C 3C KD JD 5S/QS AS 4S 5H 7H QH JC/4C 9C 3S 6S 8H 8C/9H KH 5D 8D JH 9D;;KS QD 4H 2H TC TH 6D 6H 6C QC JS 9S 7C TS', 1);
INSERT INTO public.steps VALUES ('7b1fec47e03f3a5fb340', 2, 'TD:4', '', 'flower-garden;1 1 0 0;0 0 0 0;AH 2S 4D KC/8S 3D 2C 3H 7S 7D/2D 5C 3C KD JD 5S/QS AS 4S 5H 7H QH JC TD/4C 9C 3S 6S 8H 8C/9H KH 5D 8D JH 9D;;KS QD 4H 2H TC TH 6D 6H 6C QC JS 9S 7C TS', 2);
INSERT INTO public.steps VALUES ('fd2775fbda736f4c36ed', 0, NULL, '', 'black-hole;0 0 0 1;0 0 0 0;AH KC 9D/8S 3H KS/2D KD QD/QS 5H 4H/4C 6S AC/9H 8D 2H/2S TD TC/3D 7S TH/5C JD 6D/9C 7H 6H/KH 8H 6C/4D JH QC/2C JC JS/3C 7D 9S/4S 5S AD/3S QH 7C/5D 8C TS;;;AS', 0);
INSERT INTO public.steps VALUES ('fd2775fbda736f4c36ed', 1, 'KS:F', '', 'black-hole;0 0 0 2;0 0 0 0;AH KC 9D/8S 3H/2D KD QD/QS 5H 4H/4C 6S AC/9H 8D 2H/2S TD TC/3D 7S TH/5C JD 6D/9C 7H 6H/KH 8H 6C/4D JH QC/2C JC JS/3C 7D 9S/4S 5S AD/3S QH 7C/5D 8C TS;;;KS', 1);
INSERT INTO public.steps VALUES ('fd2775fbda736f4c36ed', 2, 'QD:F', '', 'black-hole;0 1 0 2;0 0 0 0;AH KC 9D/8S 3H/2D KD/QS 5H 4H/4C 6S AC/9H 8D 2H/2S TD TC/3D 7S TH/5C JD 6D/9C 7H 6H/KH 8H 6C/4D JH QC/2C JC JS/3C 7D 9S/4S 5S AD/3S QH 7C/5D 8C TS;;;QD', 2);
INSERT INTO public.steps VALUES ('a4164676f003b99779a6', 0, NULL, '', 'penguin;1 0 1 1;0 0 0 0;AD 3D 4S 6S JH KS 6H/8S 5C 3S 8D JC QD 6C/2D 9C 5D TD 7D 4H QC/QS KH KC 7S 5S 2H JS/4C 4D 3H JD QH TC 9S/9H 2C KD 7H 8C TH 7C/2S 3C 5H 8H 9D 6D TS;- - - - - - -', 0);
INSERT INTO public.steps VALUES ('a4164676f003b99779a6', 1, '6H:C', '', 'penguin;1 0 1 1;0 0 0 0;AD 3D 4S 6S JH KS/8S 5C 3S 8D JC QD 6C/2D 9C 5D TD 7D 4H QC/QS KH KC 7S 5S 2H JS/4C 4D 3H JD QH TC 9S/9H 2C KD 7H 8C TH 7C/2S 3C 5H 8H 9D 6D TS;6H - - - - - -', 1);
INSERT INTO public.steps VALUES ('a4164676f003b99779a6', 2, 'KS:C', '', 'penguin;1 0 1 1;0 0 0 0;AD 3D 4S 6S JH/8S 5C 3S 8D JC QD 6C/2D 9C 5D TD 7D 4H QC/QS KH KC 7S 5S 2H JS/4C 4D 3H JD QH TC 9S/9H 2C KD 7H 8C TH 7C/2S 3C 5H 8H 9D 6D TS;6H KS - - - - -', 2);
INSERT INTO public.steps VALUES ('bda7a9739d89c113b293', 0, NULL, '', 'castle;1 1 1 1;0 0 0 0;2H JC QD KH 5D 6S/JS QH KS 7S 4D 7D/5S 3H 8D KD 8C 9S/5C 9H 8H JD 3D KC/6H 7C TC 4H TD 6D/2C QC QS 8S 2D 9C/TH 3C 4S 3S 4C 6C/2S TS 9D 5H 7H JH', 0);
INSERT INTO public.steps VALUES ('bda7a9739d89c113b293', 1, '6S:2', '', 'castle;1 1 1 1;0 0 0 0;2H JC QD KH 5D/JS QH KS 7S 4D 7D 6S/5S 3H 8D KD 8C 9S/5C 9H 8H JD 3D KC/6H 7C TC 4H TD 6D/2C QC QS 8S 2D 9C/TH 3C 4S 3S 4C 6C/2S TS 9D 5H 7H JH', 1);
INSERT INTO public.steps VALUES ('e02e0e5a869a6e339562', 0, NULL, '', 'castle:cells=1;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH;-', 0);
INSERT INTO public.steps VALUES ('e02e0e5a869a6e339562', 1, '5S:C', '2H:F', 'castle:cells=1;1 1 2 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH;5S', 1);
INSERT INTO public.steps VALUES ('e2cff76979e6fb6f02ba', 0, NULL, '', 'fan;0 0 0 0;0 0 0 0;JD KS 4S/2D 9D TH/9H QD 8H/JC JS 2C/5D AS JH/7H AH 7D/7C 3C 6D/5H 4C 8S/KD 5C 8D/KC TS QS/9S QH 6C/5S 4H 3D/AD AC 8C/QC 4D TC/KH 7S 6S/3H 3S 9C/2S TD 2H/6H', 0);
INSERT INTO public.steps VALUES ('e2cff76979e6fb6f02ba', 1, 'TH:5', '', 'fan;0 0 0 0;0 0 0 0;JD KS 4S/2D 9D/9H QD 8H/JC JS 2C/5D AS JH TH/7H AH 7D/7C 3C 6D/5H 4C 8S/KD 5C 8D/KC TS QS/9S QH 6C/5S 4H 3D/AD AC 8C/QC 4D TC/KH 7S 6S/3H 3S 9C/2S TD 2H/6H', 1);
INSERT INTO public.steps VALUES ('e0ae930ef4a3ddd9eb09', 0, NULL, '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H 7D/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH', 0);
INSERT INTO public.steps VALUES ('e0ae930ef4a3ddd9eb09', 1, '7D:3', '', 'castle;1 1 1 1;0 0 0 0;QD 4D TD 7S TC 3D/QC JD JC 9D 2S 5H/KC JS 8C KS 3S 8D 7D/3C 6H 6C 7C TS KH/4C QS 8S 6S 9H/2C 6D 4S 4H 2H 5S/KD 2D 5D 8H 3H TH/5C 9C QH 9S 7H JH', 1);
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
ALTER TABLE ONLY public.helped_boards
    ADD CONSTRAINT pk_helped_boards PRIMARY KEY (player_id, layout);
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
ALTER TABLE ONLY public.helped_boards
    ADD CONSTRAINT fk_helped_boards_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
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
