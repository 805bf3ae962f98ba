import { expect, test } from '../support/browser.ts';
import { released } from '../support/release-1.ts';
import { shownText } from '../support/shown-text.ts';

const links = released<Record<string, string>>('links');

/** What each link's page must show, and what it must not. */
const SHOWN: Record<string, { has: (string | RegExp)[]; lacks?: string }> = {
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

test.for(Object.entries(links))(
  'the first release’s %s link opens as it was shared',
  async ([name, link], { open }) => {
    const { has, lacks } = SHOWN[name]!;
    const page = await open(link);
    if (lacks) await expect.poll(() => shownText(page)).not.toContain(lacks);
    for (const text of has) {
      const shown = expect.poll(() => shownText(page));
      await (typeof text === 'string' ? shown.toContain(text) : shown.toMatch(text));
    }
    await expect(page.getByText(/link was not opened|left out:/)).toHaveCount(0);
    if (name === 'booklet') await expect(page.locator('.booklet h2')).toHaveText([/Fuego!/, /Ghost Dust/]);
  },
);
