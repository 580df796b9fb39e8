# Save it as .github/workflows/speed.yml. It measures a pull request against its base, in turns.
name: speed
on: pull_request
permissions:
  contents: read
jobs:
  speed:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install benchtrack and what the benchmark needs
        run: python -m pip install -r requirements.txt
      - name: Compare with the base
        run: >-
          benchtrack run custom --target bench.py --git-ref "origin/$GITHUB_BASE_REF,."
          --no-track --fail-on-regression --format markdown >> "$GITHUB_STEP_SUMMARY"
