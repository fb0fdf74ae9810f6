"""A league match from end to end: Select Match, Matchmaking, then the match."""

from dataclasses import replace

from htpy import Node

from game.host.match.messages import SeatView, Waiting
from game.host.match.terms import Wanted
from game.host.notice import Error
from game.host.wire import MAINTENANCE
from game.saves.identity import device_name, load_identity, player_name
from game.saves.matches import load_choices, save_choices
from game.ui.account.gate import gated
from game.ui.account.offer import league_controls
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import link
from game.ui.league.play.device_queue import DeviceQueue
from game.ui.league.play.link import LeagueLink
from game.ui.league.play.matchmaking_view import FillSeats, QuitQueue, matchmaking
from game.ui.league.play.online_queue import OnlineQueue
from game.ui.league.play.overview import LeagueOverview
from game.ui.league.play.select_view import ChooseLeagueKind, ChooseLeagueSeats, select_match
from game.ui.league.sources.current import enter_league
from game.ui.match.link import ELSEWHERE
from game.ui.match.results_view import PlayAgain, ToSetup
from game.ui.match.screen import MatchScreen
from game.ui.match.setup_view import ChooseLevel, Resume, StartFresh, StartMatch, unfinished_match
from game.ui.net.notices import worded
from game.ui.net.remote import Retry
from game.ui.net.trouble import trouble_screen
from game.words import t, tn


class LeaguePlay(MatchScreen):
    follows_session = True

    def __init__(self, page: Page) -> None:
        league = enter_league(page)
        self._venue, self._overview = league.venue, LeagueOverview(league)
        self._wanted = load_choices(page.device).league
        self._waiting: Waiting | None = None
        self._problem = ""
        queue = OnlineQueue if league.venue == "online" else DeviceQueue
        self._queue: LeagueLink = queue(page, self.receive)
        super().__init__(page, self._queue)

    def receive(self, message: SeatView | Waiting | Error) -> None:
        match message:
            case Waiting(wanted=wanted, seated=seated):
                self._waiting = message
                self.page.say(
                    tn(
                        "{count} of {seats} seats filled.",
                        "{count} of {seats} seats filled.",
                        len(seated),
                        seats=wanted.seats,
                    )
                )
            case Error(code=MAINTENANCE.code):  # which `trouble` tells, for as long as it lasts
                self._waiting = None
            case Error(code=code) if code == ELSEWHERE:
                self._waiting = None
                super().receive(message)
                self._overview.refresh()
            case Error() if not self.seen:
                self._waiting, self._problem = None, worded(message)
            case _:
                self._waiting = None
                super().receive(message)

    def title(self) -> str:
        return super().title() or (t("Matchmaking") if self._waiting else t("Select Match"))

    def keeps_awake(self) -> bool:
        return bool(self._waiting and not self._queue.trouble()) or super().keeps_awake()

    def view(self) -> Node:
        venue, banner = self._venue, self.link.banner()
        if self.seen:
            return super().view()
        if trouble := self._queue.trouble():
            switch = link(t("Switch league"), account_route("leagues", "play"))
            return trouble_screen(trouble, switch, also=self._queue.stakes())
        if self._waiting:
            return matchmaking(self._waiting, venue, banner, can_fill=self._queue.can_fill)
        if unfinished := self._queue.unfinished():
            return unfinished_match(t("Select Match"), unfinished)
        above = [banner, self._overview.standing(player_name(self.page.device) or "")]
        beside = [self._overview.news(), league_controls(self.page)]
        return select_match(self._wanted, venue, self._problem, above=above, beside=beside)

    def act(self, action: Action) -> None:
        match action:
            case ChooseLeagueKind(kind):
                self._wanted = replace(self._wanted, kind=kind)
            case ChooseLeagueSeats(seats):
                self._wanted = replace(self._wanted, seats=seats)
            case ChooseLevel(level):
                self._wanted = replace(self._wanted, level=level)
            case StartMatch():
                self._join(self._wanted)
            case PlayAgain() if self.seen and (again := self.seen.terms.league):
                self._join(Wanted(again, self.seen.terms.level, len(self.seen.seats)))
            case FillSeats():
                self._queue.fill()
            case QuitQueue():
                self._waiting = None
                self._queue.leave_queue()
            case Resume():
                self._queue.resume()
            case StartFresh():
                self._queue.give_up()
                self.page.toast(t("Match forfeited."))
            case Retry():
                self._queue.retry()
            case ToSetup():
                self._queue.leave_table()
                self.put_away()
            case _:
                super().act(action)
        if isinstance(action, QuitQueue | StartFresh | Retry | ToSetup):
            self._overview.refresh()

    def storage_changed(self) -> None:
        if not self._follow_player():
            super().storage_changed()
            if not self.seen:
                self._overview.refresh()

    def visibility_changed(self, visible: bool) -> None:
        if not self._follow_player():
            super().visibility_changed(visible)

    def _follow_player(self) -> bool:
        """Starts over, if another tab has deleted this player or left an idle screen's league."""
        device, identity = self.page.device, load_identity(self.page.device)
        gone = not (identity.account if self._venue == "online" else device_name(device))
        stale = gone or (identity.league != self._venue and not (self.seen or self._waiting))
        if stale:
            self.page.go(self.page.route, replace=True)
        return stale

    def _join(self, wanted: Wanted) -> None:
        if self._follow_player():
            return
        device = self.page.device
        save_choices(device, replace(load_choices(device), league=wanted))
        self.put_away()
        self._wanted, self._problem = wanted, ""
        self._waiting = Waiting(wanted, (), 0)
        self._queue.join(wanted)


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else gated(page, LeaguePlay)
