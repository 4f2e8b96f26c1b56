"""Spends a review's steps, a short piece at a time.

For each seat it takes a quick look at every decision, and then a close look at the most suspect. The budget
is counted in simulated moves, so the same match gets the same review unless the machine is too slow for it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from time import process_time

from bot.engine import AnyGame
from bot.opponent.review.findings import Analysis, LuckAnalysis, SeatAnalysis, read_line, write_line
from bot.opponent.review.judge import Judge
from bot.opponent.review.luck import luck_of
from bot.opponent.review.meter import Meter, OutOfSteps
from bot.opponent.review.survey import History, Moment, Survey, survey_of

MAX_SECONDS = 27
"""A review stops after this much CPU time, whatever steps are left."""
LUCK_STEPS = 25_000
SEAT_STEPS = 100_000
QUICK_STEPS = 30_000
"""This many of a seat's steps are for the quick looks."""
PIECE_STEPS = 3_000
"""A piece starts no further task after this many steps."""
TASK_STEPS = 16_000
"""No one task may take more."""
QUICK_SEARCH_STEPS = (100, 800)
"""The least and the most for one decision's quick search. It depends on how many there are."""
MIN_SUSPICION = 0.02
MAX_CLOSE_LOOKS = 8

Task = Callable[[Meter], None]


def analyse(game: AnyGame, history: History) -> Iterator[Analysis]:
    """Yields the review of a match after each piece of work. The last is the finished one."""
    survey = survey_of(game, history)
    analysis = begin(survey)
    while not analysis.is_done:
        yield analysis
        analysis = advance(game, survey, analysis)
    yield analysis


def begin(survey: Survey) -> Analysis:
    first, second = (SeatAnalysis(decisions=count) for count in survey.decision_counts)
    return Analysis(turns=survey.turns, seats=(first, second), seconds=survey.seconds)


def advance(game: AnyGame, survey: Survey, analysis: Analysis) -> Analysis:
    """Returns the analysis after one more piece of work. The one given is not changed."""
    analysis, began, steps = analysis.model_copy(deep=True), process_time(), 0
    deadline = began + MAX_SECONDS - analysis.seconds
    while steps < PIECE_STEPS and not analysis.is_done:
        part, task = _next_task(survey, analysis)
        meter = Meter(game, TASK_STEPS, deadline)
        with suppress(OutOfSteps):  # Each task is marked as done before it begins, so it is just left out.
            task(meter)
        part.steps += meter.steps
        steps += meter.steps
        analysis.is_out_of_time = not analysis.is_done and process_time() >= deadline
    analysis.seconds = round(analysis.seconds + process_time() - began, 3)
    return analysis


def _next_task(survey: Survey, analysis: Analysis) -> tuple[LuckAnalysis | SeatAnalysis, Task]:
    """Picks the part that is furthest behind, so that running out of time treats both seats alike."""
    tasks: list[tuple[LuckAnalysis | SeatAnalysis, Task]] = [
        (seat, partial(_judge_next, decisions, seat))
        for seat, decisions in zip(analysis.seats, survey.decisions, strict=True)
        if seat.decisions
    ]
    tasks.append((analysis.luck, partial(_weigh_next, survey.reveals, analysis)))
    return min(tasks, key=lambda pair: pair[0].progress)


def _weigh_next(reveals: Sequence[Moment], analysis: Analysis, meter: Meter) -> None:
    luck = analysis.luck
    left = reveals[luck.weighed :]
    if not left or luck.steps >= LUCK_STEPS:
        luck.progress = 1
        return
    luck.progress = round(luck.weighed / len(reveals), 3)
    luck.weighed += 1
    gain = luck_of(meter, left[0], (LUCK_STEPS - luck.steps) // len(left))
    for turn in (each for each in analysis.turns if each.turn == max(left[0].turn, 1)):
        turn.luck = round(turn.luck + gain, 4)


def _judge_next(decisions: Sequence[Moment], seat: SeatAnalysis, meter: Meter) -> None:
    unseen = [decision for decision in decisions if decision.place not in seat.suspicions]
    if unseen and seat.steps < QUICK_STEPS:
        seat.progress = round(0.5 * len(seat.suspicions) / len(decisions), 3)
        _look_quickly(meter, unseen, seat)
    elif seat.proposal:
        (place, better), seat.proposal = seat.proposal, None
        for decision in (each for each in decisions if each.place == place):
            if mistake := Judge(meter, decision).verdict(read_line(meter.game, better)):
                seat.mistakes.append(mistake)
    elif (suspects := _suspects(decisions, seat)) and seat.steps + TASK_STEPS < SEAT_STEPS:
        share = len(seat.judged) / (len(seat.judged) + len(suspects))
        seat.progress = max(seat.progress, round(0.5 + 0.5 * share, 3))
        seat.judged.append(suspects[0].place)
        for line in Judge(meter, suspects[0]).proposals():
            seat.proposal = (suspects[0].place, write_line(line)) if line else None
    else:
        seat.progress = 1


def _look_quickly(meter: Meter, unseen: list[Moment], seat: SeatAnalysis) -> None:
    decision, (least, most) = unseen[0], QUICK_SEARCH_STEPS
    # The comparison takes about as much again as the search.
    steps = min(max((QUICK_STEPS - seat.steps) // len(unseen) // 2, least), most)
    seat.suspicions[decision.place] = 0
    seat.suspicions[decision.place] = round(Judge(meter, decision).suspicion(steps), 4)


def _suspects(decisions: Sequence[Moment], seat: SeatAnalysis) -> list[Moment]:
    """Returns the decisions that await a close look, the most suspect first.

    One oversight often spoils several decisions of a turn, so a turn is faulted only once.
    """
    faulted = {mistake.turn for mistake in seat.mistakes}
    suspects = [
        each
        for each in decisions
        if seat.suspicions.get(each.place, 0) >= MIN_SUSPICION
        and each.place not in seat.judged
        and each.turn not in faulted
    ]
    suspects.sort(key=lambda decision: -seat.suspicions[decision.place])
    return suspects[: MAX_CLOSE_LOOKS - len(seat.judged)]
