#!/bin/bash
# Proves the installer in dist/, in a fresh prefix of Debian 13's wine. Wine 8 cannot show the window.
set -euo pipefail
# shellcheck source=packaging/proof.sh
. "$(dirname "$0")/../proof.sh"

prefix=(WINEARCH=win64 WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
user=/home/gm/.wine/drive_c/users/gm
folder=$user/AppData/Local/Programs/Tablehand
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tablehand.lnk"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablehand'

wine() { as_gm "${prefix[@]}" wine "$@" </dev/null 2> >(tee -a "$work/wine.log" >&2) | tr -d '\r'; }
# `wine start` has no exit status to give, so a crash shows only in what wine prints.
idle() {
    as_gm "${prefix[@]}" wineserver --wait
    if grep -q "Unhandled" "$work/wine.log"; then fail "a program crashed: see $work/wine.log"; fi
}
tablehand() { wine "$folder/tablehand-cli.exe" "$@"; }

installer=$project/dist/Tablehand-$version-windows-x64-installer.exe
[ -e "$installer" ] || fail "run packaging/build.py windows first"
begin windows
fresh_root trixie wine wine64 fonts-wine libxrandr2 libxrender1 libxi6 libxcursor1 libxinerama1 \
    libxfixes3 libxcomposite1
older_installer=$older_dist/Tablehand-$older-windows-x64-installer.exe
build_older "$older_installer"
cp "$older_installer" "$root/tmp/older.exe"
cp "$installer" "$root/tmp/this.exe"
wine winecfg -v win10
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null

step "Installing $older"
wine /tmp/older.exe /S
make_campaign
idle
wine start /unix "$shortcut" &
play
step "Installing over the open program must be refused"
if wine /tmp/this.exe /S; then fail "it was not refused"; fi
close_window
idle

step "Installing $version over it"
touch "$root$folder/_internal/stale.dll"
wine /tmp/this.exe /S
test ! -e "$root$folder/_internal/stale.dll" || fail "the old version's files were kept"
is_upgraded
test -s "$root$shortcut" || fail "there is no Start-menu entry"
test -s "$root$folder/licences/qt.txt" || fail "the licences were not installed"
wine reg query "$uninstall_key" /v DisplayVersion | grep -F "$version"
objdump -p "$root$folder/Tablehand.exe" | grep "Windows GUI" || fail "a console would open"

step "Self-test"
tablehand --self-test
if tablehand export nowhere/recap.md; then fail "an error did not reach the exit status"; fi

idle
wine start /unix "$shortcut" &
play
close_window
idle
export_recap
idle # or the next program would share the desktop that has no display

step "Opening a .tablehand file by its type"
tablehand export "a copy.tablehand"
# Windows also looks for file types among the user's own. Wine looks only at the machine's.
for key in .tablehand Tablehand.Campaign; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
done
wine start "a copy.tablehand" &
eventually "no window opened" find_window "Proof Gulch"
close_window
idle
campaigns=("$root$user"/AppData/Local/Tablehand/campaigns/*.tablehand)
[ ${#campaigns[@]} = 2 ] || fail "the file was not imported"
survives

step "Uninstalling"
wine "$folder/Uninstall.exe" /S
idle
if [ -e "$root$folder" ] || [ -e "$root$shortcut" ]; then fail "files were left behind"; fi
for key in "$uninstall_key" 'HKCU\Software\Classes\.tablehand'; do
    if wine reg query "$key" >/dev/null; then fail "$key was left behind"; fi
done

step "Reinstalling"
wine /tmp/this.exe /S
survives
idle
echo "Proved. Look at $work/window.png"
