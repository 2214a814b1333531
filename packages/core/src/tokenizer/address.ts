import { ARABIC, classAt, DIGIT, FOREIGN, MARK, matchEnd, step } from './characters';

// Every repetition is bounded, so that no input makes a pattern slow.
const LABELS = String.raw`(?:[a-z0-9][a-z0-9-]{0,62}\.){1,5}`;
/** Without a scheme or a path only these endings make an address, since ok.bye is two words. */
const ENDINGS = 'com|net|org|edu|gov|info|io|co|tv|ly|fm|app|dev|uk|eg|sa|ae|kw|qa|bh|om|iq|jo|lb|sy|ps|ye|sd|tn|dz';
const EMAIL = new RegExp(String.raw`[\w.+%-]{1,64}@${LABELS}[a-z]{2,24}`, 'iy');
const SCHEME = /(?:[a-z]{2,10}:\/\/|www\.(?=[a-z0-9]))/iy;
const HOST = new RegExp(String.raw`${LABELS}(?:(?:${ENDINGS})(?![a-z0-9])|[a-z]{2,6}(?=\/))(?::\d{2,5})?`, 'iy');

const PATH_PUNCTUATION = "-._~:/?#[]@!$&'()*+,;=%";
const SENTENCE_PUNCTUATION = ".,:;!?'*([";

/** Where the rest of an address ends, leaving out the punctuation of the sentence around it. */
function pathEnd(text: string, start: number): number {
  let end = start;
  let depth = 0;
  for (let at = start; at < text.length; at = step(text, at)) {
    const character = text[at];
    const found = classAt(text, at);
    // A path can hold Arabic (/wiki/مصر), but Arabic straight after a Latin letter is the next word.
    if (found === ARABIC && classAt(text, at - 1) === FOREIGN) break;
    if (!(found & (ARABIC | FOREIGN | DIGIT | MARK)) && !PATH_PUNCTUATION.includes(character)) break;
    if (character === '(' || character === '[') depth++;
    if ((character === ')' || character === ']') && --depth < 0) break;
    if (!SENTENCE_PUNCTUATION.includes(character)) end = step(text, at);
  }
  return end;
}

/** Where the web or email address at `at` ends, or `at` if there is none. */
export function addressEnd(text: string, at: number): number {
  const scheme = matchEnd(SCHEME, text, at);
  if (scheme > at) return pathEnd(text, scheme);
  const email = matchEnd(EMAIL, text, at);
  if (email > at) return email;
  const host = matchEnd(HOST, text, at);
  return host > at && (text[host] === '/' || text[host] === '?') ? pathEnd(text, host) : host;
}
