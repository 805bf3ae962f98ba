/** The Wizard tab: the character sheet, the other wizards, backups and the Wild Die rule. */
import * as sheet from './wizard-fields.tsx';
import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold, TextField } from '../../../../components/kit/controls.tsx';
import { CharacterChoice, deleteCurrent } from '../../../../components/kit/roster.tsx';
import { StoreFiles } from '../../../../components/kit/store-files.tsx';
import { plainText } from '../../../../model/text/prose.ts';
import type { WildRule } from '../../notation/dice-and-skills.ts';
import type { Holding } from '../../play/journal.ts';
import { latestKey } from '../../play/kept-entries.ts';
import { nameOf } from '../../play/wizard.ts';
import { WizardSheet } from '../sheet/wizard-sheet.tsx';
import { WildRuleField } from '../wild-rule.tsx';
import { useWizard } from './journal-context.ts';
import { Panel } from './layout.tsx';
import { NewWizard } from './new-wizard.tsx';
import { changeShared, journalStore } from './store.ts';

export function FilesPanel(): JSX.Element {
  return (
    <Panel title="Back up or share">
      <p class="small">The journal lives in this browser alone. Export a file as a backup.</p>
      <StoreFiles store={journalStore} />
    </Panel>
  );
}

export function WizardView(): JSX.Element {
  const { wizard, journal, ruleset, field, change, go } = useWizard();
  const setWild = (wild: WildRule): boolean => change('Wild Die rule', (now) => changeShared(now, { wild }));
  return (
    <div class="columns">
      <section class="panel" aria-label="Character sheet">
        {journal.members.length > 1 && <CharacterChoice store={journalStore} label="Playing" />}
        <TextField {...field('name', 'Name')} />
        <sheet.ElementFields />
        <sheet.SkillFields />
        <sheet.PoolFields />
        <sheet.FeatFields />
        <sheet.RulesCheck />
        <Fold summary="Still to do" children={<sheet.StillToDo />} />
        <div class="actions fill">
          <Button onClick={() => go('sheet')}>One-page sheet, to print</Button>
        </div>
      </section>
      <div>
        <Panel title="Your wizards">
          <NewWizard label="Make another wizard" />
          <Fold summary="Delete this one">
            <Button onClick={() => deleteCurrent(journalStore)}>Delete {nameOf(wizard)}</Button>
          </Fold>
        </Panel>
        <FilesPanel />
        <Panel title="For all your wizards">
          <WildRuleField ruleset={ruleset} value={journal.shared.wild} onChange={setWild} />
        </Panel>
      </div>
    </div>
  );
}

export function PrintView(): JSX.Element {
  const { wizard, ruleset, wild, site } = useWizard();
  const summaryOf = (held: Holding): string =>
    plainText(site.latest.get(latestKey(held))?.record.data.summary ?? '');
  const summaries = Object.fromEntries(wizard.holdings.map((held) => [held.id, summaryOf(held)]));
  return (
    <>
      <div class="actions">
        <Button primary onClick={() => print()} children="Print" />
      </div>
      {/* Paper outlasts a wound. */}
      <WizardSheet wizard={{ ...wizard, wounds: 0 }} {...{ ruleset, wild, summaries }} />
    </>
  );
}
