import socket
import sys
from types import SimpleNamespace

import psutil
import pytest
import requests
import segno
from playwright.async_api import expect

from npcbot.console import network
from npcbot.console.live import Live
from npcbot.console.server import serving
from npcbot.machine.problem import Problem
from npcbot.session.settings import Settings
from tests.stage import eventually

needs_two_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")


@pytest.fixture
def wifi(monkeypatch):
    """A second loopback address stands in for the network's."""
    monkeypatch.setattr(network, "own_address", lambda: "127.0.0.2")


@needs_two_addresses
async def test_a_button_opens_the_lobby_to_phones_with_a_qr_code(console, visit, looks_right, twice, wifi):
    async with console() as served:
        host = await visit(served.url("/games"))
        await host.get_by_label("People").fill("2")
        await twice(host, host.get_by_role("button", name="Open", exact=True))
        code = await host.locator("#code").inner_text(timeout=60_000)
        link = f"{served.address.replace('127.0.0.1', '127.0.0.2')}/join?code={code}"
        await expect(host.locator("#phones")).to_contain_text("not encrypted")
        with pytest.raises(requests.ConnectionError):
            requests.get(link, timeout=5)
        await twice(host, host.get_by_role("button", name="Open to phones"))
        drawn = await host.locator(".qr path").last.get_attribute("d")
        assert drawn in segno.make_qr(link, error="m").svg_inline(border=4, light="#fff")
        await looks_right(host, "lobby-qr")
        phone = await visit(link, phone=True)
        await phone.get_by_label("Your name").fill("Zoe")
        await phone.keyboard.press("Enter")
        await expect(host.locator("#lobby")).to_contain_text("Zoe")
        await looks_right(phone, "seat-lobby")
        assert (await phone.request.get(link.replace("/join", "/api/live"))).status == 401
        await host.get_by_role("button", name="Close to phones").click()
        await eventually(lambda: not served.network.shared)
        await expect(phone.locator("#offline")).to_be_visible()


@needs_two_addresses
async def test_the_flag_opens_it_from_the_start_and_warns(home, wifi, capsys):
    async with serving(Live(Settings(port=0), may_start=True), to_phones=True) as served:
        assert served.network.shared == served.address.replace("127.0.0.1", "127.0.0.2")
        socket.create_connection(("127.0.0.2", int(served.address.rpartition(":")[2]))).close()
    assert "not encrypted" in capsys.readouterr().err


async def test_with_no_network_it_says_so(home, monkeypatch):
    monkeypatch.setattr(network, "own_address", lambda: None)
    with pytest.raises(Problem, match="same Wi-Fi"):
        async with serving(Live(Settings(port=0), may_start=True), to_phones=True):
            pass


def test_the_wifi_is_chosen_before_a_container_a_vpn_or_an_unplugged_cable(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vEthernet (WSL)": "192.168.50.1", "utun3": "10.0.0.2"}
    cards |= {"eth0": "192.168.0.9", "en1": "169.254.3.3", "wlan0": "10.4.0.17"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in cards})
    assert network.own_address() == "10.4.0.17"
