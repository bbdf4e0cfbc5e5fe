name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm test

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm run build
        env:
          RELEASE_TAG: ${{ github.ref_name }}
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          dist/after-sundown.zip dist/after-sundown/system.json
        env:
          GH_TOKEN: ${{ github.token }}
