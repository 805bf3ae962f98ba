import { ReadError, tryRead } from '../../../../src/model/fields/read-error.ts';
import { spendablePoints, afterMove, type Move } from '../../../../src/systems/scion-sorcery/play/move.ts';
import {
  UNPLAYED,
  type Play,
  type Sheet,
  type Remark,
} from '../../../../src/systems/scion-sorcery/play/sorcerer.ts';
import { rulesetOf } from '../../../support/content.ts';

export const ruleset = rulesetOf('scion-sorcery');

const SHEET: Sheet = {
  name: 'Sorcerer',
  source: 'invocation',
  legend: 5,
  motifs: ['Obeah', 'Neidan'],
  skill: 4,
  occult: 3,
  dice: 7,
  target: 8,
  patron: '',
  relic: 3,
  prohibitions: [],
  fullyBound: false,
};

/** A sorcerer at the table. `make` applies a move and gives what was said of it; a refusal starts "Refused:". */
export function seat(sheet: Partial<Sheet> = {}, play: Partial<Play> = {}) {
  const sorcerer = { sheet: { ...SHEET, ...sheet }, play: { ...UNPLAYED, ...play }, log: [] };
  const said = ({ text, ruling }: Remark) => (ruling ? `${text} [${ruling}]` : text);
  return Object.assign(sorcerer, {
    points: () => spendablePoints(sorcerer, ruleset),
    make(move: Move) {
      const outcome = tryRead(() => afterMove(sorcerer, move, ruleset));
      if (outcome instanceof ReadError) return `Refused: ${said({ ...outcome, text: outcome.message })}`;
      sorcerer.play = outcome.play;
      return outcome.log[0]!.remarks.map(said).join(' ');
    },
  });
}

export const spell = (spend: number, imbue = 0) => ({ type: 'spell', spend, imbue }) as const;
