name: Tools
description: Node and Rust, and a cache of what the npm scripts install and compile.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - run: rustup update stable
      shell: bash
    - uses: actions/cache@v4
      with:
        key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.lock') }}
        path: |
          ~/.cache/fourfall
          ~/.cargo/registry
          target
