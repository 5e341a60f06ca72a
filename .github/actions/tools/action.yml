name: Tools
description: Node and Rust, and a cache of what the npm scripts install and compile.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm
    # A new Rust brings new lints, so the version changes only by a commit.
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default 1.95.0
      shell: bash
    - uses: actions/cache@v4
      with:
        key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.lock', '.github/actions/tools/action.yml') }}
        path: |
          ~/.cache/fourfall
          ~/.cargo/registry
          target
