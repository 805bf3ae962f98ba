import type { z } from 'zod';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { group, integer, list, parsed, prose, text, thing } from '../../model/fields/fields.ts';
import { slugify } from '../../model/text/fold.ts';
import { MOST, MOST_LEGEND, SOURCES } from './engine/ratings.ts';

const RATING = { max: MOST };

export const sorcererSchema = group('A sorcerer, checked against the rules of their source of power.', {
  ...entryFields,
  legend: integer('The Legend rating.', { min: 1, max: MOST_LEGEND }),
  'source-of-power': parsed(
    'Invocation, Patronage, Prohibition, Talisman, or one that you added.',
    slugify,
    SOURCES,
  ),
  motifs: list(
    'The Motifs that the sorcerer works through.',
    parsed('A Motif’s name.', slugify),
    /[,;]/,
  ).default([]),
  'sorcery-skill': integer('The rating of the Sorcery Skill. Leave it out if none applies.', RATING).default(
    0,
  ),
  occult: integer(
    'The Occult rating, used in a Clash of Wills where no Sorcery Skill applies.',
    RATING,
  ).default(0),
  patron: thing('With Patronage: who the Patron is.').optional(),
  fatebindings: list('Fatebindings, apart from a Patron.', text('One Fatebinding.')).default([]),
  prohibitions: list(
    'With Prohibition: what the sorcerer must not do.',
    thing('One prohibition.'),
    /;/,
  ).default([]),
  talisman: thing('With a Talisman: what the object is.').optional(),
  relic: integer('With a Talisman: its Relic level.', RATING).optional(),
  'clash-of-wills': integer(
    'Dice in a Clash of Wills. Computed when left out, checked when given.',
  ).optional(),
  'session-legend': integer('With a Talisman: its points each session. Checked when given.').optional(),
  description: prose('Who the sorcerer is.').optional(),
});

export type SorcererEntry = z.output<typeof sorcererSchema>;
