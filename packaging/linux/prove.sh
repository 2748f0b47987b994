#!/bin/bash
# Proves the .deb and the archive in dist/, in a Debian 12 that has no Python.
set -euo pipefail
# shellcheck source=packaging/proof.sh
. "$(dirname "$0")/../proof.sh"

tablehand() { as_gm tablehand "$@"; }

an_evening() {
    tablehand &
    local program=$!
    play
    close_window
    wait $program || fail "the program did not exit cleanly"
}

deb=$(ls "$project/dist/tablehand_${version}_"*.deb) || fail "run packaging/build.py linux first"
begin linux
fresh_root bookworm
older_deb=$older_dist/tablehand_${older}_${deb##*_}
build_older "$older_deb"
cp "$older_deb" "$root/tmp/older.deb"
cp "$deb" "$root/tmp/this.deb"

step "Installing $older"
apt_in "$root" update
apt_in "$root" install /tmp/older.deb
make_campaign
an_evening

step "Installing $version over it"
apt_in "$root" install /tmp/this.deb
is_upgraded
if compgen -G "$root/usr/bin/python*"; then fail "the root has a Python"; fi
for file in applications/tablehand.desktop mime/packages/tablehand.xml doc/tablehand/licences/qt.txt; do
    test -s "$root/usr/share/$file" || fail "$file was not installed"
done

step "Self-test, installed and portable"
tablehand --self-test
as_gm tar -xz <"$project/dist/tablehand-$version-linux-$(uname -m).tar.gz"
as_gm tablehand/tablehand --self-test

an_evening
export_recap

step "Uninstalling"
apt_in "$root" purge tablehand
[ -z "$(find "$root/usr" -iname '*tablehand*')" ] || fail "files were left behind"

step "Reinstalling"
apt_in "$root" install /tmp/this.deb
survives
echo "Proved. Look at $work/window.png"
