"""The commands. Each imports only what it needs, so that `show` never loads Qt."""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import NoReturn

from tablehand import __version__
from tablehand.catalogue import CATALOGUE, SUMMARY
from tablehand.core.refusal import Refusal
from tablehand.core.stderr import complain
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import Damaged, StoreError
from tablehand.store.formats.schema import SUFFIX

_RECAPS = (".md", ".pdf", ".png", ".csv")
_ENDINGS = ".tablehand, .md, .pdf, .png, .csv or .toml"
_USAGE = """%(prog)s [--data-dir DIR] [--phones HOST:PORT] [FILE | --demo]
       %(prog)s --self-test | --version
       %(prog)s [--data-dir DIR] COMMAND ..."""
_COMMANDS = """commands:
  games              list the games that a campaign can start from
  new TITLE NAME...  make a campaign with those seats, to be opened next
  show               print the last campaign as JSON, secrets included
  export FILE        write the last campaign (.tablehand), its latest recap (.md, .pdf, .png),
                     its public log (.csv) or its house rules as a game file (.toml)"""


class _Failure(Exception):
    """Ends a command with one line on standard error."""


class _Misuse(_Failure):
    pass


class _Parser(ArgumentParser):
    def __init__(self, command: str = "", description: str = "", *, add_help: bool = True) -> None:
        super().__init__(
            f"tablehand {command}".strip(),
            description=description,
            formatter_class=RawDescriptionHelpFormatter,
            add_help=add_help,
            allow_abbrev=False,
        )
        self.add_argument(
            "--data-dir", type=_path, metavar="DIR", help="keep campaigns in this folder"
        )

    def error(self, message: str) -> NoReturn:
        raise _Misuse(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    commands = {"games": _games, "new": _new, "show": _show, "export": _export}
    launching = False
    try:
        rest = _Parser(add_help=False).parse_known_args(words)[1]
        if rest and rest[0] in commands:
            # The data folder may itself be called "new".
            skipped = 0
            while words[skipped].startswith("--data-dir"):
                skipped += 1 if "=" in words[skipped] else 2
            commands[words.pop(skipped)](words)
            return 0
        launching = True
        return _launch(words)
    except SystemExit as done:  # after --help or --version
        return int(done.code or 0)
    except (_Failure, Refusal, StoreError) as error:
        complain(str(error))
        if launching:
            from tablehand.shell.system.alert import alert

            alert(str(error))
        return 2 if isinstance(error, _Misuse) else 1


def _launch(words: list[str]) -> int:
    parser = _Parser("", f"{SUMMARY} Opens the last campaign.")
    parser.usage, parser.epilog = _USAGE, _COMMANDS
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "file",
        nargs="?",
        type=_path,
        metavar="FILE",
        help="import a copy, or offer a game file",
    )
    what.add_argument("--demo", action="store_true", help="open a sample campaign in mid-session")
    what.add_argument(
        "--self-test", action="store_true", help="check this installation in a temporary folder"
    )
    parser.add_argument(
        "--phones",
        type=_host_and_port,
        metavar="HOST:PORT",
        help="switch phones on there, and print the code's address; port 0 picks a free one",
    )
    parser.add_argument("--version", action="version", version=f"Tablehand {__version__}")
    options = parser.parse_args(words)
    if options.self_test and options.phones:
        parser.error("the self-test picks its own address, so leave out --phones")
    if options.self_test:
        from tablehand.cli import selftest

        return selftest.run()
    if options.file and not os.path.lexists(options.file):
        parser.error(f"there is no file or command called {options.file}")
    from tablehand.shell import app

    phones = None
    if options.phones:
        from tablehand.cli.phones import serve

        host, port = options.phones
        phones = partial(serve, host, port, _say_if_heard)
    file = options.file and options.file.absolute()
    return app.run(_folder(options), file, options.demo, phones)


def _host_and_port(word: str) -> tuple[str, int]:
    from tablehand.cli.phones import host_and_port

    return host_and_port(word)


def _games(words: list[str]) -> None:
    from tablehand.games.game import shipped_games

    _Parser("games", "Lists each game's key and name.").parse_args(words)
    games = shipped_games(CATALOGUE)
    width = max(len(game.key) for game in games)
    _say("\n".join(f"{game.key:{width}}  {game.name}" for game in games))


def _new(words: list[str]) -> None:
    from tablehand.games.game import named_game, shipped_games

    parser = _Parser("new", "Makes a campaign, to be opened next.")
    parser.add_argument(
        "--game", metavar="KEY", help="a key from `tablehand games` or a game file; else the first"
    )
    parser.add_argument("title", metavar="TITLE")
    parser.add_argument("names", metavar="NAME", nargs="+", help="one character a seat")
    options = parser.parse_intermixed_args(words)
    wanted, newcomers = options.game, [Newcomer(name) for name in options.names]
    game = shipped_games(CATALOGUE)[0] if wanted is None else named_game(CATALOGUE, _path(wanted))
    outcome = start_campaign(CATALOGUE, SystemRandom(), options.title, newcomers, game.house)
    folder = _folder(options)
    with folder.create(outcome) as campaign:
        if not folder.set_last(campaign.path):
            raise _Failure(f"Made {campaign.path}, but could not make it the last campaign.")
        _say(str(campaign.path))


def _show(words: list[str]) -> None:
    import json

    from tablehand.cli.show import describe

    parser = _Parser(
        "show", "Writes the last campaign to standard output as JSON, secrets and all."
    )
    with _open_last(_folder(parser.parse_args(words))) as campaign:
        _say(json.dumps(describe(campaign.table), indent=2))


def _export(words: list[str]) -> None:
    from tablehand.games.game import GAME_SUFFIX, game_text

    parser = _Parser("export", "Writes the last campaign, its recap, its public log or its game.")
    parser.add_argument("file", type=_path, metavar="FILE", help=_ENDINGS)
    parser.add_argument("--session", type=int, metavar="N", help="for a recap or the log")
    options = parser.parse_args(words)
    suffix = options.file.suffix.lower()
    if suffix not in (SUFFIX, GAME_SUFFIX, *_RECAPS):
        parser.error(f"FILE must end in {_ENDINGS}")
    if suffix == SUFFIX and options.session is not None:
        parser.error("a .tablehand file holds every session, so leave out --session")
    if suffix == GAME_SUFFIX and options.session is not None:
        parser.error("a game file holds today's house rules, so leave out --session")
    folder = _folder(options)
    with _open_last(folder) as campaign:
        if options.session is not None and not 1 <= options.session <= campaign.table.session:
            raise _Failure(f"This campaign has no session {options.session}.")
        try:
            if suffix == SUFFIX:
                folder.export(campaign.path, options.file)
            elif suffix == GAME_SUFFIX:
                folder.require_not_ours(options.file)
                text = game_text(CATALOGUE, campaign.table.title, campaign.table.house)
                write_bytes(options.file, text.encode())
            else:
                from tablehand.recap.export import export

                folder.require_not_ours(options.file)
                export(campaign, options.file, options.session)
        except StoreError as error:
            raise _Failure(f"Could not write {options.file}. {error}") from error


def _path(word: str) -> Path:
    if not word:
        raise _Misuse("a path cannot be empty")
    return Path(os.path.expanduser(word))  # noqa: PTH111 (pathlib's raises for an unknown ~name)


def _folder(options: Namespace) -> DataFolder:
    folder = DataFolder(CATALOGUE, options.data_dir)
    if os.path.isfile(folder.path):  # noqa: PTH113 (pathlib's raises for a forbidden folder)
        raise _Failure(f"The data folder {folder.path} is a file, not a folder.")
    return folder


def _open_last(folder: DataFolder) -> Campaign:
    path = folder.last()
    if path is None:
        raise _Failure(f"There is no campaign in {folder.path} yet. Make one with tablehand new.")
    try:
        campaign = folder.open(path, read_only=True)
    except StoreError as error:
        advice = ""
        lost = isinstance(error, Damaged) or not os.path.lexists(path)
        if lost and (backup := folder.backups(path).last_good()):
            advice = f" Open Tablehand to restore the last good backup, {backup.path}."
        raise _Failure(f"Could not open {path}. {error}{advice}") from error
    if campaign.notice:
        complain(campaign.notice)
    return campaign


def _say_if_heard(text: str) -> None:
    """Play goes on when whoever was reading has gone."""
    with suppress(_Failure):
        _say(text)


def _say(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        # Or Python would try the write again as it exits, with a traceback.
        sys.stdout = None
        raise _Failure(f"Could not write the output: {error.strerror}.") from error
