name: Tests

# No path filter: a required check whose workflow is filtered out stays pending and blocks the merge.
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Lint, check types and test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # The merge commit and its first parent, which is the branch to be merged into.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .nvmrc
          cache: npm
      - id: changes
        name: See whether only content has changed
        if: github.event_name == 'pull_request'
        run: |
          if git diff --quiet --no-renames HEAD^1 HEAD -- ':(exclude)content/'; then
            echo 'only-content=true' >> "$GITHUB_OUTPUT"
          fi
      - if: steps.changes.outputs.only-content == 'true'
        run: .ci/content
      - if: steps.changes.outputs.only-content != 'true'
        uses: mamba-org/setup-micromamba@v3
      - if: steps.changes.outputs.only-content != 'true'
        run: .ci/run
