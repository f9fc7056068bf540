#!/bin/sh
# Starts pillarfall-linux, which must lie beside this script. A link to the script may go on the PATH.
set -eu

fail() {
    echo "error: $*" >&2
    exit 1
}

can_write() {
    if [ -e "$1" ]; then [ -w "$1" ]; else [ -w "$(dirname "$1")" ]; fi
}

# Whether $1 holds a save, and $2 none or an older one.
is_newer() {
    [ -s "$1" ] && { [ ! -s "$2" ] || [ -n "$(find -L "$1" -newer "$2")" ]; }
}

# The game reads itself from the path that it was started by, so that must be a whole one.
game=$(dirname "$(readlink -f "$0")")/pillarfall-linux
[ -x "$game" ] || fail "$game is missing or not executable"
advice="Start it from a desktop with X11 or XWayland, or open pillarfall.html in a browser."
[ -n "${DISPLAY:-}" ] || fail "the game needs a display, and DISPLAY is not set. $advice"
command -v flock >/dev/null || fail "flock is missing: install util-linux"

# It saves beside that path too. So it is started through a link in the user's data folder if it
# cannot save beside itself, or if the latest save is there.
case ${XDG_DATA_HOME:-} in
/*) link=$XDG_DATA_HOME/pillarfall/pillarfall-linux ;;
*) link=${HOME:-}/.local/share/pillarfall/pillarfall-linux ;;
esac
if can_write "$game.disk" && { [ ! -e "$link.disk" ] || is_newer "$game.disk" "$link.disk"; }; then
    start=$game other=$link.disk
else
    start=$link other=$game.disk
    mkdir -p "$(dirname "$link")" || fail "there is nowhere to save: set XDG_DATA_HOME to a folder of yours"
fi
save=$start.disk
can_write "$save" || fail "cannot write $save, so your progress would be lost"
[ ! -e "$save" ] || [ -r "$save" ] || fail "cannot read $save, and the game would write over it"

# It reads the save as it starts and writes it whole as it ends, so a second copy would undo the
# first. The game inherits this lock, which lasts as long as it runs.
exec 9>>"$save"
locked=0
flock --nonblock --conflict-exit-code 100 9 || locked=$?
[ "$locked" -ne 100 ] || fail "Pillarfall is already running with the save $save. Close that copy first."
[ "$locked" -eq 0 ] || fail "cannot lock $save: move the game to a folder on a local disk"

[ "$start" = "$game" ] || ln -sf "$game" "$link"
if [ -s "$other" ] && [ ! -s "$save" ]; then
    cat "$other" >"$save"
elif [ -s "$other" ] && ! cmp -s "$other" "$save"; then
    echo "Another save is left as it is in $other" >&2
fi

# It saves only as its window closes, so neither Ctrl-C nor a closed terminal may end it.
trap '' INT QUIT HUP
echo "To save and quit, press Escape or close the window. Ctrl-C is off. The save is $save" >&2
# The game's messages are shown, but not the shell's own report of a crash.
status=0
{ (exec "$start" 2>&3) || status=$?; } 3>&2 2>/dev/null
# It meets a display that it cannot open with a segmentation fault, which is signal 11.
[ "$status" -ne $((128 + 11)) ] ||
    fail "the game crashed, most likely because it cannot open the display $DISPLAY. $advice"
exit "$status"
