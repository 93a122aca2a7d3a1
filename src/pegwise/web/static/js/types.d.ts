// The server's answers. /openapi.json describes them in full.
type Code = number[];
type Clue = [black: number, white: number];
type Outcome = "live" | "broken" | "unbroken" | "resigned" | "spoiled";
type Child = Node | string | null | false | undefined;

interface Rules {
  pegs: number;
  colours: number;
  rows: number;
  repeats: boolean;
  blanks: boolean;
  distinct_guesses: boolean;
  per_slot: boolean;
  symbols: string[];
}

interface Setup {
  kind: "solo" | "daily" | "challenge" | "puzzle" | "retry" | "maker" | "match" | "assist";
  rules: Rules;
  seats: { name: string; level: string | null }[];
  terms: { rounds: number | null; target: number | null; bonus: boolean; strict: boolean };
  marking: "program" | "hand" | "memory" | "devious";
  hints: boolean;
  guest_seat: number | null;
  seed: string | null;
  replay: boolean;
  given: number;
  difficulty: string | null;
}

interface RowView {
  guess: Code;
  black: number;
  white: number;
  remaining: number;
  bits: number;
  reason: string;
}

interface RoundView {
  index: number;
  maker: number;
  outcome: Outcome;
  rows: RowView[];
  waiting: Code | null;
  waiting_reason: string;
  remaining: number;
  secret: Code | null;
}

interface View {
  id: string;
  version: number;
  setup: Setup;
  title: string;
  seats: number[];
  phase: "join" | "hide" | "guess" | "mark" | "over";
  turn: number | null;
  round: RoundView;
  previous: RoundView | null;
  finished: { maker: number; outcome: Outcome; guesses: number; points: number[]; secret: Code | null }[];
  scores: number[];
  assisted: boolean;
  best: number | null;
  new_best: boolean;
  rematch: string | null;
  caution: string | null;
  share: string | null;
}

interface Step {
  text: string;
  rows: number[];
  guess: Code | null;
}

interface BoardState {
  rules: Rules;
  rows: [guess: Code, clue: Clue][];
}

interface Diagnosis {
  conflict: number[];
  text: string;
  repairs: { text: string; remaining: number; board: BoardState }[];
}

interface Assistance {
  remaining: number;
  certain: { colour: number; slots: number[]; least: number; most: number }[];
  suggestions: { title: string; guess: Code; reason: string }[];
  diagnosis: Diagnosis | null;
}

interface Part {
  clue: Clue;
  codes: number;
}

interface RowReview {
  guess: Code;
  black: number;
  white: number;
  before: number;
  after: number;
  bits: number;
  best_guess: Code;
  loss: number;
  luck: number;
  exact: boolean;
  verdict: "best" | "good" | "weak" | "mistake";
  remarks: { text: string }[];
  split: Part[];
  best_split: Part[];
}

interface Marking {
  payments: [guessSlot: number, codeSlot: number][];
  text: string;
}

interface Reviewed {
  rules: Rules;
  review: { rows: RowReview[]; par: number; cost: number; luck: number; summary: string; length: number };
  secret: Code | null;
  markings: Marking[];
}

interface PlayerRecord {
  title: string;
  played: number;
  won: number;
  assisted: number;
  best: number | null;
  mean: number | null;
  distribution: number[];
  streak: number;
  longest_streak: number;
  costs: number[];
  mistakes: Record<string, number>;
}

interface Statistics {
  records: PlayerRecord[];
  history: { id: string; title: string; finished: string; won: boolean; guesses: number; assisted: boolean }[];
  games: number;
}

interface LessonPage {
  text: string;
  rows: RowView[];
  secret: Code | null;
  waiting: Code | null;
  solution: number[] | null;
}
