"""Many replies pasted at once, and an account of what came of them."""

from collections.abc import Callable

from htpy import Element, Node, button, div, form, label, p, span, textarea

from game.jobs import Job
from game.rules import Refused
from game.rules.challenges.link import ChallengeLink, Misfit
from game.rules.challenges.pasted import tokens_in
from game.saves.challenges.kept import challenger
from game.saves.challenges.taking import Intake
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.challenges.words import named, quoted
from game.ui.kit.actions import Action
from game.ui.kit.controls import loading, problem
from game.ui.kit.words import rich, sentences
from game.words import t, tn

TELLING_START = 10  # characters of a token, by which a player can find it in the chat
MOST_TROUBLES = 40


class PasteReplies(Action):
    text: str = ""


class PasteBox:
    """Each reply joins the table of its own challenge. `here` is the one that is on screen."""

    def __init__(self, page: Page, here: str = "", then: Callable[[], None] = lambda: None) -> None:
        self._page, self._here, self._then = page, here, then
        self._busy, self._pastes = False, 0
        self._news, self._troubles = "", list[Node]()

    def take(self, text: str) -> None:
        if not self._busy:
            self._busy = True
            self._page.work(self._taking(text), self._taken)

    def _taken(self, news: str) -> None:
        self._busy, self._news = False, news
        self._page.say(news)
        self._then()

    def _taking(self, text: str) -> Job[str]:
        page = self._page
        intake = Intake(page.device, challenger(page.device, page.random), page.now())
        try:
            tokens = tokens_in(text)
        except Refused as refusal:
            self._troubles = [why_refused(refusal)]
            return ""
        new = elsewhere = known = 0
        troubles: dict[str, Node] = {}
        whole = set()
        for token in tokens:
            yield
            start = token[:TELLING_START]
            try:
                link = ChallengeLink.read(token)
                added = yield from intake.take(link)
            except Refused as refusal:
                troubles[start] = _refused(start, refusal)
                continue
            whole.add(start)
            new, known = new + added, known + bool(link.reply and not added)
            elsewhere += added and self._here not in ("", link.challenge.id)
        intake.save()
        # A chat shows the start of a link again where it quotes the message.
        self._troubles = [why for start, why in troubles.items() if start not in whole]
        self._pastes += bool(whole)
        return _account(new, elsewhere, known, found=bool(tokens))

    def view(self) -> Element:
        # A new id empties the box.
        box = textarea(id=f"replies-{self._pastes}", name="text", rows=3, spellcheck="false")
        return form(".pasting", data_action=PasteReplies().wire)[
            label(".field")[span(".label")[t("Paste replies")], box],
            p(".caption")[
                t("Paste a whole chat or many emails at once. The links in it are found.")
            ],
            button(".button", type="submit")[t("Add the replies")],
            loading() if self._busy else self._report(),
        ]

    def _report(self) -> Node:
        more = len(self._troubles) - MOST_TROUBLES
        return (
            bool(self._news or self._troubles)
            and div(
                ".stack", data_testid="paste-report", data_follow=f"{self._pastes} {self._news}"
            )[
                self._news and p[self._news],
                (problem(why) for why in self._troubles[:MOST_TROUBLES]),
                more > 0
                and problem(
                    tn("{count} more link was refused.", "{count} more links were refused.", more)
                ),
            ]
        )


def why_link_refused(refusal: Refused) -> Node:
    if isinstance(refusal, Misfit):
        return rich(
            "The reply from {name} was refused: its moves do not fit the challenge.",
            name=named(refusal.name),
        )
    return why_refused(refusal)


def _refused(start: str, refusal: Refused) -> Node:
    if isinstance(refusal, Misfit):
        return why_link_refused(refusal)
    return [quoted(f"challenge/{start}…"), " ", why_refused(refusal)]


def _account(new: int, elsewhere: int, known: int, *, found: bool) -> str:
    if not found:
        return t("There is no link to a challenge in that text.")
    return sentences(
        tn("{count} new reply was added.", "{count} new replies were added.", new),
        tn(
            "{count} of them is in the table of another challenge.",
            "{count} of them are in the tables of other challenges.",
            elsewhere,
        )
        if elsewhere
        else None,
        tn("{count} was here already.", "{count} were here already.", known) if known else None,
    )
