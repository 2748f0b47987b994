# shellcheck shell=bash
# What the proofs of the .deb and of the Windows installer share. Each defines `tablehand`, to run
# the installed command line, and works in a throwaway Debian root as the ordinary user gm.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
proofs=${PROOF_DIR:-$project/build/proof}
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$project/src/tablehand/__init__.py")
# The release to upgrade from, and its commit.
older=0.1.0 older_commit=35cd93a
older_dist=$proofs/$older/dist
export DISPLAY=${PROOF_DISPLAY:-:99}

fail() { echo "FAILED: $*" >&2; exit 1; }
step() { echo "== $*"; }

# begin SYSTEM: checks the tools, and starts a screen.
begin() {
    [ "$(id -u)" = 0 ] || fail "run this as root, for debootstrap and chroot"
    for tool in debootstrap Xvfb openbox xdotool wmctrl import; do
        command -v $tool >/dev/null ||
            fail "apt-get install debootstrap xvfb openbox xdotool wmctrl imagemagick"
    done
    system=$1 work=$proofs/$1 root=$proofs/$1/root
    rm -rf --one-file-system "$work"
    mkdir -p "$work"
    Xvfb "$DISPLAY" -screen 0 1440x900x24 -noreset -displayfd 3 3>"$work/display" &
    screen=$!
    trap 'kill $screen' EXIT
    eventually "the screen did not start" test -s "$work/display"
    openbox &>/dev/null &
}

# eventually COMPLAINT COMMAND...
eventually() {
    for _ in {1..120}; do
        "${@:2}" && return
        sleep 1
    done
    fail "$1"
}

# inside ROOT COMMAND...: the mounts are private, and go when the command ends.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$1/proc"; mount --rbind /dev "$1/dev"
        exec chroot "$@"' sh "$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" "${@:2}"
}

as_gm() { inside "$root" setpriv --reuid=gm --regid=gm --clear-groups env -C /home/gm HOME=/home/gm "$@"; }

apt_in() { inside "$1" apt-get -y --no-install-recommends "${@:2}" >>"$work/apt.log"; }

# fresh_root SUITE PACKAGE...: copies a minimal Debian, which is kept for the next run.
fresh_root() {
    local base=$proofs/$1
    if [ ! -e "$base.ready" ]; then
        step "Making a minimal Debian $1"
        rm -rf --one-file-system "$base"
        unshare --mount debootstrap --variant=minbase "$1" "$base" >>"$work/apt.log"
        apt-config dump Acquire | grep -E '^Acquire::(https?::|Check-)' \
            >"$base/etc/apt/apt.conf.d/90host" || true
        apt_in "$base" update
        apt_in "$base" install "${@:2}"
        inside "$base" useradd --create-home gm
        touch "$base.ready"
    fi
    cp -a "$base" "$root"
}

# build_older FILE: builds the older release into $older_dist, which is kept for the next run.
build_older() {
    [ -e "$1" ] && return
    step "Building $older"
    mkdir -p "$proofs/$older"
    git -C "$project" archive "$older_commit" | tar -x -C "$proofs/$older"
    python3 "$proofs/$older/packaging/build.py" "$system" &>"$work/older.log" ||
        fail "see $work/older.log"
    rm -rf "${proofs:?}/$older/build"
}

find_window() { window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -n 1) && [ -n "$window" ]; }
no_window() { ! find_window "$1"; }
changed() { tablehand show >"$work/played.json" && ! cmp -s "$work"/{before,played}.json; }

make_campaign() {
    step "Making a campaign"
    tablehand new "Proof Gulch" "Doc Mercy" Rattler "Sister Ada"
    tablehand show >"$work/before.json"
    grep -q "Sister Ada" "$work/before.json" || fail "the campaign lacks its seats"
}

export_recap() {
    step "Exporting the recap with no display"
    DISPLAY='' tablehand export recap.pdf
    grep -q '^%PDF' "$root/home/gm/recap.pdf" || fail "the recap is no PDF"
}

# In the window that is opening: draws a move for the first seat, and takes a screenshot.
play() {
    step "Drawing cards in the real window"
    eventually "no window opened" find_window "Proof Gulch"
    xdotool windowactivate --sync "$window" sleep 3 key --delay 500 ctrl+2 1 Return
    eventually "the move was not saved" changed
    sleep 3
    import -window root "$work/window.png"
}

close_window() {
    wmctrl -i -c "$window"
    eventually "the window did not close" no_window "Proof Gulch"
}

# The new version shows all that the older one did. It may show more.
is_upgraded() {
    [ "$(tablehand --version)" = "Tablehand $version" ] || fail "$version was not installed"
    tablehand show >"$work/before.json"
    python3 - "$work"/{played,before}.json <<'END' || fail "the campaign changed in the upgrade"
import json, sys

def kept(old, new):
    if isinstance(old, dict):
        return all(key in new and kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(kept, old, new))
    return old == new

sys.exit(not kept(*(json.load(open(path, "rb")) for path in sys.argv[1:])))
END
}

survives() { tablehand show | cmp - "$work/played.json" || fail "the campaign changed"; }
