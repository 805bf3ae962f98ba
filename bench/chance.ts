const SYLLABLES =
  'al bra cor dun eth fal gor hel ig jor kel lum mor nex or pyr quo ras sol tor um vex wyr zan'.split(' ');
const COMMON = (
  'the a of and to in it with for that target caster spell roll damage each by on is or when round against until ' +
  'fire stone wind water light shadow ward circle blood breath bone iron glass smoke frost thunder root ash veil ' +
  'binds burns lifts hides mends breaks calls drains guards reveals slows strikes turns wakes weakens willpower armour'
).split(' ');
const VOCABULARY = 6000;

/** Seeded choices and invented prose: the same seed gives the same content on every machine. */
export class Chance {
  #state: number;
  readonly #words: string[];

  constructor(seed: number) {
    this.#state = seed;
    this.#words = [...COMMON, ...Array.from({ length: VOCABULARY }, () => this.coinage())];
  }

  /** From 0 up to 1, by the Park-Miller generator. */
  fraction(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  sometimes<T>(odds: number, make: () => T): T | undefined {
    return this.fraction() < odds ? make() : undefined;
  }

  coinage(): string {
    return Array.from({ length: this.between(2, 4) }, () => this.pick(SYLLABLES)).join('');
  }

  /** As in real text, a few words are very common and most are rare. */
  word(): string {
    return this.#words[Math.floor(this.#words.length ** this.fraction()) - 1] ?? '';
  }

  phrase(least: number, most: number): string {
    const words = Array.from({ length: this.between(least, most) }, () => this.word()).join(' ');
    return words.charAt(0).toUpperCase() + words.slice(1);
  }

  sentences(least: number, most: number): string {
    return Array.from({ length: this.between(least, most) }, () => `${this.phrase(6, 18)}.`).join(' ');
  }
}
