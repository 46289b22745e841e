#!/bin/bash
# Gradescope runs this once, as root, to make the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

# Where to clone the judge from, unless the zip holds a judge.deb built on Gradescope's release of Ubuntu.
JUDGE_REPOSITORY=${JUDGE_REPOSITORY:-}

if [ -f judge.deb ]; then
    apt-get update
    apt-get install -y ./judge.deb python3 default-jdk-headless bubblewrap
else
    git clone --depth 1 "${JUDGE_REPOSITORY:?set this in setup.sh, or add judge.deb to the zip}" judge
    judge/scripts/install-packages build python java
    apt-get install -y bubblewrap
    cmake -S judge -B judge/build -DBUILD_TESTING=OFF
    cmake --build judge/build --target judge --parallel "$(nproc)"
    cmake --install judge/build
    rm -rf judge
fi

# Fill the cache now, so that no student waits for it.
data=$(dirname "$(command -v judge)")/../share/judge
judge grade "$data"/solutions/n-queens/boolean-arrays.* --problem n-queens --no-sandbox
