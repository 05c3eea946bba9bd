#!/usr/bin/env bash
# Builds the site, checks its script, and drives it in Chromium. Needs chromium, Node.js and npm.
# Arguments go to `node --test`, such as --test-name-pattern=phone.
set -euo pipefail
cd "$(dirname "$0")/../.."

./run web build-web/site
# The audit of every screen reads what a native program prints.
export CAROM_BUILD=${CAROM_BUILD:-build}
./run test --list >/dev/null
ninja --quiet -C "$CAROM_BUILD" tests/app/outlines
[ tests/web/node_modules -nt tests/web/package-lock.json ] || npm ci --prefix tests/web --silent
tests/web/node_modules/.bin/tsc --project tests/web
tests/web/node_modules/.bin/tsc --project tests/web/tsconfig.worker.json
tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js src tests
node --test --test-reporter=spec "$@" tests/web/*.test.js
