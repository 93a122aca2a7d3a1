"""Proves the total after each kind of opener on the boards that ship them, and writes the file again."""

from pathlib import Path

from pegwise import PRESETS, Board, Rules, solve
from pegwise.solver.engine.guess_pool import promising_guesses
from pegwise.solver.space import unpack

FILE = Path(__file__).parent.parent / "src/pegwise/solver/advice/openers.tsv"
BOARDS = Rules(colours=7), PRESETS["bulls-and-cows"], Rules(colours=8)


def main() -> None:
    lines = ["pegs\tcolours\trepeats\topener\ttotal"]
    for rules in BOARDS:
        for packed in sorted(promising_guesses(Board(rules))):
            opener = unpack(packed, rules.pegs)
            total = solve(rules, "optimal", opener=opener, threads=1).total
            fields = rules.pegs, rules.colours, "yes" if rules.repeats else "no", "".join(map(str, opener)), total
            lines.append("\t".join(map(str, fields)))
            print(lines[-1], flush=True)
    FILE.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
