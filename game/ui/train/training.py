"""The training page: the drills that are due, skill as it stands, and practice by choice."""

from datetime import date
from typing import NamedTuple

from htpy import Element, Node, a, div, h2, p, section, span

from game.jobs import Job
from game.rules.daily import DAY
from game.rules.puzzle_rating import TIER_BOARDS, Tactic, Tallies, most_missed
from game.rules.training.drills import Drills
from game.rules.training.kept import Form
from game.saves.previews import difficulty_name
from game.saves.training.drills import load_drills, load_tallies
from game.saves.training.games import latest_form
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card, card_text, choice, frame, group, link, loading
from game.ui.kit.icons import icon
from game.ui.loop.skill_view import skill_words
from game.ui.loop.survey import Survey
from game.ui.puzzles.records_view import TACTIC_NAMES
from game.words import Phrase, facts, t, written_date

TIER_WORDS = {
    1: Phrase("A few steps, each on one row."),
    2: Phrase("More steps, each on one row."),
    3: Phrase("You have to compare two rows."),
    4: Phrase("You have to suppose something once."),
    5: Phrase("You have to suppose two or three times."),
}


class PickLevel(Action):
    tier: int


class Figures(NamedTuple):
    tallies: Tallies
    form: tuple[str, Form] | None  # on the difficulty that was played last


def training(drills: Drills, today: date, figures: Figures | None, tier: int) -> Element:
    due = len(drills.due(today))
    return frame(
        bar(t("Training")),
        div(".training")[
            div(".stack")[
                _drills(drills, today, due),
                figures and [_suggested(figures.tallies, lit=not due), _skill(figures.form)],
                div(".cards.pairs")[
                    card("games", t("Your games"), t("Review any of them")),
                    card("train/puzzles", t("Past puzzles"), t("Open one again")),
                ],
            ],
            div(".stack")[_techniques(figures.tallies) if figures else loading(), _tiers(tier)],
        ],
        kind="wide",
    )


def _drills(drills: Drills, today: date, due: int) -> Element:
    count = span(".due", data_testid="drills-due")[due]
    if due:
        return a(".card.lit.drills", href="#/train/drill")[
            card_text(t("Start today’s drills"), t("Your own mistakes, in a new form.")),
            count,
        ]
    title = t("Today’s drills are done") if drills.answered_on(today) else t("No drills are due")
    if (day := drills.next_day(today)) is None:
        detail = t("A missed puzzle, or a mistake in a game, comes back here the next day.")
    elif day == today + DAY:
        detail = t("More come tomorrow.")
    else:
        detail = t("More come on {date}.", date=written_date(day, "short"))
    return div(".panel.drills")[card_text(title, detail), count]


def _suggested(tallies: Tallies, *, lit: bool) -> Element:
    missed = most_missed(tallies)
    tactic = missed[0] if missed else min(Tactic, key=lambda tactic: tallies[tactic].met)
    return card(
        f"train/skill/{tactic.value}",
        t("Practise: {technique}", technique=TACTIC_NAMES[tactic]()),
        t("The technique that you miss most.")
        if missed
        else t("You have met this technique least."),
        icon("next"),
        "lit" if lit else "",
    )


def _skill(latest: tuple[str, Form] | None) -> Element:
    if latest is None:
        return section(".panel.record")[
            h2[t("Skill")],
            p(".note")[t("Finish a Clean game, and this shows how well you choose, without luck.")],
            link(t("Play {difficulty}", difficulty=difficulty_name("standard")), "solo/standard"),
        ]
    name, form = latest
    return section(".panel.record")[
        h2[facts(t("Skill"), difficulty_name(name))],
        skill_words(form),
        div(".buttons")[
            link(t("Play {difficulty}", difficulty=difficulty_name(name)), f"solo/{name}"),
            link(t("Records"), "records"),
        ],
    ]


def _techniques(tallies: Tallies) -> Element:
    return group(
        t("Practise a technique"),
        div(".cards.pairs")[
            (
                card(
                    f"train/skill/{tactic.value}",
                    TACTIC_NAMES[tactic](),
                    t("{solved} of {met}", solved=solved, met=met) if met else t("Not met yet"),
                )
                for tactic, (solved, met) in tallies.items()
            )
        ],
    )


def _tiers(chosen: int) -> Node:
    return section(".group")[
        choice(t("Or pick a tier"), ((str(it), PickLevel(it), it == chosen) for it in TIER_BOARDS)),
        p(".note")[TIER_WORDS[chosen]()],
        div(".buttons")[
            (link(difficulty_name(it), f"train/tier/{chosen}/{it}") for it in TIER_BOARDS[chosen])
        ],
    ]


class Training(Survey):
    def __init__(self, page: Page) -> None:
        self._figures: Figures | None = None
        self._tier = 1
        super().__init__(page)

    def title(self) -> str:
        return t("Training")

    def view(self) -> Node:
        drills = load_drills(self.page.device)
        return training(drills, self.page.today(), self._figures, self._tier)

    def act(self, action: Action) -> None:
        if isinstance(action, PickLevel):
            self._tier = action.tier

    def bookmark(self) -> object:
        return self._tier

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, int):
            self._tier = bookmark

    def count(self) -> Job[None]:
        device = self.page.device
        self._figures = Figures((yield from load_tallies(device)), (yield from latest_form(device)))
