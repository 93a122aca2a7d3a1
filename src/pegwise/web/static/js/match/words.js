// A match, in sentences.
import { counted, guesses } from "../words.js";

/** @type {(view: View, round: {maker: number}) => string[]} the maker's name, then the breaker's */
export const roles = ({ setup }, { maker }) => [setup.seats[maker].name, setup.seats[1 - maker].name];

/** @param {View} view */
export const standing = ({ setup, scores }) =>
  setup.seats.map(({ name }, seat) => `${name} ${scores[seat]}`).join(", ");

/** @param {View} view */
export function result({ setup, scores: [first, second] }) {
  return first === second ? "A draw" : `${setup.seats[Number(second > first)].name} wins`;
}

/** @param {View} view @param {RoundView} [shown] */
export function progress({ finished, setup, phase }, shown) {
  const { rounds, target } = setup.terms;
  const number = finished.slice(0, shown?.index).filter((round) => round.outcome !== "spoiled").length + 1;
  if (phase === "over") return "Finished";
  return `Round ${number}${rounds ? ` of ${rounds}` : target ? `, first to ${target}` : ""}`;
}

/** @type {(view: View, round: View["finished"][number]) => {title: string, points: string}} */
export function roundEnding(view, round) {
  const [maker, breaker] = roles(view, round);
  const points = counted(round.points[0] + round.points[1], "point");
  if (round.outcome === "spoiled") {
    return { title: "A wrong mark", points: `${breaker} scores ${points}, and the round is replayed.` };
  }
  const how = {
    broken: `broke it in ${guesses(round.guesses)}`,
    resigned: "gave up",
    unbroken: "ran out of rows",
    live: "",
  };
  return { title: `${breaker} ${how[round.outcome]}`, points: `${maker} scores ${points}.` };
}

/** @type {(setup: Setup, title: string) => string} */
export function termsInWords({ terms, marking, hints }, title) {
  const length = terms.rounds
    ? counted(terms.rounds, "round")
    : terms.target
      ? `first to ${terms.target}`
      : "no set end";
  const extras = [
    marking === "hand" && (terms.strict ? "strict marking by hand" : "marking by hand"),
    terms.bonus && "a bonus for an unbroken code",
    hints && "hints allowed",
  ];
  return `${[title, length, ...extras.filter(Boolean)].join("; ")}.`;
}
