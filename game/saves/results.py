"""The result of each Solo game, and the records that they add up to."""

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.records import Records, Result
from game.rules.solo import Game
from game.saves.device import Device, batches
from game.saves.documents import Carried, Stage, Summary, SummedFolder
from game.saves.formats import field_format, plain
from game.saves.previews import game_words
from game.words import t, tn

SoloRecords = dict[str, Records]  # by difficulty


def _with(records: SoloRecords, _: str, result: Result) -> SoloRecords:
    return records | {result.difficulty: records.get(result.difficulty, Records()).after(result)}


def _count(results: dict[str, Result]) -> Job[SoloRecords]:
    records: SoloRecords = {}
    for batch in batches(sorted(results, key=lambda seed: results[seed].at)):
        yield
        for seed in batch:
            records = _with(records, seed, results[seed])
    return records


# By the game's seed, so that it is counted once.
RESULTS = SummedFolder(
    "result/",
    plain(Result),
    Carried[Result](
        lambda _: t("Solo result"),
        game_words,
        lambda result: Stage.FINISHED if result.finished else Stage.DROPPED,
        counted=lambda n: tn("{count} Solo result", "{count} Solo results", n),
    ),
    summary=Summary(field_format("solo", SoloRecords), _count, _with),
)


def record(device: Device, difficulty: str, game: Game) -> None:
    if game.begun and device.read(RESULTS / game.seed) is None:
        device.write(RESULTS / game.seed, Result.of(difficulty, game))


def solo_records(device: Device) -> Job[SoloRecords]:
    """With an entry for every difficulty."""
    return dict.fromkeys(DIFFICULTIES, Records()) | (yield from device.summary(RESULTS))
