"""Drawing only what changed ends where drawing afresh would."""

from itertools import permutations

import pytest

from game.ui.app.steady import MARK

VIEWS = [
    '<ol class="a"><li id="x">1</li><li id="z" hidden><b id="kept">3</b></li></ol>',
    '<ol title="&#34;&lt;a&gt; b=&amp;amp;"><li id="y"></li><li id="z"><b id="kept"></b></li></ol>',
    '<ol><li id="z"><b id="kept">&lt;i&gt;</b><br></li><li id="x"><input value="a/b"></li></ol>',
    '<ol><li id="z"><b id="kept"><svg viewBox="0 0 1 1"><path d="M0 0"/></svg></b></li></ol>',
    '<ol><li id="z"><b id="kept"><svg viewBox="0 0 2 2"><g><text>1</text></g></svg></b></li></ol>',
    '<ol>text<li id="z"><b id="kept"><svg><path d="M1 1"/></svg></b></li></ol><p></p>',
    '<ol><li id="z"><span role="img"><b>1</b></span><b id="kept"></b><span>2</span></li></ol>',
    '<ol><li id="z"><b id="kept"></b><span role="img"><b></b>3</span><span>4</span></li></ol>',
    f'<ol>{MARK}<li id="x">1</li>2{MARK}<li id="z">{MARK}<b id="kept"></b>{MARK}</li></ol>',
    f'<ol>{MARK}<li id="x">1</li>2{MARK}{MARK}{MARK}<li id="z"><b id="kept">3</b></li></ol>',
]
WRONGLY_DRAWN = """pairs => pairs.filter(([last, next]) => {
    loader.draw(last, true);
    const kept = app.querySelector("#kept"), fresh = app.cloneNode();
    loader.draw(next, false);
    fresh.innerHTML = next.replaceAll("<!--steady-->", "");
    return !app.isEqualNode(fresh) || !app.contains(kept);
})"""
FORM = '<p>%s</p><input value="%s"><details><summary>%s</summary></details>'


@pytest.fixture
def page(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.url)
    return player.page


def test_any_view_follows_any_other_and_keeps_its_elements(page):
    assert page.evaluate(WRONGLY_DRAWN, [*map(list, permutations(VIEWS, 2))]) == []


def test_what_the_player_has_typed_or_opened_stays(page):
    page.evaluate("html => loader.draw(html, true)", FORM % ("a", "Ada", "a"))
    page.evaluate("app.children[1].value = 'Bo'; app.children[2].open = true")
    page.evaluate("html => loader.draw(html, false)", "<h1></h1>" + FORM % ("b", "Cy", "b"))
    assert page.evaluate("[app.children[2].value, app.children[3].open]") == ["Bo", True]
