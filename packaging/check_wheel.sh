#!/bin/bash
# Installs the wheel, then the last commit by its git URL, each into a clean environment outside
# the checkout, and runs the self-test from there. Needs uv and git.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH
export QT_QPA_PLATFORM=${QT_QPA_PLATFORM:-offscreen}

# check NAME REQUIREMENT
check() {
    echo "== From the $1"
    uv venv -q --no-project "$1"
    uv pip install -q --python "$1" "$2"
    "$1/bin/tablehand" --version
    "$1/bin/tablehand" --data-dir data --self-test
}

# uv builds the wheel from the source archive, so a file missing from either is noticed.
uv build -q --out-dir built "$project"
check wheel built/*.whl
check repository "git+file://$project@$(git -C "$project" rev-parse HEAD)"
