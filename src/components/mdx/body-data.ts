import { resultKey, type Body, type Result } from '../../model/compendium.ts';
import { storedPage } from '../content.ts';

/** Every component in a body is told which chapter or entry it stands in. */
export interface BodyProps {
  page: { id: string; system: string };
}

export async function bodyOf(page: BodyProps['page']): Promise<Body | undefined> {
  const { data } = await storedPage(page.id);
  return 'compiled' in data ? data.compiled.body : data.body;
}

/** What the engine gave for a component when the content was checked. */
export async function resultOf({ page, ...written }: BodyProps): Promise<Result | undefined> {
  return (await bodyOf(page))?.results[resultKey(written)];
}
