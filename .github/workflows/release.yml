name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    permissions:
      contents: write
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm run release
      # The files are named by package.json, so a tag of another version finds none and fails.
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes "release/fourfall-${GITHUB_REF_NAME#v}".{zip,tgz}
        env:
          GH_TOKEN: ${{ github.token }}
