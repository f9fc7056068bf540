#!/bin/sh
# Starts pillarfall-linux, which must lie beside this script. A link to the script may go on the PATH.
set -eu

# The game reads itself from the path that it was started by, so that must be a whole one.
game=$(dirname "$(readlink -f "$0")")/pillarfall-linux
if [ ! -x "$game" ]; then
    echo "error: $game is missing or not executable" >&2
    exit 1
fi

# It saves beside that path too. Where it cannot, it is started through a link where it can.
if [ -e "$game.disk" ]; then place=$game.disk; else place=$(dirname "$game"); fi
if [ ! -w "$place" ]; then
    link=${XDG_DATA_HOME:-$HOME/.local/share}/pillarfall/pillarfall-linux
    mkdir -p "$(dirname "$link")"
    ln -sf "$game" "$link"
    if [ -f "$game.disk" ] && [ ! -e "$link.disk" ]; then
        cat "$game.disk" >"$link.disk"
    fi
    game=$link
fi

# It saves only as its window closes, so neither Ctrl-C nor a closed terminal may end it.
trap '' INT QUIT HUP
echo "To save and quit, press Escape or close the window. Ctrl-C is off. The save is $game.disk" >&2
exec "$game"
