#!/bin/sh
# Makes game.png and play.gif, beside this file, from a run that the autopilot flies. It needs
# ImageMagick (the Debian package imagemagick). The race's times are real, so use an idle machine.
#
#     docs/images/make.sh [SEED]
#
# CAROM names a program that is already built.
#
# No option saves a picture of a chain, so chain.png is the first that a test leaves, at half size:
#
#     CAROM_PICTURES=folder build/tests/app_poster
#     convert folder/carom-1.png -resize 50% -strip -colors 255 PNG8:docs/images/chain.png
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
carom=${CAROM:-$here/../../run}
seed=${1:-1}
most_bytes=2500000

# In frames of 1/60 s.
still=44
last=240
every=4

command -v convert >/dev/null || {
    echo 'make.sh: please install ImageMagick' >&2
    exit 1
}
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

"$carom" play --autopilot --seed "$seed" --overlay structure,compare \
    --frames "$last" --every "$every" --screenshot "$frames/frame.bmp"

# One small palette for all frames, with no dithering, lets whatever stands still cost nothing.
mogrify -resize 640x360 -path "$frames" -format ppm "$frames"/*.bmp
convert "$frames"/*[26]0.ppm -append +dither -colors 48 -unique-colors "$frames/palette.png"
convert -delay "$((100 * every / 60 + 1))" "$frames"/*.ppm +dither -remap "$frames/palette.png" \
    -fuzz 5% -layers OptimizeTransparency "$frames/play.gif"

bytes=$(wc -c <"$frames/play.gif")
if [ "$bytes" -gt "$most_bytes" ]; then
    echo "make.sh: the animation has $bytes bytes, over $most_bytes; shorten it" >&2
    exit 1
fi
convert "$frames/frame-$(printf %06d "$still").bmp" -strip "PNG24:$here/game.png"
cp "$frames/play.gif" "$here/play.gif"
