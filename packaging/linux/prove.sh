#!/bin/bash
# Proves the .deb and the archive in dist/, in a Debian 12 that has no Python.
set -euo pipefail
# shellcheck source=packaging/proof.sh
. "$(dirname "$0")/../proof.sh"

tablehand() { as_gm tablehand "$@"; }

deb=$(ls "$project/dist/tablehand_${version}_"*.deb) || fail "run packaging/build.py linux first"
begin linux
fresh_root bookworm
cp "$deb" "$root/tmp/first.deb"

step "Installing $version"
apt_in "$root" update
apt_in "$root" install /tmp/first.deb
if compgen -G "$root/usr/bin/python*"; then fail "the root has a Python"; fi
for file in applications/tablehand.desktop mime/packages/tablehand.xml doc/tablehand/licences/qt.txt; do
    test -s "$root/usr/share/$file" || fail "$file was not installed"
done

step "Self-test, installed and portable"
tablehand --self-test
as_gm tar -xz <"$project/dist/tablehand-$version-linux-$(uname -m).tar.gz"
as_gm tablehand/tablehand --self-test

make_campaign
tablehand &
program=$!
play
close_window
wait $program || fail "the program did not exit cleanly"

build_newer
step "Upgrading to $newer"
cp "$work"/newer/dist/*.deb "$root/tmp/newer.deb"
apt_in "$root" install /tmp/newer.deb
survives "$newer"

step "Uninstalling"
apt_in "$root" purge tablehand
[ -z "$(find "$root/usr" -iname '*tablehand*')" ] || fail "files were left behind"

step "Reinstalling"
apt_in "$root" install /tmp/newer.deb
survives "$newer"
echo "Proved. Look at $work/window.png"
