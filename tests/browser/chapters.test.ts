import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';

const QUICK_REFERENCE = '/dresden-d6/rules/quick-reference/';

function pagesIn(pdf: Buffer) {
  return pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;
}

test.for(['A4', 'Letter'])('the quick reference prints on one sheet of %s', async (format, { open }) => {
  const page = await open(QUICK_REFERENCE);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row', { name: /Sample of writing/ })).toBeVisible();

  expect(pagesIn(await page.pdf({ format }))).toBe(1);
});

test('a long chapter prints on as many sheets as it needs', async ({ open }) => {
  const page = await open('/dresden-d6/rules/casting/');

  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBeGreaterThan(1);
});

test('the diagram of a casting is drawn at full size on a phone', async ({ open }) => {
  const page = await open('/dresden-d6/rules/casting/', { width: 390 });
  const diagram = page.getByRole('img', { name: /Declare the spell.*backlash or fallout/ });

  const scale = await diagram.evaluate((svg: SVGSVGElement) => svg.getScreenCTM()!.a);
  expect(scale).toBeGreaterThanOrEqual(1);
  await expectNoSidewaysScroll(page);
});

test('a 4D cone is drawn as rows of one, two, three and four squares, each 1D weaker', async ({ open }) => {
  const page = await open('/dresden-d6/rules/areas-and-shapes/');
  const squares = page.getByRole('img', { name: /A cone/ }).getByText(/\dD/);

  await expect(squares).toHaveText(['4D', '3D', '3D', '2D', '2D', '2D', '1D', '1D', '1D', '1D']);
});

test.for(['light', 'dark'] as const)(
  'the five shapes fit a phone and are accessible in the %s theme',
  async (theme, { open }) => {
    const page = await open('/dresden-d6/rules/areas-and-shapes/', { theme });

    await expect(page.locator('.drawing').getByRole('img', { name: /./ })).toHaveCount(5);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  },
);

test('links and figures leave no space before or after them beside punctuation', async ({ open }) => {
  const page = await open('/dresden-d6/rules/casting/');

  await expect(page.getByRole('article')).toContainText('make a Moderate roll (11–15) of');
  await expect(page.getByRole('article')).toContainText('he needs only 8 and pays 3, so');
});
