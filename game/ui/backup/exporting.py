"""Everything on the device, as a file or on the clipboard."""

from collections.abc import Callable

from game.jobs import Job
from game.late import late
from game.saves.keeping import update_keeping
from game.saves.played import count_results
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.words import t

with late():
    from game.saves.backup import file


class Export(Action): ...


class CopyProgress(Action): ...


class Exporter:
    """A second tap does nothing while the first is at work."""

    def __init__(self, page: Page) -> None:
        self._page, self._busy = page, False

    def to_file(self) -> None:
        """A page is not told whether a download was kept, so it does not say that it was."""
        page = self._page

        def download(text: str) -> Job[None]:
            page.platform.download(f"code-breaker-{page.today()}.json", text)
            results = yield from count_results(page.device)
            update_keeping(page.device, exported=page.today(), settled_at=results)

        def handed_over(_: None) -> None:
            page.toast(t("The browser has the file. Check that it is in your downloads."))

        if not self._busy:
            self._export(lambda text: page.work(download(text), handed_over))

    def to_clipboard(self, copied: Callable[[], object]) -> None:
        """Where the browser refuses, the text is shown for copying by hand."""
        page, known = self._page, dict[str, str]()

        def learn(**news: str) -> None:
            """The browser may refuse before the text is ready."""
            known.update(news)
            if known.get("how") == "copied":
                copied()
            elif len(known) == 2:
                page.show_to_copy(known["text"])

        def ready(text: str) -> None:
            learn(text=text)
            give(text)

        if not self._busy:
            give = page.platform.copy_later(page.handler(lambda how: learn(how=how)))
            self._export(ready)

    def _export(self, done: Callable[[str], object]) -> None:
        def exported(text: str) -> None:
            self._busy = False
            done(text)

        self._busy = True
        self._page.work(file.export(self._page.device), exported)
