"""Pictures of the table.

python -m benchmarks.screenshots          the README's pictures, into docs/images
python -m benchmarks.screenshots FOLDER   two contact sheets for each screen size: every game's
                                          deal, and three games in both themes at the deal, in
                                          mid-game, won and at their tallest
"""

import io
import sys
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path

from PIL import Image

from faceup.rules import GAMES
from tests.browser.boards import WINNABLE_DEALS, tall
from tests.browser.chromium import SIZES, chromium, new_player
from tests.browser.table import Table
from tests.servers import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHEET_WIDTH = 2000


def picture(table):
    return Image.open(io.BytesIO(table.rest().page.screenshot())).convert("RGB")


def play_on(table, share):
    """Plays that share of the solver's line."""
    line = table.ask("line")["moves"]
    table.play_elsewhere(*line[: round(share * len(line))])
    table.reload()


def hint(table):
    table.press("h")
    table.hinted()


def stages(table, game):
    """Takes the table through a game, pausing at each stage that is worth a picture."""
    yield table.open(game, deal=WINNABLE_DEALS[game])
    play_on(table, 0.35)
    hint(table)
    yield table
    play_on(table, 1)
    table.expect_won()
    yield table
    yield table.open(game, tall(game, 19))


def contact_sheets(table, folder):
    sheets = defaultdict(list)

    def add(sheet, themes):
        for (size, (width, height)), theme in product(SIZES.items(), themes):
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.emulate_media(color_scheme=theme)
            sheets[sheet, size].append(picture(table))

    for game in GAMES:
        table.visit(f"/{game}/1")
        add("games", ["light"])
    for game in WINNABLE_DEALS:
        for _ in stages(table, game):
            add("stages", ["light", "dark"])
    for (sheet, size), pictures in sheets.items():
        across = 8 if size in ("phone", "tablet") else 4
        contact_sheet(pictures, across).save(folder / f"{sheet}-{size}.png")


def contact_sheet(pictures, across):
    width, height = (side + 8 for side in pictures[0].size)
    sheet = Image.new("RGB", (across * width, -(-len(pictures) // across) * height), "white")
    for index, one in enumerate(pictures):
        sheet.paste(one, (index % across * width, index // across * height))
    sheet.thumbnail((SHEET_WIDTH, sheet.height))
    return sheet


def save(image, name):
    image.quantize(256, kmeans=500, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def readme_pictures(new_table):
    table = new_table("desktop").open("castle", deal=WINNABLE_DEALS["castle"])
    play_on(table, 0.2)
    hint(table)
    save(picture(table), "table.png")

    phone = new_table("phone", device_scale_factor=1.5).open(
        "bisley", deal=WINNABLE_DEALS["bisley"]
    )
    dark = new_table("phone", device_scale_factor=1.5, theme="dark")
    play_on(dark.open("castle", deal=WINNABLE_DEALS["castle"]), 0.1)
    lose(dark)
    dark.choose("Coach", "Review")
    dark.expect_said("lost the game")
    save(contact_sheet([picture(phone), picture(dark)], 2), "phone.png")


def lose(table):
    """Plays the first losing move that comes up, and a few moves more."""
    while "lost" not in (options := table.ask("options")["moves"]).values():
        table.play_elsewhere(table.ask("hint")["move"])
    table.play_elsewhere(next(move for move, verdict in options.items() if verdict == "lost"))
    for _ in range(4):
        table.play_elsewhere(*table.view()["legal"][:1])
    table.reload()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/faceup.db") as server,
        chromium() as browser,
    ):

        def new_table(size, **options):
            return Table(new_player(browser, server.url, size, **options).new_page())

        if len(sys.argv) == 1:
            IMAGES.mkdir(parents=True, exist_ok=True)
            readme_pictures(new_table)
        else:
            contact_sheets(new_table("phone"), Path(sys.argv[1]))


if __name__ == "__main__":
    main()
