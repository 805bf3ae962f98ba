import type { JSX } from 'preact';
import { useRecordLists } from '../../../../client/use-records.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { WizardSheet } from '../sheet/wizard-sheet.tsx';
import { useWizard } from './journal-context.ts';
import { kindOf, KINDS, linkTo } from './site-entries.ts';

export function PrintView(): JSX.Element {
  const { wizard, ruleset, wild } = useWizard();
  const kinds = Object.keys(KINDS).filter((kind) => wizard.holdings.some((held) => kindOf(held) === kind));
  const records = Object.values(useRecordLists(kinds.map((kind) => `dresden-d6/${kind}`))).flatMap(
    (list) => list?.records ?? [],
  );
  const summaries = records.map(
    ({ id, data }) => [linkTo(id), (data as { summary: string }).summary] as const,
  );
  return (
    <>
      <div class="actions">
        <Button primary onClick={() => print()}>
          Print
        </Button>
      </div>
      {/* Paper outlasts a wound. */}
      <WizardSheet
        wizard={{ ...wizard, wounds: 0 }}
        {...{ ruleset, wild }}
        summaries={Object.fromEntries(summaries)}
      />
    </>
  );
}
