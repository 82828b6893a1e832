import re

import pytest

pytestmark = pytest.mark.usefixtures("built")


def test_a_deep_link_gets_the_page_under_a_strict_policy_with_a_fresh_nonce(app):
    first, second = (app.request("GET", path, key="") for path in ("/", "/members/ana.silva"))
    policy = first.headers["content-security-policy"]
    [nonce] = re.findall(r"'nonce-(.+?)'", policy)

    assert (first.status_code, second.status_code) == (200, 200)
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert nonce in first.text and nonce not in second.text
    assert first.headers["cache-control"] == "no-store"


def test_assets_are_compressed_and_kept(app):
    script = re.search(r'src="(/assets/.+?\.js)"', app.request("GET", "/").text)[1]
    headers = app.request("GET", script, key="").headers

    assert "javascript" in headers["content-type"]
    assert "immutable" in headers["cache-control"]
    assert headers["content-encoding"] == "gzip"


@pytest.mark.parametrize(
    "call", ["GET /v1/nothing", "GET /v1", "GET /assets/gone.js", "GET /assets/%2e%2e/index.html", "POST /workflows"]
)
def test_the_page_does_not_swallow_a_404(app, call):
    assert app.refusal(404, *call.split())["code"] == "not_found"
