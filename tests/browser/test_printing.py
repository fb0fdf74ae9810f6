"""Any screen prints whole, dark on white."""

UNPRINTED = """() => {
    const pale = (element) => getComputedStyle(element).color.match(/\\d+/g).slice(0, 3)
        .reduce((sum, part) => sum + +part, 0) > 300;
    const clipped = (element) => getComputedStyle(element).overflowY !== "visible"
        && element.clientHeight > 1 && element.scrollHeight > element.clientHeight + 4;
    return [...document.querySelectorAll("#app :is(div, main, section, p, h1, h2, li, td)")]
        .filter((element) => element.checkVisibility() && (pale(element) || clipped(element)))
        .map((element) => element.outerHTML.slice(0, 80));
}"""


def test_the_help_and_a_board_print_whole_in_the_black_theme(player):
    player.open("solo/standard")
    for _ in range(9):
        player.miss("solo/standard")
    player.page.emulate_media(media="print")
    assert player.page.evaluate(UNPRINTED) == []
    player.go("help")
    assert player.page.evaluate(UNPRINTED) == []
    assert player.page.pdf().count(b"/Type /Page\n") > 2
