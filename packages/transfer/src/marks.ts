/** What follows a word to ask for its translation. */
const MARK = /(?<=[\p{Script=Arabic}\p{M}])\/DIA(?![A-Za-z0-9/])/gu;
const MARK_LENGTH = 4;

/** A text without its `/DIA` marks. */
export class Unmarked {
  readonly text: string;
  /** The offsets in `text` where a mark was. */
  readonly marks: ReadonlySet<number>;
  private readonly offsets: number[] = [];

  constructor(input: string) {
    this.text = input.replace(MARK, (_, at: number) => {
      this.offsets.push(at - MARK_LENGTH * this.offsets.length);
      return '';
    });
    this.marks = new Set(this.offsets);
  }

  /** The offset in the input of one in `text`. A word's span takes in its mark. */
  inInput(offset: number): number {
    let low = 0;
    for (let high = this.offsets.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.offsets[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return offset + MARK_LENGTH * low;
  }
}
