"""Pictures of the board for three, four and seven seats, on a desktop and a phone.

    python tools/screenshots.py FOLDER

The manual's picture is `4-desktop.png`.
"""

import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import heartless as hl
from browser import chromium
from served import Served

# The game, its seats, the seed, and the cards played.
POSITIONS = [("black-maria", 3, 7, 10), ("hearts", 4, 16, 18), ("widow", 7, 7, 11)]
SIZES = {"desktop": (1280, 720), "phone": (375, 812), "on-its-side": (844, 390)}


def position(game: str, players: int, seed: int, played: int) -> hl.State:
    state, bot = hl.State.random(hl.Rules(game, players=players), seed), hl.Bot(seed=1)
    for _ in range(played):
        state.push(bot.choose(state.view()))
    return state


def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Served(Path(home)) as board,
        chromium(Path(home) / "profile", offline=False, as_users_have_it=True) as tab,
    ):
        for game, players, seed, played in POSITIONS:
            tab.open("about:blank")
            tab.open(board.address_of(position(game, players, seed, played)))
            tab.page.wait_for_selector("#finding[data-state=done]")
            for name, (width, height) in SIZES.items():
                tab.page.set_viewport_size({"width": width, "height": height})
                tab.page.screenshot(path=folder / f"{players}-{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
