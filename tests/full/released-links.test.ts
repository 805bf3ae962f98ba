import type { Page } from 'playwright';
import { BLANK_PAGE, expect, test } from '../support/browser.ts';
import { released } from '../support/release-1.ts';
import { released2, withReleasedPacks } from '../support/release-2.ts';
import { shownText } from '../support/shown-text.ts';

/** What each link's page must show, and what it must not. */
type Shown = Record<string, { has: (string | RegExp)[]; lacks?: string }>;

const FIRST: Shown = {
  designer: { has: ['Fuego! (variant)', /Difficulty\s*14/, /Mojo\s*5/] },
  ward: { has: ['House Ward', /Difficulty\s*21/, '5D+2'] },
  ritual: { has: ['Far Curse', /Difficulty\s*16/] },
  'focus-item-designer': { has: ['Tide Rod', /Difficulty\s*30/] },
  'enchanted-item-designer': { has: ['Sakadachi Ring (variant)', /Difficulty\s*56/, 'Osmium'] },
  'potion-designer': { has: ['Shared Cup', /Difficulty\s*13/, '4D, 30 minutes'] },
  'item-of-power-designer': { has: ['Megingjoro (variant)', 'Twofold Strength', 'A belt is easy to hide.'] },
  'refinement-planner': { has: ['Fire evoker', '+2/+1/+1'] },
  tracker: { has: ['Street invoker', '4/4'] },
  cast: { has: ['Sweetwater Charm', '1d4', /Reliability\s*11/] },
  research: { has: ['Sweetwater Charm', 'The hour of high noon', 'Rock salt'] },
  builder: { has: ['Oak Golem', '20/20'] },
  mana: { has: ['Oak Golem', /wood/i] },
  'd6-odds': { has: ['63.63%'] },
  'spellchamy-odds': { has: ['1.15%'] },
  booklet: { has: [/2 entries/, 'Difficulty'] },
  cards: { has: [/2 entries/, 'bursts'] },
  list: { has: ['Earth Stomp'], lacks: 'Sakadachi' },
  'list-with-range': { has: [/Sakadachi.*Fuego!/s], lacks: 'Earth Stomp' },
  search: { has: ['Fuego!'] },
};

const SECOND: Shown = {
  pack: { has: ['“Tuesdays”'] },
  'pack-entry': { has: ['Bladderwrack binds a foe.', /Difficulty\s*14/] },
  'list-of-a-pack': { has: ['Kelp Net'], lacks: 'Harbor Bolt' },
  designer: { has: ['Spark Whip', /Difficulty\s*24/] },
  'designer-on-a-pack-spell': { has: ['Bottled Bolt', 'Harbor Bolt', /Difficulty\s*17/] },
  variant: { has: ['Earth Stomp (variant)', /Difficulty\s*24/] },
  list: { has: [/Flashbulb.*Fuego!/s], lacks: 'Earth Stomp' },
  'list-with-fields': { has: ['Earth Stomp'], lacks: 'Fuego!' },
  search: { has: ['Bank the Coals'] },
  'ready-made': { has: ['Wren Okafor'] },
};

const SECOND_CARDS: Shown = {
  'potion-with-its-spell': { has: ['Net in a Jar', 'Kelp Net', /Difficulty\s*14/] },
  spell: { has: ['Gulls mob one foe.', /Difficulty\s*18/] },
  'focus-item': { has: ['Tide Rod', /Difficulty\s*30/] },
  'enchanted-item': { has: ['Sakadachi Ring (variant)', /Difficulty\s*56/] },
  'item-of-power': { has: ['Megingjoro (variant)', 'Twofold Strength'] },
  'fate-caster': { has: ['Fire evoker'] },
  sorcerer: { has: ['Street invoker', 'Chaos Magick'] },
  'spellchamy-spell': { has: ['Sweetwater Charm', 'Rock salt'] },
  'witchgates-spell': { has: ['Oak Golem'] },
};

async function expectLinksOpen(page: Page, links: Record<string, string>, expected: Shown) {
  for (const [name, link] of Object.entries(links)) {
    const { has, lacks } = expected[name]!;
    await page.goto(`.${link}`);
    const shown = () => expect.poll(() => shownText(page), { message: name });
    if (lacks) await shown().not.toContain(lacks);
    for (const text of has)
      await (typeof text === 'string' ? shown().toContain(text) : shown().toMatch(text));
    await expect(page.getByText(/link was not opened|left out:|do not allow it/), name).toHaveCount(0);
    if (name === 'booklet') await expect(page.locator('.booklet h2')).toHaveText([/Fuego!/, /Ghost Dust/]);
  }
}

test('the first release’s links open as they were shared', async ({ open }) => {
  await expectLinksOpen(await open(BLANK_PAGE), released('links'), FIRST);
});

test('the second release’s links and cards open as they were shared', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  await expectLinksOpen(page, released2('cards'), SECOND_CARDS);
  await withReleasedPacks(page);
  await expectLinksOpen(page, released2('links'), SECOND);
});
