"""The self-test's phone. It joins on loopback, is let in, and takes one step."""

import asyncio
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ifaddr
from aiohttp import ClientSession, ClientWebSocketResponse, CookieJar
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.gm.phones.desk import PhoneDesk
from tablehand.gm.ui.settings import Settings
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window.main import MainWindow
from tablehand.phones.files import page_files
from tablehand.play.folder import DataFolder

Expect = Callable[[object, str], None]

_PATIENCE = 120  # seconds, for a slow machine


def join_by_phone(path: Path, expect: Expect) -> None:
    """A bundle could lack the page, or any of the libraries that are only loaded for phones."""
    expect(list(ifaddr.get_adapters()), "this computer's network adapters to be listed")
    founding = start_campaign(CATALOGUE, random.Random(), "Phones", [Newcomer("Doc Mercy")])
    with DataFolder(CATALOGUE, path).create(founding) as campaign:
        ui = Ui(campaign, Settings(path / "settings.json"))
        window = MainWindow(ui)
        try:
            desk, without = window.joining.desk, ui.screen.playback.render()
            desk.switch_on_at("127.0.0.1", 0)
            expect(ui.screen.playback.render() != without, "the code on the table screen")
            asyncio.run(_beside_qt(desk, expect))
            expect(campaign.records()[0].actor == 1, "the phone's step to be saved")
        finally:
            window.close()
        expect(not desk.link.on, "phones to stop with the window")


async def _beside_qt(desk: PhoneDesk, expect: Expect) -> None:
    async with asyncio.timeout(_PATIENCE):
        visit = asyncio.create_task(_visit(desk, expect))
        while not visit.done():
            QApplication.processEvents()
            await asyncio.sleep(0.005)
        await visit


async def _visit(desk: PhoneDesk, expect: Expect) -> None:
    address = desk.link.address
    origin = {"Origin": address.rpartition("/")[0]}
    async with ClientSession(headers=origin, cookie_jar=CookieJar(unsafe=True)) as browser:

        async def fetch(name: str) -> bytes:
            async with browser.get(f"{address}/{name}") as reply:
                expect(reply.status == 200, f"the phone to be sent {name or 'its page'}")
                return await reply.read()

        expect(b"<html" in await fetch(""), "the phone's page")
        for name, file in page_files().items():
            expect(await fetch(name) == file.data, f"{name} to arrive whole")
        async with browser.post(f"{address}/hello") as reply:
            expect(reply.status == 204, "the phone to be given its key")
        async with browser.ws_connect(f"{address}/ws") as wire:
            seat = (await _next(wire, "faces"))["faces"][0]
            drawing = await fetch(f"art/{quote(seat['art'], safe='')}?h=96")
            expect(QImage.fromData(drawing).height() == 96, "a drawing for the phone")
            await wire.send_json({"type": "ask", "seat": seat["key"]})
            await _next(wire, "asking")
            desk.door.admit()
            offer = (await _next(wire, "hands"))["hands"][0]["panels"][0]["offers"][0]
            await wire.send_json({"type": "take", "offer": offer["id"]})
            why = (await _next(wire, "offer")).get("why")
            expect(not why, f"“{offer['label']}” to be done: {why}")


async def _next(wire: ClientWebSocketResponse, field: str) -> Any:
    """The next message that has that field."""
    while field not in (message := await wire.receive_json()):
        pass
    return message
