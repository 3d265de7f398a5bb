"""What the template tells translators about placeholders and words that are unclear alone."""

IN_SCRIPTS = {
    "{move}": '{move} is a translated name, such as "7 of hearts to column 3".',
    "{moves:or}": '{moves} lists translated names, such as "7 of hearts to column 3".',
    "{moves}.": "{moves} are translated names of moves, one after another.",
    "{first}, then": "{first} and {next} are translated names of moves.",
    "{pile}": '{pile} is a translated name, such as "column 3" or "hearts foundation".',
    "{places:or}": '{places} lists "its foundation", "column 2 or 3" and "a free cell".',
    "{title} ": "{title} is a suit with a capital, such as Hearts.",
    "{when}": "{when} is a day, a week or a month.",
}
ON_THE_SERVER = {
    "{move}": "{move} is written as in 7H:3.",
    "{one}": "{one} and {other} are names of cards, in a list of which one is enough.",
    "{problem}": "{problem} is a whole sentence.",
}
WORDS = {
    "Castle": "Short for Beleaguered Castle, in a narrow bar.",
    "Streets": "Short for Streets and Alleys, in a narrow bar.",
    "Daily": "The page of the daily boards, in a narrow bar.",
    "Clear": "A button that takes all cards off the board.",
    "Empty": "A foundation with no card on it.",
    "Grade": "How hard a deal is.",
    "Helped": "Marks a win in which the coach was asked.",
    "Home": "The site's home page.",
    "Keys": "Keyboard shortcuts.",
    "Lost": "No moves can win this position.",
    "Place": "A place in a ranking.",
    "Played": "The number of games played.",
    "Review": "The coach's look back over a game.",
    "Show": "A button that shows the password.",
    "Space": "The space bar.",
    "Step": "A button that plays one move of the solver's line.",
    "Streak": "Wins or days in a row.",
    "Tap-tap": "Tap a card, and then its place.",
    "Won": "One game's outcome, or with its context a number of games.",
    "{count} s": "A wait in seconds.",
}


def notes_on(message):
    english = message.id if isinstance(message.id, str) else message.id[1]
    paths = [path for path, _line in message.locations]
    on_server = any(path.startswith("text/") for path in paths)
    notes = [
        note
        for placeholder, note in (ON_THE_SERVER if on_server else IN_SCRIPTS).items()
        if placeholder in english
    ]
    if english in WORDS:
        notes.append(WORDS[english])
    if "client/text/table-typed.js" in paths and " " not in english:
        notes.append("A command that the player types: one word, in lower case.")
    return notes
