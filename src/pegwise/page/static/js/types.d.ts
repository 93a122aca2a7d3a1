// Generated from the OpenAPI description by `npm run types`. Do not edit.
type Code = number[];
/**
 * @minItems 2
 * @maxItems 2
 */
type Row = [number[], Clue];
/**
 * @minItems 2
 * @maxItems 2
 */
type Clue = [number, number];
/**
 * @minItems 2
 * @maxItems 2
 */
type Payment = [number, number];

/**
 * What a player may do in a game, besides taking their turn.
 */
interface Allowed {
  hints: boolean;
  editing: boolean;
  extra_rows: boolean;
  counter: boolean;
  listing: boolean;
  warnings: boolean;
  live_review: boolean;
  best_score: boolean;
  restart: boolean;
}
/**
 * Correct the rows or the rules, where the code is only in the maker's mind. It is now saved as a `Splice`.
 */
interface Amend {
  board: Board;
  type: "amend";
}
/**
 * The rules and the rows played, never the secret.
 *
 * People mistype clues, so a board that no code fits is still a board.
 */
interface Board {
  rules: Rules;
  rows: Row[];
}
/**
 * The board and the way of counting. The default is the classic game.
 */
interface Rules {
  pegs: number;
  colours: number;
  rows: number;
  repeats: boolean;
  blanks: boolean;
  distinct_guesses: boolean;
  per_slot: boolean;
  symbols: string[];
  exact_clues: boolean;
  shared_clues: boolean;
  leading_zero: boolean;
  words: string[] | null;
  known: (SlotFact | ColourFact)[];
}
/**
 * The slot, counted from 1, holds one of these colours.
 */
interface SlotFact {
  slot: number;
  colours: number[];
}
/**
 * The code has from `least` to `most` pegs of this colour.
 */
interface ColourFact {
  colour: number;
  least: number;
  most: number;
}
interface Answer {
  black: number;
  white: number;
  type: "answer";
}
interface AskForAHint {
  version: number;
}
interface AskForSteps {
  version: number;
  marks: Notes | null;
  start: Notes | null;
}
interface Notes {
  slots: number[][];
  least: number[];
  most: number[];
}
interface Asked {
  key: string;
  title: string;
  guess: number[] | null;
  words: string;
  choices: Choice[];
}
interface Choice {
  title: string;
  clue: [number, number] | null;
  order: ("black,white" | "white,black" | "total,black" | "black,total") | null;
}
interface Assistance {
  remaining: number | null;
  candidates: number[][];
  certain: ColourFacts[];
  suggestions: Suggestion[];
  diagnosis: Diagnosis | null;
  about: number | null;
  unsettled: string | null;
  words: WordAdvice | null;
}
interface ColourFacts {
  colour: number;
  slots: number[];
  least: number;
  most: number;
}
interface Suggestion {
  aim: "in-time" | "best" | "to-win";
  title: string;
  guess: number[];
  reason: string;
  exact: boolean;
  figures: string;
}
interface Diagnosis {
  conflict: number[];
  text: string;
  repairs: Repair[];
  facts: string[];
}
interface Repair {
  kind:
    | "clue"
    | "swapped"
    | "total"
    | "repeats"
    | "leading-zero"
    | "per-slot"
    | "total-first"
    | "exact"
    | "whites"
    | "fact";
  remaining: number | null;
  text: string;
  board: Board;
  row: number | null;
  black: number | null;
  white: number | null;
  about: number | null;
}
interface WordAdvice {
  best: number[];
  odds: string;
  out: Struck[];
}
interface Struck {
  word: number[];
  reason: string;
}
/**
 * The other seat's moves come in links.
 */
interface ByLink {
  id: string;
  seat: 0 | 1;
}
interface ChangeRules {
  version: number;
  rules: Rules;
}
interface ClueExplained {
  payments: Payment[];
  text: string;
}
interface CodeList {
  remaining: number | null;
  about: number | null;
  codes: number[][];
}
interface CostliestHabit {
  habit: "one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow";
  name: string;
  cost: number;
  evidence: string;
}
/**
 * A row's blacks, or its blacks and whites together. Rows count from 1.
 */
interface Count {
  row: number;
  count: "black" | "total";
}
interface DailyRecord {
  streak: number;
  longest_streak: number;
  spread: number[];
  lost: number;
  days: {
    [k: string]: number | null;
  };
}
interface DrillAnswer {
  seed: string;
  answer: number[] | Notes | null;
  tried: number;
}
interface DrillTally {
  tried: number;
  passed: number;
}
/**
 * These may hold players' names, so they are shown exactly as they are.
 */
interface Ending {
  title: string;
  sentence: string;
  note: string;
  won: boolean;
}
interface Explanation {
  steps: Step[];
  conclusion: string;
  notes: Notes;
  fits: boolean;
  board: Board;
}
interface Step {
  technique:
    | (
        | "zero"
        | "full total"
        | "colour count"
        | "pegs in place"
        | "only place"
        | "no room left"
        | "one peg changed"
        | "swap"
        | "no white"
        | "colours changed"
        | "two rows"
        | "supposition"
      )
    | "word list";
  text: string;
  in_full: string;
  counts: Count[];
  facts: (SlotFact | ColourFact)[];
  leans_on: (SlotFact | ColourFact)[];
  pegs: [number, number][];
  notes: Notes;
  suppose: SlotFact | ColourFact | null;
  chain: Step[];
}
interface Feedback {
  right: boolean;
  text: string;
  split: Part[];
}
interface Part {
  clue: Clue;
  codes: number;
}
interface Focus {
  habit: "one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow";
  name: string;
  evidence: string;
  instead: string;
  lesson: string;
  lesson_title: string;
  drill: string;
  drill_title: string;
}
interface GameList {
  games: ListedGame[];
  next: string | null;
  hidden: string | null;
}
interface ListedGame {
  id: string;
  kind: "solo" | "daily" | "challenge" | "puzzle" | "retry" | "maker" | "friend" | "match" | "assist";
  name: string;
  title: string;
  state: string;
  played: string;
  over: boolean;
  pieces: Pieces;
  rows: number[][];
  link: string | null;
  reply_to: string | null;
}
interface Pieces {
  pegs: number;
  rows: number;
  palette: Peg[];
  whites: boolean;
  blacks: boolean;
  letters: boolean;
}
interface Peg {
  colour: number;
  symbol: string;
  name: string;
  keys: string[];
  look: Look;
}
interface Look {
  tint: string;
  shape: number;
  fill: string;
  ink: string;
  edge: string | null;
  label: string;
  size: number;
  baseline: number;
  is_a_picture: boolean;
}
interface Guess {
  code: number[];
  reason: string;
  type: "guess";
}
interface Habit {
  name: string;
  instead: string;
  lesson: string;
  drill: string;
}
interface Hide {
  code: number[];
  type: "hide";
}
interface Hinted {
  view: View;
  hint: HintedGuess;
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
  finished: RoundSummary[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  assisted: boolean;
  best: number | null;
  rematch: string | null;
  caution: string | null;
  share: string | null;
  allows: Allowed;
  pieces: Pieces;
  may_repeat: boolean;
  computer_to_guess: boolean;
  scoreboard: Scoreboard | null;
  keys: string;
  begun: boolean;
  first_rules: Rules;
  link: string | null;
  reply_to: string | null;
  undo: string | null;
  redo: string | null;
  first_game: boolean;
  seat_moved: boolean;
  sealed: boolean;
}
interface Setup {
  kind: "solo" | "daily" | "challenge" | "puzzle" | "retry" | "maker" | "friend" | "match" | "assist";
  rules: Rules;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [Seat, Seat];
  terms: Terms;
  marking: "program" | "hand" | "memory" | "devious";
  hints: boolean;
  guest_seat: (0 | 1) | null;
  seed: string | null;
  replay: boolean;
  given: number;
  difficulty: ("easy" | "medium" | "hard") | null;
  grade: (1 | 2 | 3 | 4) | null;
  by_link: ByLink | null;
  utc_offset: number | null;
}
interface Seat {
  name: string;
  level: ("beginner" | "player" | "expert" | "knuth") | null;
}
/**
 * When a match ends and how it is scored. With no rounds or target, it ends when stopped, or at the limit.
 */
interface Terms {
  rounds: number | null;
  target: number | null;
  bonus: boolean;
  strict: boolean;
}
interface RoundView {
  index: number;
  maker: number;
  outcome: "live" | "broken" | "unbroken" | "resigned" | "spoiled";
  rows: RowView[];
  waiting: number[] | null;
  waiting_reason: string;
  remaining: number | null;
  about: number | null;
  secret: number[] | null;
  title: string;
  rows_left: number;
  ending: Ending | null;
}
interface RowView {
  guess: number[];
  black: number;
  white: number;
  remaining: number | null;
  bits: number | null;
  reason: string;
  breaks: number | null;
  about: number | null;
}
interface RoundSummary {
  maker: number;
  outcome: "live" | "broken" | "unbroken" | "resigned" | "spoiled";
  guesses: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  secret: number[] | null;
  title: string;
}
/**
 * These hold players' names, so they are shown exactly as they are.
 */
interface Scoreboard {
  terms: string;
  standing: string;
  leader: number | null;
  result: string | null;
  stopped: string | null;
  forfeit: string;
  handover: string | null;
}
interface HintedGuess {
  guess: number[];
  text: string;
  figures: string;
}
interface HintedStep {
  step: Step;
  look: string;
}
/**
 * Enough to ask for the same steps again, and to go on from the same one.
 */
interface HintsRead {
  row: number;
  start: KeptNotes;
  read: number;
}
/**
 * The coach's `Notes`, as pencilled: they may be wrong, but not large.
 */
interface KeptNotes {
  /**
   * @maxItems 16
   */
  slots: number[][];
  /**
   * @maxItems 13
   */
  least: number[];
  /**
   * @maxItems 13
   */
  most: number[];
}
interface Imported {
  added: number;
  already_here: number;
  summary: string;
}
interface Invitation {
  setup: Setup;
  title: string;
  game: string | null;
  terms: string;
  host: string;
  returning: string | null;
}
interface Join {
  name: string;
}
interface JoinLink {
  link: string;
  others: string[];
}
interface Judged {
  judgement: Judgement;
  tally: DrillTally;
}
interface Judgement {
  outcome: "right" | "wrong" | "aside" | "shown";
  text: string;
  settled: boolean;
  rows: number[];
  pegs: [number, number][];
  counts: Count[];
  code: number[] | null;
  clue: Clue | null;
  notes: Notes | null;
  split: Part[];
}
interface LessonPlace {
  page: number;
}
interface LetTheComputerGuess {
  version: number;
}
interface ListReplies {
  text: string;
  with_costs: boolean;
}
interface MakeClassicSheet {
  grade: 1 | 2 | 3 | 4;
  count: number;
  seed: string | null;
}
interface MakeMove {
  version: number;
  move: Hide | Guess | Answer | Resign | Pegwise_Play_Moves__Undo | Amend | Stop | Sign;
}
interface Resign {
  type: "resign";
}
/**
 * Take back the last clue, where the code is only in the maker's mind.
 */
interface Pegwise_Play_Moves__Undo {
  type: "undo";
}
interface Stop {
  seat: (0 | 1) | null;
  type: "stop";
}
/**
 * In a game by link, a player gives their name. A friend's comes with the address that their link had.
 */
interface Sign {
  name: string;
  seat: 0 | 1;
  address: string | null;
  type: "sign";
}
interface MarkKnown {
  version: number;
  notes: Notes;
}
interface NewAssist {
  kind: "assist";
  rules: Rules;
}
interface NewChallenge {
  kind: "challenge";
  seed: string | null;
  rules: Rules;
}
interface NewDaily {
  kind: "daily";
  day: string;
  utc_offset: number | null;
}
interface NewFriend {
  kind: "friend";
  rules: Rules;
}
interface NewMaker {
  kind: "maker";
  rules: Rules;
  level: "beginner" | "player" | "expert" | "knuth";
  in_mind: boolean;
}
interface NewMatch {
  kind: "match";
  rules: Rules;
  terms: Terms;
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  opponent: "screen" | "computer" | "device" | "link";
  level: "beginner" | "player" | "expert" | "knuth";
  by_hand: boolean;
  hints: boolean;
}
interface NewPuzzle {
  kind: "puzzle";
  rules: Rules;
  seed: string | null;
  grade: 1 | 2 | 3 | 4;
}
interface NewRetry {
  kind: "retry";
  game: string;
  row: number;
  round: number;
}
interface NewSolo {
  kind: "solo";
  rules: Rules;
  devious: boolean;
  give_up: string | null;
  repeats: boolean | null;
}
interface Objection {
  text: string;
  row: number | null;
  repeats: boolean;
}
interface Offer {
  title: string;
  rules: Rules;
}
interface OpenLink {
  text: string;
  name: string;
  utc_offset: number | null;
}
interface Opened {
  view: View;
  own: boolean;
  reply: string | null;
  code: string | null;
}
interface Option {
  guess: number[];
  expected: number | null;
  chance: number | null;
}
interface OwnMistakes {
  due: number;
  waiting: number;
  text: string;
  position: PracticePosition | null;
}
interface PracticePosition {
  key: string;
  showing: string;
  title: string;
  text: string;
  pieces: Pieces;
  rows: RowView[];
  may_repeat: boolean;
}
interface PageView {
  text: string;
  rows: RowView[];
  secret: number[] | null;
  waiting: number[] | null;
  solution: number[] | null;
  drill: string | null;
}
interface PastGame {
  id: string;
  title: string;
  finished: string;
  won: boolean;
  guesses: number;
  assisted: boolean;
  cost: number | null;
}
interface PasteTranscript {
  version: number;
  text: string;
  rules: Rules | null;
  order: ("black,white" | "white,black" | "total,black" | "black,total") | null;
  answers: {
    [k: string]: [number, number] | null;
  } | null;
}
interface Pasted {
  view: View;
  remark: string | null;
  riddle: boolean;
}
interface Path {
  games: number;
  waiting: number;
  standing: string;
  ladder: Rung[];
  focus: Focus | null;
  instead_of_focus: string | null;
}
interface Rung {
  name: string;
  guesses: number;
  figure: string;
  habit: ("one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow") | null;
  you: boolean;
}
/**
 * Games played with help, or on a seed met before, count only in `assisted`.
 */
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
  trend: Trend;
  costliest: CostliestHabit | null;
}
interface Trend {
  direction: ("better" | "worse" | "level") | null;
  text: string;
}
interface PositionAnswer {
  showing: string;
  guess: number[] | null;
}
interface PositionJudged {
  passed: boolean;
  remarks: string[];
  best_guess: number[];
  then: string;
  fate: string;
}
interface Preview {
  rules: Rules;
  title: string;
  pieces: Pieces;
  lines: PreviewLine[];
  summary: string;
  usable: boolean;
  question: Asked | null;
  refusal: string | null;
  offers: Offer[];
}
interface PreviewLine {
  number: number | null;
  text: string;
  role: ("row" | "clue" | "header" | "comment" | "passed" | "words") | ("gap" | "asked");
  guess: number[] | null;
  clue: [number, number] | null;
  key: string | null;
}
interface PreviewTranscript {
  text: string;
  rules: Rules | null;
  order: ("black,white" | "white,black" | "total,black" | "black,total") | null;
  answers: {
    [k: string]: [number, number] | null;
  } | null;
}
interface PuzzleRecord {
  grade: number | null;
  title: string;
  played: number;
  solved: number;
  clean: number;
}
interface QrCode {
  text: string;
}
interface QuestionView {
  title: string;
  seed: string;
  asks_for: "clue" | "row" | "code" | "notes";
  text: string;
  rows: RowView[];
  secret: number[] | null;
  waiting: number[] | null;
  notes: Notes | null;
  tally: DrillTally;
}
interface Reasoning {
  steps: HintedStep[];
  ending: string;
  certain: Notes;
}
interface Redo {
  version: number;
}
interface Refusal {
  message: string;
  secret: boolean;
  played: boolean;
}
interface Remark {
  kind:
    | ("one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow")
    | ("known" | "better" | "in-time" | "solved" | "question" | "sound" | "luck");
  text: string;
  rows: number[];
  steps: string[];
}
interface RemoveDud {
  version: number;
  word: string;
}
interface RemoveRow {
  version: number;
}
interface Replies {
  results: Reply[];
  remark: string;
  csv: string;
  latest: string | null;
}
interface Reply {
  name: string;
  won: boolean;
  guesses: number;
  assisted: boolean;
  cost: number | null;
  outcome: "live" | "broken" | "unbroken" | "resigned" | "spoiled";
  code: string;
  link: string;
}
interface ResetTries {
  version: number;
}
interface Review {
  rows: RowReview[];
  par: number;
  cost: number;
  luck: number;
  summary: string;
  length: number;
  habit: ("one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow") | null;
  headline: string;
  habit_costs: {
    [k: string]: number;
  };
  expert: Row[];
  rules: Rules;
  takeaway: string;
  costliest_row: number | null;
  luckiest_row: number | null;
}
interface RowReview {
  guess: number[];
  black: number;
  white: number;
  before: number | null;
  after: number | null;
  consistent: boolean;
  bits: number | null;
  expected: number;
  best_expected: number;
  best_guess: number[];
  loss: number;
  luck: number;
  exact: boolean;
  verdict: "best" | "good" | "weak" | "mistake";
  remarks: Remark[];
  split: Part[];
  best_split: Part[];
  chance: number | null;
  best_chance: number | null;
  best_guesses: Option[];
  habit: ("one-colour" | "forgot" | "ruled-out" | "unmoved" | "wasted" | "repeat" | "late" | "narrow") | null;
  harm: number;
  shown_loss: number;
  shown_luck: number;
  given: boolean;
  about: number | null;
}
interface ReviewReply {
  text: string;
  rows: number | null;
}
interface Reviewed {
  rules: Rules;
  review: Review;
  secret: number[] | null;
  markings: ClueExplained[];
  pieces: Pieces;
  habit: Habit | null;
}
interface RowInHand {
  row: number;
  /**
   * @maxItems 16
   */
  pegs: (number | null)[];
  /**
   * @maxItems 16
   */
  held: boolean[];
}
/**
 * None leaves a rule as the preset has it.
 */
interface RuleChoices {
  preset: "classic" | "mini" | "super" | "bulls-and-cows" | "lock" | "terminal";
  pegs: number | null;
  colours: number | null;
  rows: number | null;
  repeats: boolean | null;
  distinct_guesses: boolean;
  blanks: boolean;
  clues: ("usual" | "per-slot" | "exact" | "shared") | null;
  symbols: string | null;
  leading_zero: boolean;
  words: string | null;
  known: string[];
}
/**
 * When it is saved, a part that is None stays as it was.
 */
interface SavedDraft {
  round: number;
  in_hand: RowInHand | null;
  notes: KeptNotes | null;
  hinted: KeptNotes | null;
  crossed: number[] | null;
  waiting: WaitingGuess | null;
  fixed: (number | null)[] | null;
  hints: HintsRead | null;
}
/**
 * In the assistant, a guess is not a move until it has its clue.
 */
interface WaitingGuess {
  row: number;
  /**
   * @maxItems 16
   */
  guess: number[];
}
interface SetRow {
  version: number;
  guess: number[];
  black: number;
  white: number;
}
/**
 * Only what is given changes, so that an idle tab cannot undo another's choice.
 */
interface SettingChanges {
  theme: ("system" | "light" | "dark") | null;
  counter: boolean | null;
  warn: boolean | null;
  red_keys: boolean | null;
  figures: boolean | null;
  names: [string, string] | null;
  name: string | null;
}
interface Settings {
  theme: "system" | "light" | "dark";
  counter: boolean;
  warn: boolean;
  red_keys: boolean;
  figures: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  name: string;
}
interface Sheet {
  html: string;
  remark: string | null;
}
interface Statistics {
  records: PlayerRecord[];
  history: PastGame[];
  games: number;
  puzzles: PuzzleRecord[];
}
interface Stepped {
  view: View;
  hint: Reasoning | WrongMark;
}
interface WrongMark {
  text: string;
  line: ("least" | "most") | number;
  colour: number;
}
interface TakeChallenge {
  text: string;
  rules: Rules;
  again: boolean;
  utc_offset: number | null;
}
interface Types__Undo {
  version: number;
}
