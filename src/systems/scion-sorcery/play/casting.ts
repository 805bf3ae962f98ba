import { Refusal } from '../../../model/fields/read-error.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { facesDue, handOf, hubrisDice, SIDES, successesOf, type Hand } from '../engine/dice.ts';
import { hubrisRow, rowRange, rowResult } from '../engine/hubris.ts';
import { checkSettled } from './sources-of-power.ts';
import { isCutOff, spendablePoints, type Move, type Outcome } from './move.ts';
import { clashOfWills } from '../engine/ratings.ts';
import type { Attempt, Sorcerer } from './sorcerer.ts';

const INVOCATION = 'sources-of-power/invocation';
const POOL = 'glossary/dice-pool';

export function isSpell({ type }: Attempt): boolean {
  return type === 'spell' || type === 'no-roll';
}

function costOf(attempt: Attempt): number {
  return isSpell(attempt) ? attempt.spend + attempt.imbue : 0;
}

export function handFor({ sheet, play }: Sorcerer, attempt: Attempt, { charts }: Ruleset): Hand {
  const { type } = attempt;
  const pool = type === 'clash' ? clashOfWills(sheet).total : type === 'no-roll' ? 0 : sheet.dice;
  const watched = sheet.source === 'invocation' && (type !== 'clash' || sheet.skill > 0);
  return handOf(pool, watched ? play.hubris + (costOf(attempt) > 0 ? charts.gains.spell.value : 0) : 0);
}

function checkAttempt(sorcerer: Sorcerer, attempt: Attempt, ruleset: Ruleset): void {
  const { sheet, play } = sorcerer;
  if (isSpell(attempt) && attempt.motif && play.lockedMotifs.includes(attempt.motif)) {
    const message = `${attempt.motif} is locked until the next session.`;
    throw new Refusal(message, 'sources-of-power/prohibition', 'H9');
  }
  const [cost, points] = [costOf(attempt), spendablePoints(sorcerer, ruleset)];
  if (cost <= points) return;
  const reason = isCutOff(sorcerer)
    ? 'Without the Talisman you can cast only spells that cost no Legend.'
    : `The spell costs ${cost} Legend, and you have ${points}.`;
  throw new Refusal(reason, `sources-of-power/${sheet.source}`);
}

/** What the hubris dice bring. Where any succeed, the Gods act, with this sorcerer's own numbers filled in. */
function vengeance({ sheet, play }: Sorcerer, faces: number[], ruleset: Ruleset): Omit<Outcome, 'summary'> {
  const [hubris, rolled] = [faces.length, faces.join(', ')];
  const struck = faces.filter((face) => face >= sheet.target).length;
  if (hubris === 0) return { remarks: [] };
  const calm = `No hubris die succeeds (${rolled}). Hubris stands at ${hubris}.`;
  if (struck === 0) return { hubris, remarks: [{ text: calm, rule: INVOCATION }] };
  const row = hubrisRow(hubris, ruleset);
  const strength = Math.ceil(hubris / ruleset.charts.hubris.nemesis.divisor);
  const tension = `Tension +${hubris}, or a Twist of Fate against you and your allies.`;
  const nemesis = sheet.fullyBound
    ? 'you can take no more Fatebindings, so one of your Fatebound is put in Peril.'
    : `you gain a Nemesis Fatebinding of strength ${strength}. It is on your sheet.`;
  const result = row.id === 'tension' ? tension : row.id === 'nemesis' ? nemesis : rowResult(row);
  const removed = `${counted(struck, 'hubris die succeeds and is', 'hubris dice succeed and are')} removed (rolled ${rolled}), leaving ${hubris - struck}.`;
  return {
    hubris: hubris - struck,
    ...(row.id === 'complication' && play.complication === 'none' && { complication: 'waiting' }),
    ...(row.id === 'nemesis' && !sheet.fullyBound && { fatebinding: `Nemesis (strength ${strength})` }),
    remarks: [
      { text: `Row ${rowRange(row)}: ${result}`, rule: row.link, ruling: hubris > row.to ? 'H3' : 'H1' },
      { text: removed, rule: INVOCATION, ruling: 'H4' },
    ],
  };
}

function summaryOf(attempt: Attempt): string {
  if (!isSpell(attempt)) return attempt.type === 'clash' ? 'Clash of Wills' : 'Sorcery roll';
  return `Cast ${attempt.spell || 'a spell'} for ${costOf(attempt) || 'no'} Legend`;
}

/** Only the hubris dice must be given. With every face, the successes are counted too. */
export function cast(attempt: Attempt, faces: readonly number[]): Move {
  return (sorcerer, ruleset) => {
    const { sheet, play } = sorcerer;
    checkSettled(play);
    checkAttempt(sorcerer, attempt, ruleset);
    const hand = handFor(sorcerer, attempt, ruleset);
    const [hubris, due] = [hubrisDice(hand), facesDue(hand, faces)];
    const dice = counted(hubris, 'hubris die', 'hubris dice');
    if (faces.length < hubris) throw new Refusal(`Enter or roll the ${dice} first.`, INVOCATION);
    if (faces.length > due || faces.some((face) => !Number.isInteger(face) || face < 1 || face > SIDES)) {
      throw new Refusal(`The roll has ${counted(due, 'die', 'dice')}, each from 1 to ${SIDES}.`, POOL);
    }
    const outcome = vengeance(sorcerer, faces.slice(0, hubris), ruleset);
    if (attempt.type !== 'no-roll' && due > 0 && faces.length === due) {
      const successes = counted(successesOf(hand, faces, sheet.target), 'success', 'successes');
      outcome.remarks.push({ text: `The dice show ${faces.join(', ')}: ${successes}.`, rule: POOL });
    }
    if (isSpell(attempt) && play.complication !== 'none') {
      const { complication: size, link: rule } = ruleset.charts.hubris.complication;
      outcome.complication = 'faced';
      outcome.remarks.push({ text: `This spell faces Complication ${size}.`, rule, ruling: 'H6' });
    }
    if (isSpell(attempt) && attempt.imbue > 0)
      outcome.imbued = [...play.imbued, { spell: attempt.spell || 'a spell', points: attempt.imbue }];
    return { ...outcome, gain: -costOf(attempt), summary: summaryOf(attempt) };
  };
}

export function reclaim(index: number): Move {
  return ({ play }) => {
    const rule = 'glossary/imbue';
    const held = play.imbued[index];
    if (!held) throw new Refusal('No such spell holds any Legend.', rule);
    const summary = `Reclaimed ${held.points} Legend from ${held.spell}`;
    const remarks = [{ text: 'The spell ends.', rule }];
    return { imbued: play.imbued.toSpliced(index, 1), gain: held.points, summary, remarks };
  };
}
