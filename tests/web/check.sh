#!/usr/bin/env bash
# Builds the site, checks its script, and drives it in Chromium, WebKit and Firefox.
# Needs chromium, webkit2gtk-driver, xvfb, xdotool, firefox-esr, Node.js and npm.
# Arguments go to `node --test`, such as --test-name-pattern=phone.
set -euo pipefail
cd "$(dirname "$0")/../.."

./run web build-web/site
tests/web/release.sh >/dev/null # here, so that no test's time limit has to allow for it
# Some tests read what native programs write.
export CAROM_BUILD=${CAROM_BUILD:-build}
./run test --list >/dev/null
ninja --quiet -C "$CAROM_BUILD" tests/app/outlines src/carom
[ tests/web/node_modules -nt tests/web/package-lock.json ] || npm ci --prefix tests/web --silent
tests/web/node_modules/.bin/tsc --project tests/web
tests/web/node_modules/.bin/tsc --project tests/web/tsconfig.worker.json
tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js src tests
node --test --test-reporter=spec "$@" tests/web/*.test.js
