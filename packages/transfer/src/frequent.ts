import { hashText, mix, type Candidate } from '@lahja/core';

const COUNTERS = 1 << 16;
/** A candidate is kept from this sighting on. The many rare ones would only fill the old heap with garbage. */
const LEAST_SIGHTINGS = 4;
/** A longer word may be a slice of its text, which it would keep alive. */
const LONGEST_KEPT = 12;

function hashOf({ prefix, stem, suffix, letters, dialect }: Candidate): number {
  return mix(
    mix(mix(stem.lexeme.hash, stem.hash), mix(prefix.hash, suffix.hash)),
    mix(hashText(letters), hashText(dialect)),
  );
}

/** Each reading of a text has new candidates, made of shared parts. */
function areEqual(a: Candidate, b: Candidate): boolean {
  return (
    a.stem === b.stem &&
    a.prefix === b.prefix &&
    a.suffix === b.suffix &&
    a.letters === b.letters &&
    a.cost === b.cost &&
    a.dialect === b.dialect &&
    a.borrowed === b.borrowed
  );
}

/** Remembers what was made of the candidates that come often. When it is full, it starts again. */
export class FrequentCandidates<Value> {
  private readonly kept = new Map<number, { candidate: Candidate; value: Value }>();
  private readonly sightings = new Uint8Array(COUNTERS);

  constructor(
    private readonly size: number,
    private readonly compute: (candidate: Candidate) => Value,
  ) {}

  get(candidate: Candidate): Value {
    // A guess has new parts too, so it never comes again.
    if (candidate.source === 'guess' || candidate.letters.length > LONGEST_KEPT) return this.compute(candidate);
    const hash = hashOf(candidate);
    const known = this.kept.get(hash);
    if (known !== undefined && areEqual(known.candidate, candidate)) return known.value;
    const value = this.compute(candidate);
    if (++this.sightings[hash & (COUNTERS - 1)] < LEAST_SIGHTINGS) return value;
    this.sightings[hash & (COUNTERS - 1)] = 0;
    if (this.kept.size >= this.size) this.kept.clear();
    this.kept.set(hash, { candidate, value });
    return value;
  }
}
