"""Adapters as each system names them. Nothing here listens."""

import ifaddr
import pytest

from tablehand.phones.addresses import STAND_INS, Network, best, networks


@pytest.fixture
def listed(monkeypatch):
    def listed(*adapters):
        made = [
            ifaddr.Adapter(name, (*about, name)[0], [ifaddr.IP(ip, 24, name)])
            for name, ip, *about in adapters
        ]
        monkeypatch.delenv(STAND_INS, raising=False)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        return networks()

    return listed


def test_linux(listed):
    found = listed(
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("br-1f2e", "172.18.0.1"),
        ("tailscale0", "100.64.0.7"),
        ("enp3s0", "10.0.0.5"),
        ("wlp2s0", ("fe80::1", 0, 3)),
        ("wlp2s0", "192.168.1.20"),
    )
    assert [each.kind for each in found] == ["Wi-Fi", "Ethernet", *["VPN or virtual"] * 3]
    assert (found[0].label, found[0].host) == ("Wi-Fi, wlp2s0", "192.168.1.20")


def test_windows(listed):
    found = listed(
        ("Loopback Pseudo-Interface 1", "127.0.0.1", "Software Loopback Interface 1"),
        ("vEthernet (WSL)", "172.20.0.1", "Hyper-V Virtual Ethernet Adapter"),
        ("Ethernet 2", "192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        ("Ethernet 3", "10.8.0.2", "TAP-Windows Adapter V9"),
        ("Ethernet", "169.254.3.4", "Realtek PCIe GbE Family Controller"),
        ("Local Area Connection* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"),
        ("WLAN", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz"),
    )
    assert [each.kind for each in found] == ["Wi-Fi", "Hotspot", *["VPN or virtual"] * 3]


def test_macos(listed):
    found = listed(
        ("lo0", "127.0.0.1"),
        ("bridge100", "192.168.64.1"),
        ("utun4", "10.2.0.2"),
        ("en7", "10.0.0.5"),
        ("en0", "192.168.1.20"),
    )
    assert [each.adapter for each in found] == ["en0", "en7", "bridge100", "utun4"]


def test_phones_stay_put_then_keep_their_adapter_and_never_take_a_vpn_unasked():
    wifi, wire = Network("wlan0", "10.0.0.2", "Wi-Fi"), Network("eth0", "10.0.1.2", "Ethernet")
    vpn, moved = Network("tun0", "10.8.0.2", "VPN or virtual"), wire._replace(host="10.0.1.9")
    assert best([wifi, wire], "", wire) == wire
    assert best([wifi, moved], "", wire) == moved
    assert best([wifi], "eth0", wire) == wifi
    assert (best([vpn], ""), best([wifi, vpn], "tun0")) == (None, vpn)


def test_stand_ins_can_only_be_on_loopback(monkeypatch):
    monkeypatch.setenv(STAND_INS, "wlan0=192.168.1.20,eth0=127.0.0.2")
    assert [each.host for each in networks()] == ["127.0.0.2"]
