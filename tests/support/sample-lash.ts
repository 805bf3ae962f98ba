export const SAMPLE_LASH_PATH = 'dresden-d6/spells/sample-lash.yaml';

/** 5 + 18 + 5 + 6 - 5 - 15 = 14, and a third of that rounds to 5. */
export const SAMPLE_LASH = `name: Sample Lash
skill: Evocation
elements: [Fire]
dice: 6D
shape: cone            # or: explosive, fine beam, area 4, dome 3 ...; a list for several
duration: 2 rounds     # default: instant
vocal: Flagellum!      # vocal, gestures, material, focus: each a text, or left out
focus: Copper whip handle
difficulty: 14         # optional, like mojo: computed when left out, checked when given
mojo: 5
effect: A whip of flame cracks across everything in front of the caster.
`;
