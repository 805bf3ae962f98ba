import type { JSX } from 'preact';
import { Fold } from '../../../../components/kit/fold.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { chanceOf, cleanChance, formatChance } from '../../engine/odds.ts';
import type { Dice } from '../../notation/dice.ts';
import type { Band, Question } from './question.ts';

export function BandTable({
  question: { dice, wild },
  bands,
}: {
  question: Question;
  bands: Band[];
}): JSX.Element {
  const chance = (difficulty: number): string => formatChance(chanceOf(dice, difficulty, wild));
  return (
    <figure class="chart">
      <figcaption>
        Named difficulties <RulingLink id="E16" />
      </figcaption>
      <div class="scrolls">
        <table id="bands">
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col" class="figures">
                Its easiest
              </th>
              <th scope="col" class="figures">
                Its hardest
              </th>
            </tr>
          </thead>
          <tbody>
            {bands.map(({ id, label, least, most }) => (
              <tr key={id}>
                <th scope="row">
                  <RuleLink to={`tables/difficulty-bands#${id}`}>{label}</RuleLink>{' '}
                  <small>{most ? `${least}–${most}` : `${least}+`}</small>
                </th>
                <td class="figures">{chance(least)}</td>
                <td class="figures">{most ? chance(most) : 'less'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

export function FullTable({ dice, difficulties }: { dice: Dice; difficulties: number[] }): JSX.Element {
  return (
    <Fold summary="The chart as a table">
      <div class="chart">
        <div class="scrolls" tabIndex={0} role="group" aria-label="Chance at each difficulty">
          <table id="every-difficulty">
            <thead>
              <tr>
                <th scope="col">Difficulty</th>
                {['Complication', 'Cancel', 'With no 1'].map((heading) => (
                  <th key={heading} scope="col" class="figures">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {difficulties.map((at) => (
                <tr key={at}>
                  <th scope="row">{at}</th>
                  {[chanceOf(dice, at), chanceOf(dice, at, 'cancel'), cleanChance(dice, at)].map(
                    (chance, column) => (
                      <td key={column} class="figures">
                        {formatChance(chance)}
                      </td>
                    ),
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </Fold>
  );
}
