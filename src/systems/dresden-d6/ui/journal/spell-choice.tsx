import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField, SelectField } from '../../../../components/kit/controls.tsx';
import { mojoCost } from '../../engine/mojo.ts';
import { SKILLS, type SkillId } from '../../notation/skill.ts';
import type { Holding, PlayStatsOf } from '../../play/journal.ts';
import { holdingsOf } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';

export const IMPROVISED = 'improvised';

export type Spell = Holding<PlayStatsOf<'spells'>>;

/** The spell to cast: one from the journal, or one made up at the GM's difficulty. */
export function useSpellChoice(chosen: string | null, choose: (id: string) => void): [Spell, JSX.Element] {
  const { wizard, ruleset } = useWizard();
  const [skill, setSkill] = useState<SkillId>('evocation');
  const [element, setElement] = useState('');
  const [difficulty, setDifficulty] = useState(10);

  const bare = { difficulty, mojo: mojoCost(difficulty, ruleset).total };
  const improvised: Spell = {
    id: IMPROVISED,
    name: 'Improvised spell',
    play: { kind: 'spells', skill, elements: element ? [[element]] : [], bare },
    ready: 1,
    spent: 0,
  };
  const spells = [...holdingsOf(wizard, 'spells').sort((one, other) => other.ready - one.ready), improvised];
  const spell = spells.find(({ id }) => id === chosen) ?? spells[0] ?? improvised;
  const options = spells.map(({ id, name, ready }) => ({ id, label: ready ? name : `${name} (not active)` }));
  const elements = Object.values(ruleset.charts.elements).map((row) => ({ id: row.id, label: row.label }));

  return [
    spell,
    <div class="fields">
      <SelectField label="Spell" value={spell.id} onChange={choose} options={options} wide />
      {spell === improvised && (
        <>
          <SelectField label="Skill" value={skill} onChange={setSkill} options={SKILLS} />
          <SelectField
            label="Element"
            value={element}
            onChange={setElement}
            options={[{ id: '', label: 'None' }, ...elements]}
          />
          <NumberField label="The GM’s difficulty" value={difficulty} min={1} onChange={setDifficulty} />
        </>
      )}
    </div>,
  ];
}
