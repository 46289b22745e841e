# Feedback on each push to a student's repository. Save as .github/workflows/feedback.yml.
# The repository or organisation variable JUDGE_PACKAGE is the URL of a .deb built on Ubuntu 24.04.
name: Feedback
on: [push, pull_request]
permissions:
  contents: read
env:
  PROBLEM: n-queens
  JUDGE_PACKAGE: ${{ vars.JUDGE_PACKAGE }}
jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the judge
        run: |
          curl -fsSL -o "$RUNNER_TEMP/judge.deb" "${JUDGE_PACKAGE:?set this variable to the URL of the .deb}"
          sudo apt-get update
          sudo apt-get install -y "$RUNNER_TEMP/judge.deb"
      - name: Judge the solution
        run: judge grade . --student "$GITHUB_ACTOR" --problem "$PROBLEM" --format github
