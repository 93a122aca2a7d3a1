"""The sentences of a breaker's report, for the terminal, `print` and a notebook alike."""

from typing import TYPE_CHECKING

from pegwise.evaluation.decisions import Decision
from pegwise.game.words import counted, guesses, listed, quoted
from pegwise.notation.codes import write_code

if TYPE_CHECKING:
    from pegwise.evaluation.report import Evaluation

HEADING = "Costliest decisions:"


def title(report: "Evaluation") -> str:
    rules = report.rules
    if report.replayed:
        return f"{rules.title}: {counted(report.games, 'game')} replayed"
    if report.seed is None:
        return f"{rules.title}: all {rules.size:,} secrets"
    return f"{rules.title}: {report.games:,} of {rules.size:,} secrets, seed {quoted(report.seed)}"


def summary(report: "Evaluation") -> list[str]:
    margin = "" if report.margin is None else f" +/- {report.margin:.4f} (95% confidence)"
    lines = [f"Total {report.total:,}, mean {report.mean:.4f}{margin}, worst case {report.worst}."]
    if report.unsolved:
        lines.append(
            f"{counted(report.unsolved, 'game')} went unsolved. Each counts as {guesses(report.rules.rows + 1)}, "
            "so the true figures may be higher."
        )
    return [*lines, _beside_the_best(report), *_reasons(report)]


def _reasons(report: "Evaluation") -> list[str]:
    solved, contradicting = share(report.solved), share(report.contradicting)
    lines = [f"It solves {solved} of the games, and {contradicting} of its guesses contradict an earlier clue."]
    if report.cost is not None:
        some = "" if report.graded == report.games else f", going by {counted(report.graded, 'game')}"
        lines.append(f"A move costs {with_margin(report.cost, report.cost_margin)} guesses on average{some}.")
    if report.illegal:
        lines.append(f"Illegal answers used up {counted(report.illegal, 'row')}.")
    return lines


def share(part: float) -> str:
    """Only all is called 100%, and only none 0%."""
    return f"{part:.0%}" if part in (0, 1) else f"{min(max(part, 0.001), 0.999):.1%}"


def with_margin(mean: float | None, margin: float | None) -> str:
    return "-" if mean is None else f"{mean:.3f}" + ("" if margin is None else f" +/- {margin:.3f}")


def _beside_the_best(report: "Evaluation") -> str:
    if report.unsolved:
        return "With games lost, these figures cannot be compared with best play."
    if report.best_total is None:
        return "Best play was not proved for these rules, so there is no total to set beside it."
    best_mean = report.best_total / report.rules.size
    if report.is_a_sample:
        return f"Best play has mean {best_mean:.4f} over all the secrets."
    best = f"Best play has total {report.best_total:,} and mean {best_mean:.4f}"
    extra = report.total - report.best_total
    if extra < 0:
        return f"{best}. Only luck, or memory of earlier games, can beat that."
    if extra == 0:
        return f"{best}. This breaker equals it."
    return f"{best}. This breaker takes {extra / report.best_total:.2%} more."


def footnote(report: "Evaluation") -> str | None:
    """What follows the list of decisions, if it is empty or may be lacking some."""
    if report.complete:
        return None if report.costliest else "None of the decisions that were graded lost anything."
    if report.costliest:
        return "The time for grading ran out, so a rarer decision may have cost more."
    return "The time for grading ran out before any costly decision was found."


def cost(decision: Decision) -> str:
    amount = guesses(int(decision.lost)) if decision.lost.is_integer() else f"{decision.lost:,.2f} guesses"
    return f"{'' if decision.exact else 'An estimated '}{amount} lost in {counted(decision.games, 'game')}"


def losses(report: "Evaluation") -> list[str]:
    rules = report.rules
    lines = [HEADING] if report.costliest else []
    for number, decision in enumerate(report.costliest, 1):
        guess, better = write_code(decision.guess, rules), write_code(decision.better, rules)
        lines.append(f"{number:>3}. {cost(decision)} by {guess}. Better: {better}.")
        lines.append(f"     {_position(decision)}")
    if note := footnote(report):
        lines.append(note)
    return lines


def _position(decision: Decision) -> str:
    rules = decision.board.rules
    if not decision.board.rows:
        return "As the opener, along with any others of its pattern."
    rows = listed(f"{write_code(row.guess, rules)} ({rules.clue_words(row.clue)})" for row in decision.board.rows)
    return f"With {counted(decision.codes, 'code')} left, after {rows}."
