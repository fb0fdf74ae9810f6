"""`learn` lists the lessons, and `learn/1` is the first."""

from functools import partial

from htpy import Node

from game.saves.games import CHALLENGE
from game.saves.puzzles import LESSON_PLACES, LessonPlace, lessons_done, record_lesson
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.app.still import Input, Still, explored
from game.ui.kit.actions import Action
from game.ui.puzzles.lessons.course import LESSONS
from game.ui.puzzles.lessons.place import Answer, NextBoard, Place
from game.ui.puzzles.lessons.view import lesson_list, lesson_view
from game.words import t


def open_screen(page: Page, *rest: str) -> Screen | None:
    if not rest:
        return LessonList(page)
    numbers: dict[tuple[str, ...], int] = {(str(n),): n for n in range(1, len(LESSONS) + 1)}
    return LessonScreen(page, numbers[rest]) if rest in numbers else None


class LessonList(Screen):
    def title(self) -> str:
        return t("Lessons")

    def view(self) -> Node:
        return lesson_list(lessons_done(self.page.device))


class LessonScreen(Screen):
    def __init__(self, page: Page, number: int) -> None:
        super().__init__(page)
        start = Place(number)
        self._document = LESSON_PLACES / start.lesson.name
        kept = page.device.read(self._document) or LessonPlace(0, None)
        place = Place(number, kept.at, kept.picked)
        self.place = place if place.exists else start

    def title(self) -> str:
        return self.place.lesson.title()

    def view(self) -> Node:
        before = (
            route for route in self.page.platform.trail()[::-1] if not route.startswith("learn")
        )
        came_from = next(before, "")
        challenge = came_from if came_from.startswith(CHALLENGE) else ""
        return lesson_view(self.place, self.page.settings.sound, challenge)

    def still(self) -> Still:
        """The loader takes the first board's keys throughout, so each place must answer them."""
        first_keys = self.place.keys()

        def moves(place: Place) -> dict[Input, Place]:
            keys = place.keys()
            taps = (NextBoard(), *map(Answer, range(len(place.board.question.options()))))
            turns: dict[Input, Place] = dict.fromkeys(first_keys, place)
            turns |= {key: place.after(action) for key, action in keys.items()}
            return turns | {tap: place.after(tap) for tap in taps}

        return explored(self.place, partial(lesson_view, sound=self.page.settings.sound), moves)

    def key(self, key: str) -> Action | None:
        return self.place.keys().get(key)

    def act(self, action: Action) -> None:
        before, self.place = self.place, self.place.after(action)
        if self.place == before:
            return
        if self.place.finished:
            record_lesson(self.page.device, self.place.lesson.name)
            self.page.device.remove(self._document)
        else:
            self.page.device.write(self._document, LessonPlace(self.place.at, self.place.picked))
        if self.place.solved:
            self.page.cue("win" if self.place.finished else "markers")

    def bookmark(self) -> object:
        return self.place

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, Place):
            self.place = bookmark
