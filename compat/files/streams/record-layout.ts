/**
 * Follows how the records of `textscan`, each one pass through its format, lie on the lines of a file. They may run
 * over several lines or share one. But if the first record is exactly one line, every line is taken for a record, so
 * that a short one does not pull the values after it into other columns.
 */
export class RecordLayout {
  /** Whether the next record is at the start of a line. */
  startsLine: boolean = true;
  readonly #hasColumns: boolean;
  /** `undefined` until the first record shows it. */
  #isLinewise: boolean | undefined;
  /** Where the first line was found that is too short, and too long, for its record. */
  #short: number | undefined;
  #long: number | undefined;
  #isWrapped: boolean = false;
  /** Where the first record that is not one line was found, and whether any is. */
  #uneven: number | undefined;
  /** Whether the text ends inside a record. */
  #runsOut: boolean = false;
  #hasWholeLine: boolean = false;

  constructor(hasColumns: boolean, isLinewise: boolean) {
    this.#hasColumns = hasColumns;
    this.#isLinewise = isLinewise || undefined;
  }

  /** Notes that a line ends inside a record, and says whether the record is filled up rather than continued. */
  fillsUp(position: number, endsText: boolean): boolean {
    this.#runsOut ||= endsText;
    if (this.#isLinewise) this.#short ??= position;
    else {
      this.#isWrapped = true;
      this.#uneven ??= position;
    }
    return this.#isLinewise === true;
  }

  /** Notes the end of a record. */
  ends(position: number, endsLine: boolean): void {
    const isWholeLine = this.startsLine && endsLine && !this.#isWrapped;
    this.#isLinewise ??= isWholeLine;
    if (this.#isLinewise && !endsLine) this.#long ??= position;
    if (!isWholeLine) this.#uneven ??= position;
    this.#hasWholeLine ||= isWholeLine;
    this.startsLine = endsLine;
    this.#isWrapped = false;
  }

  /** What the user must be told, each with the position of its line. */
  *problems(): Generator<[position: number, problem: string]> {
    if (!this.#hasColumns) return;
    if (this.#long !== undefined)
      yield [this.#long, "has more fields than the format, and the rest start a new row."];
    if (this.#short !== undefined && this.#short < (this.#long ?? Infinity))
      yield [this.#short, "has fewer fields than the others, and is filled up with empty values."];
    // Records that run over lines are regular if they come out even.
    const isIrregular = this.#hasWholeLine || this.#runsOut;
    if (!this.#isLinewise && this.#uneven !== undefined && isIrregular)
      yield [
        this.#uneven,
        "does not have the fields of the format, so values after it may be in the wrong columns.",
      ];
  }
}
