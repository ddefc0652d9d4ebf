site_name: Canfield
site_description: Play Canfield solitaire, and learn it from tips that were put to the test.
# Where the site will be served. It turns on the sitemap and instant navigation.
site_url: !ENV [CANFIELD_SITE_URL, ""]

plugins:
  - meta
  - search:
      # No word is dropped, as readers ask "how to play". A page's `tags` are what it answers first.
      separator: '’s\b|[\s\-,:;.!?()“”"]+'
      pipeline: [trimmer]
  - canfield:
      methods_page: methods.md
      measured_only: true
      self_contained: true
      offline: true
      plain_pages: [manual/*]

theme:
  name: material
  custom_dir: overrides
  font: false
  logo: assets/canfield/icon.svg
  favicon: assets/canfield/icon.svg
  features:
    - navigation.instant
    - navigation.sections
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light colours }

extra_css:
  - assets/theme.css
  - assets/no-script.css
extra_javascript:
  - { path: assets/theme.js, type: module }

exclude_docs: |
  _*.md
  /assets/images/favicon.png

# The footer links to the manual, if there is one.
not_in_nav: /manual/

validation:
  anchors: warn
  unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - smarty
  - tables
  - pymdownx.details
  - pymdownx.highlight:
      use_pygments: false
  - pymdownx.superfences
  - toc:
      permalink: false

nav:
  - Home: index.md
  - Play: play.md
  - Learn:
      - How to play: how-to-play.md
      - Watch a game: watch.md
      - Tips: tips.md
      - Five minutes: five-minutes.md
      - Count the stock: count-the-stock.md
      - Think ahead: think-ahead.md
      - Cheat sheet: sheet.md
      - Puzzles: puzzles.md
      - Common advice, tested: advice.md
      - Questions: faq.md
      - Glossary: glossary.md
  - The odds:
      - Your chances: chances.md
      - How many deals can be won: win-rates.md
      - The Canfield family: family.md
  - Hard Canfield:
      - Rules and tips: hard.md
      - Questions on the hard game: hard-faq.md
  - About:
      - Help and privacy: help.md
      - Methods and data: methods.md
