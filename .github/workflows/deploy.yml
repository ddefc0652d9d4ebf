# Builds the guide with full samples, and publishes it on a release. Run by hand, it only fills the
# cache of studies. In the repository's settings, set Pages' source to GitHub Actions, and let the
# github-pages environment deploy from tags.
name: Deploy

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install
        run: make setup
      - id: pages
        uses: actions/configure-pages@v6

      - uses: actions/cache/restore@v6
        with:
          path: |
            .canfield/chunks
            .canfield/charts
          key: studies-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: studies-
      - name: Simulate and build
        timeout-minutes: 330
        env:
          CANFIELD_SITE_URL: ${{ steps.pages.outputs.base_url }}/
          CANFIELD_VERSION: ${{ github.ref_name }}
        run: .venv/bin/canfield build --profile release
      # Saved after a failure too, so that the next attempt resumes.
      - if: always()
        uses: actions/cache/save@v6
        with:
          path: |
            .canfield/chunks
            .canfield/charts
          key: studies-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Summarise the figures that moved
        env:
          PUBLISHED: ${{ steps.pages.outputs.base_url }}/data/results.json
        run: |
          if curl --fail --silent --location --output "$RUNNER_TEMP/before.json" "$PUBLISHED"; then
            .venv/bin/canfield changes "$RUNNER_TEMP/before.json" site/data/results.json
          else
            echo "No earlier results are published at $PUBLISHED."
          fi >> "$GITHUB_STEP_SUMMARY"

      - if: github.event_name == 'release'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: home
        run: echo "hash=$(sha256sum < site/index.html)" >> "$GITHUB_OUTPUT"
    outputs:
      home: ${{ steps.home.outputs.hash }}

  deploy:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
      # Pages reports success, and serves nothing new, for a commit that it has deployed before.
      - name: Check that the new site is served
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
          BUILT: ${{ needs.build.outputs.home }}
        run: |
          for try in $(seq 24); do
            [ "$(curl --silent --location "$ADDRESS?try=$try" | sha256sum)" = "$BUILT" ] && exit 0
            sleep 30
          done
          echo "::error::$ADDRESS is not the site just built. If this commit was deployed before, release a new one."
          exit 1
