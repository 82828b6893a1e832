from ipaddress import ip_address, ip_network

import pytest

from compasso.clients.guard import Guard

SPECIAL = {
    "this machine": ["0.0.0.0", "0.1.2.3", "127.0.0.1", "127.255.255.254", "::", "::1"],
    "private": ["10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "fc00::1", "fd00:ec2::254", "fec0::1"],
    "carrier-grade NAT": ["100.64.0.0", "100.127.255.255"],
    "link-local and metadata": ["169.254.169.254", "168.63.129.16", "fe80::1", "fe80::1%eth0"],
    "multicast and broadcast": ["224.0.0.1", "239.255.255.250", "255.255.255.255", "ff02::1", "ff0e::1"],
    "reserved": ["192.0.0.8", "198.18.0.1", "240.0.0.1", "100::1", "5f00::1"],
    "documentation": ["192.0.2.1", "198.51.100.1", "203.0.113.1", "2001:db8::1", "3fff::1"],
    "IPv4 inside IPv6": ["::ffff:127.0.0.1", "::ffff:10.0.0.1", "::127.0.0.1", "::ffff:0:7f00:1"],
    "NAT64": ["64:ff9b::7f00:1", "64:ff9b::808:808", "64:ff9b:1::1"],
    "6to4 and Teredo": ["2002:7f00:1::", "192.88.99.1", "2001:0:4136:e378:8000:63bf:3fff:fdd2"],
}


@pytest.mark.parametrize("kind", SPECIAL)
def test_special_addresses_are_refused(kind):
    assert [address for address in SPECIAL[kind] if Guard([]).permits(ip_address(address))] == []


@pytest.mark.parametrize(
    "address",
    ["8.8.8.8", "100.63.255.255", "100.128.0.0", "172.32.0.0", "223.255.255.255", "::ffff:8.8.8.8", "2001:4860::8888"],
)
def test_public_addresses_are_permitted(address):
    assert Guard([]).permits(ip_address(address))


def test_a_listed_network_is_permitted_and_nothing_beside_it():
    guard = Guard([ip_network("10.1.0.0/16"), ip_network("fd00::/64")])
    asked = ["10.1.2.3", "::ffff:10.1.2.3", "fd00::5", "10.2.0.1", "fd00:0:0:1::5", "127.0.0.1", "64:ff9b::a01:203"]
    assert [address for address in asked if guard.permits(ip_address(address))] == asked[:3]
