name: Content

# `pull_request` gives a fork's code no secrets and a token that cannot write.
on: pull_request

permissions:
  contents: read

concurrency:
  group: content-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Check the entries
    runs-on: ubuntu-latest
    timeout-minutes: 10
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
      - name: Check, mark findings on their lines, and list them all in the summary
        run: npm run --silent check -- --format github
      - name: Show the working of each changed entry
        if: ${{ !cancelled() }}
        run: node scripts/run.js scripts/changed-workings.ts HEAD^1 >> "$GITHUB_STEP_SUMMARY"
