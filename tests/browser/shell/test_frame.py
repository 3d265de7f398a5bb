"""What the frame of every page does: the player's name, and the look."""

from playwright.sync_api import expect

from tests.clients import PASSWORD


def test_the_header_follows_the_player_in_every_tab(new_page):
    page = new_page(failed_requests=True)  # the logout may overtake a page's request
    page.goto("/statistics?game=castle")
    link = page.locator(".account-link")
    expect(link).to_have_text("Log in")
    expect(link).to_have_attribute("href", "/account?next=%2Fstatistics%3Fgame%3Dcastle")

    assert page.request.post("/api/accounts", data={"name": "<b>Ida", "password": PASSWORD}).ok
    other = page.context.new_page()
    assert "Ida" not in other.goto("/").text()
    expect(link).to_have_text("<b>Ida")

    assert page.request.post("/api/logout").ok
    other.reload()
    expect(link).to_have_text("Log in")


def test_the_theme_is_set_before_the_first_paint(new_page):
    page = new_page()
    assert page.request.patch("/api/settings", data={"theme": "dark"}).ok
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    page.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme;
        }).observe(document, {childList: true, subtree: true})"""
    )
    page.goto("/board")
    assert page.evaluate("firstTheme") == "dark"


def test_pages_work_when_storage_is_refused(new_page):
    page = new_page()
    page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("Refused", "SecurityError") },
        })"""
    )
    assert page.request.post("/api/accounts", data={"name": "Private", "password": PASSWORD}).ok
    assert page.request.patch("/api/settings", data={"theme": "dark"}).ok
    page.goto("/")
    expect(page.locator(".account-link")).to_have_text("Private")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
