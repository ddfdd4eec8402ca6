name: Package the editor

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, os: windows-2022, programs: bin}
          - {preset: macos, os: macos-14, programs: maeul-editor.app/Contents/MacOS}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: lukka/get-cmake@latest
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Remove Git's link.exe, which hides the linker from bash
        if: runner.os == 'Windows'
        run: rm -f /usr/bin/link.exe
      - name: Install what vcpkg builds ICU with
        if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool ninja
      - name: Build and package
        run: |
          export VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT
          cmake --preset ${{ matrix.preset }}
          cmake --build --preset ${{ matrix.preset }}
          cpack --preset ${{ matrix.preset }} -B packages
      - name: Run the installed programs
        run: |
          cmake --install build-${{ matrix.preset }} --prefix "$RUNNER_TEMP/maeul"
          cd "$RUNNER_TEMP"
          maeul/${{ matrix.programs }}/maeul check
          maeul/${{ matrix.programs }}/maeul-editor --screenshot "$GITHUB_WORKSPACE/packages/editor.png"
      - uses: actions/upload-artifact@v4
        with:
          name: maeul-${{ matrix.preset }}
          path: packages/*.*
          if-no-files-found: error
