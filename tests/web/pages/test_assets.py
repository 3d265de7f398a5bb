import re

import pytest

from faceup.web.assets.client_files import files, fingerprint, static

FOR_GOOD = "public, max-age=31536000, immutable"

# One kind of database is enough, as no file comes from it.
pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.mark.parametrize("page", ["/", "/castle", "/daily", "/account", "/statistics", "/board"])
def test_every_file_that_a_page_names_may_be_kept_for_good(client, page):
    addresses = set(re.findall(r'"(/static/[^"#]+)', client.get(page).text))
    assert len(addresses) >= 5
    for address in addresses - {"/static/manifest.webmanifest"}:
        answer = client.get(address)
        assert (answer.status_code, answer.headers["cache-control"]) == (200, FOR_GOOD), address


def test_an_address_without_the_fingerprint_is_checked_each_time(client):
    first = client.get("/static/shell/api.js")
    assert first.content == files()["shell/api.js"]
    assert first.headers["cache-control"] == "no-cache"
    again = client.get("/static/shell/api.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(
    ("accepted", "used"), [("gzip, br", "br"), ("gzip", "gzip"), ("identity", None)]
)
def test_style_sheets_come_joined_and_compressed_if_wanted(client, accepted, used):
    address = static("styles/site.css+styles/cards.css")
    answer = client.get(address, headers={"Accept-Encoding": accepted})
    assert answer.content == files()["styles/site.css"] + files()["styles/cards.css"]
    assert answer.headers.get("content-encoding") == used
    assert answer.headers["content-type"] == "text/css; charset=utf-8"


@pytest.mark.parametrize(
    "address",
    [
        "/static/0123456789ab/shell/api.js",  # another release must not get this one's file
        f"/static/{fingerprint()}/",
        static("shell/nothing.js"),
        static("bundles/shell/nothing.js"),
        static("bundles/icons/icon-192.png"),
        static("shell/api.js+styles/site.css"),
        static("shell/api.js+shell/dom.js"),
        static("%2e%2e/web/app.py"),
    ],
)
def test_a_missing_file_is_refused_and_the_refusal_is_not_kept(client, address):
    answer = client.get(address)
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_even_a_guards_refusal_is_in_the_browsers_language(client):
    english, spanish = (
        client.post("/api/games", content=b" " * 10**6, headers={"Accept-Language": tag}).json()
        for tag in ("en", "es")
    )
    assert english["code"] == spanish["code"]
    assert english["detail"] != spanish["detail"]
