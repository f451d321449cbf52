# Publishes the page and the JavaScript module to GitHub Pages, when it is started by hand.
# First choose "GitHub Actions" as the source, under the repository's Settings, Pages.
name: Page

on: workflow_dispatch

permissions:
  contents: read

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build
        run: |
          git clone --depth 1 --branch 4.0.9 https://github.com/emscripten-core/emsdk "$RUNNER_TEMP/emsdk"
          "$RUNNER_TEMP/emsdk/emsdk" install 4.0.9
          "$RUNNER_TEMP/emsdk/emsdk" activate 4.0.9
          PATH="$RUNNER_TEMP/emsdk/upstream/emscripten:$PATH" tools/build_page
          cp dist/heartless.html dist/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v4
