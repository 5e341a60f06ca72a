name: Test

# The workflows for main and for a tag call this one, and publish only if it passes.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm test
        env:
          # This is the browser that the runner's chromedriver belongs to.
          CHROMIUM: /usr/bin/google-chrome
