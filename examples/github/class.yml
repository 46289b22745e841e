# Grades submissions/ on four machines. Save as .github/workflows/class.yml in a private repository.
# The repository or organisation variable JUDGE_PACKAGE is the URL of a .deb built on Ubuntu 24.04.
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read
env:
  PROBLEM: n-queens
  JUDGE_PACKAGE: ${{ vars.JUDGE_PACKAGE }}
jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the judge
        run: |
          curl -fsSL -o "$RUNNER_TEMP/judge.deb" "${JUDGE_PACKAGE:?set this variable to the URL of the .deb}"
          sudo apt-get update
          sudo apt-get install -y "$RUNNER_TEMP/judge.deb"
      - name: Grade one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # With a pass score of 0, only a fault of the judge fails the job.
        run: >
          judge grade submissions --problem "$PROBLEM" --pass-score 0
          --shard "$SHARD/$SHARDS" --format github --report "json=shard-$SHARD.json"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Install the judge
        run: |
          curl -fsSL -o "$RUNNER_TEMP/judge.deb" "${JUDGE_PACKAGE:?set this variable to the URL of the .deb}"
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends "$RUNNER_TEMP/judge.deb"
      - name: Merge the shards
        run: >
          judge report shard-*.json --format github
          --report csv=results/grades.csv --report html=results/class.html --feedback results/feedback
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
