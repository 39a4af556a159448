name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes clang libc++-dev libc++abi-dev
      - name: Run the tests that need C++, Python and Java
        run: cargo test --locked --lib --test hunt --test samples -- --ignored

  binary:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, file: wayfront }
          - { os: macos-latest, target: aarch64-apple-darwin, file: wayfront }
          - { os: macos-latest, target: x86_64-apple-darwin, file: wayfront }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, file: wayfront.exe }
    runs-on: ${{ matrix.os }}
    env:
      # A student's Windows may lack the C runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - run: cargo build --locked --release --target ${{ matrix.target }}
      - name: Collect the licence texts
        run: |
          cargo install --locked cargo-about --version 0.9.3 --features cli
          cargo about generate --locked --fail -c licences/about.toml licences/about.hbs -o LICENCES.txt
      - name: Pack it, since an artifact loses a file's permissions
        run: |
          cp target/${{ matrix.target }}/release/${{ matrix.file }} .
          tar -czf wayfront-${{ matrix.target }}.tar.gz ${{ matrix.file }} README.md NOTICES.md LICENCES.txt
      - uses: actions/upload-artifact@v6
        with:
          name: wayfront-${{ matrix.target }}
          path: wayfront-${{ matrix.target }}.tar.gz
          if-no-files-found: error
