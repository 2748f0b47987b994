"""The addresses at which phones could reach this computer. Finding them opens no connection."""

import os
import re
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Address
from typing import Literal, NamedTuple

import ifaddr

# "wlan0=127.0.0.1,eth0=127.0.0.2" stands in for the real adapters, here and in child processes.
STAND_INS = "TABLEHAND_ADAPTERS"

AdapterKind = Literal["Wi-Fi", "Ethernet", "Hotspot", "Other", "VPN or virtual"]
_PREFERRED: tuple[AdapterKind, ...] = ("Wi-Fi", "Ethernet", "Hotspot", "Other", "VPN or virtual")
# The first match counts. Windows has descriptions; Linux and macOS have short names.
_KINDS: dict[AdapterKind, str] = {
    "Hotspot": r"wi-fi direct|hosted network|^ap\d",
    "VPN or virtual": (
        r"vpn|virtual|vmware|hyper-v|vethernet|wireguard|tailscale"
        r"|zerotier|hamachi|wintun|tunnel|anyconnect|pangp|fortinet|juniper|nordlynx|mullvad"
        r"|cloudflare|bluetooth|npcap"
        r"|^(u?tun|tap|wg|zt|ppp|ipsec|proton|docker|br-|virbr|veth|vbox|vmnet|vmenet|vnic|lx[cd]"
        r"|incus|cni|flannel|cali|podman|awdl|llw|bridge|feth|gif|stf|ham\d|dummy|waydroid)"
    ),
    "Wi-Fi": r"wi-?fi|wireless|wlan|802\.11|^wl",
    "Ethernet": r"ethernet|\bgbe\b|^eth|^en[opsx]|^em\d",
}
_LOOPBACK = re.compile(r"^lo\d*(:|$)|loopback", re.IGNORECASE)


class Network(NamedTuple):
    adapter: str
    host: str
    kind: AdapterKind

    @property
    def label(self) -> str:
        known = self.kind != "Other" and self.kind.lower() not in self.adapter.lower()
        return f"{self.kind}, {self.adapter}" if known else self.adapter


def networks() -> list[Network]:
    """The likeliest to have the players' phones on it comes first."""
    found = [
        Network(adapter, host, _kind(adapter, description))
        for adapter, description, host in _adapters()
        # A computer gives itself a link-local address when no network has given it one.
        if not _LOOPBACK.search(description) and not _is_makeshift(IPv4Address(host))
    ]
    return sorted(found, key=_rank)


def best(found: Sequence[Network], chosen: str, now: Network | None = None) -> Network | None:
    """Phones stay where they are while they can. A VPN is used only if the GM chose it."""
    if now in found:
        return now
    for adapter in (now.adapter if now else "", chosen):
        if same := [each for each in found if each.adapter == adapter]:
            return same[0]
    return next((each for each in found if each.kind != "VPN or virtual"), None)


def _adapters() -> Iterator[tuple[str, str, str]]:
    """A name, a description and an IPv4 address."""
    if (stand_ins := os.environ.get(STAND_INS)) is not None:
        for name, host in re.findall(r"([^,=]+)=(127(?:\.\d{1,3}){3})", stand_ins):
            yield name, name, host
        return
    try:
        adapters = ifaddr.get_adapters()
    except (OSError, RuntimeError, ValueError):  # as good as no network
        return
    for adapter in adapters:
        for each in adapter.ips:
            if isinstance(each.ip, str):
                yield each.nice_name, adapter.nice_name, each.ip


def _kind(adapter: str, description: str) -> AdapterKind:
    for kind, pattern in _KINDS.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in (adapter, description)):
            return kind
    return "Other"  # such as a Mac's en0, which may be either


def _is_makeshift(host: IPv4Address) -> bool:
    return host.is_link_local or host.is_unspecified


def _rank(network: Network) -> tuple[bool, bool, int, str]:
    virtual, public = network.kind == "VPN or virtual", IPv4Address(network.host).is_global
    return virtual, public, _PREFERRED.index(network.kind), network.adapter
