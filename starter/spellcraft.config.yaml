# Every setting is optional. Remove the "# " before one to use it.
title: Our Compendium

# The top of the home page.
# introduction: We play on Thursdays. Start with [our house rules](rules/our-house-rules).

# A PNG, JPEG or WebP file beside this one, and the colour of links and buttons.
# logo: logo.png
# accent: teal

# Where the site is published, for canonical URLs and the sitemap.
# site: https://example.org/our-table/

# Where this folder lives on GitHub, for the links to edit and add pages.
# repository: https://github.com/owner/our-table

# The systems to include. Left out, all of them.
# systems: [dresden-d6]

# "no" leaves out our own Dresden D6 spells, items and characters. The rulebook's stay.
# spellbook: no
