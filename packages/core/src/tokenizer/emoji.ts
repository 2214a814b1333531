import { matchEnd } from './characters';

// Every repetition is bounded, so that no input makes a pattern slow.
const TRIMMINGS = String.raw`[\p{Emoji_Modifier}\ufe0e\ufe0f\u{e0020}-\u{e007f}]{0,16}`;
const PICTURE = new RegExp(
  String.raw`\p{Regional_Indicator}{2}|.${TRIMMINGS}(?:\u200d\p{Extended_Pictographic}${TRIMMINGS}){0,8}`,
  'uy',
);

const ALONE = String.raw`(?![\p{L}\p{N}])`;
const FACE = new RegExp(
  [
    String.raw`[#*0-9]\ufe0f?\u20e3`,
    String.raw`[:;=]['"^-]?\){1,50}`,
    // In قال:(نعم) "he said: (yes)" the bracket opens a quotation.
    String.raw`[:;=]['"^-]?(?:\({1,50}(?!\()|D{1,50}|[PpOo|*/])(?![\p{L}\p{N}/*])`,
    // Right-to-left typing turns a face around.
    String.raw`(?<!\S)[()]{1,5}'?:(?!\S)`,
    String.raw`(?<!\p{N})<\/?3{1,9}(?![.,]?\p{N})`,
    String.raw`\^[_.-]{0,20}\^|-[_.]{1,20}-|>[_.]{0,20}<|\*[_-]{1,20}\*|@_{1,20}@${ALONE}|;_{1,20};`,
    String.raw`(?:[xX]D{1,50}|[oO][_.][oO]|T_{1,20}T)${ALONE}`,
  ].join('|'),
  'uy',
);

/** Where the emoji at `at` ends, with its skin tone and all that is joined to it: 👩‍👩‍👧 and 🇪🇬 are one each. */
export function emojiEnd(text: string, at: number): number {
  return matchEnd(PICTURE, text, at);
}

/** Where an emoji that starts with an ordinary character ends, such as :) ^_^ <3 or 1️⃣, or `at` if there is none. */
export function emoticonEnd(text: string, at: number): number {
  return text.charCodeAt(at) < 0x80 ? matchEnd(FACE, text, at) : at;
}
