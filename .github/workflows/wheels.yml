# Builds and tests the wheels, as pyproject.toml says. They are kept with the run, and not published.
name: Wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir wheelhouse
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  # The wheels for Windows are clang-cl's, but an install from source and a C++ app use MSVC.
  msvc:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install . hypothesis pytest pytest-timeout
      - run: python -m pytest tests/batch tests/solver tests/test_installed.py tests/test_windows.py
      - name: The C++ package
        shell: bash
        run: |
          cmake -B build
          cmake --build build --config Release --parallel
          cmake --install build --prefix prefix
          cmake -S examples/cpp -B tour -DCMAKE_PREFIX_PATH="$PWD/prefix"
          cmake --build tour --config Release
          tour/Release/tour
