# Run it from the Actions tab. Whoever can read the repository can download the files.
name: Export

on:
  workflow_dispatch:
    inputs:
      gm:
        description: Include the secrets
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  export:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/spellcraft
      - name: Write a pack and an Obsidian vault
        env:
          GM: ${{ inputs.gm && '--gm' || '' }}
        run: |
          spellcraft export content --out exports/pack.json ${GM:+"$GM"}
          spellcraft export content --out exports/vault.zip --format obsidian ${GM:+"$GM"}
      - uses: actions/upload-artifact@v7
        with:
          name: exports
          path: exports
          retention-days: 7
