#!/bin/sh
# Adds Skirmish to this user's menu and makes it open .skirmish files. --remove undoes that.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/skirmish.desktop
file_type=$data/mime/packages/skirmish.xml
icon=$data/icons/hicolor/scalable/apps/skirmish.svg

case "$*" in
  "")
    program=$(dirname "$here")/skirmish
    if [ ! -x "$program" ]; then
      echo "There is no program at $program. Run the install.sh of an unpacked bundle." >&2
      exit 2
    fi
    install -D -m 644 "$here/skirmish.xml" "$file_type"
    install -D -m 644 "$here/skirmish.svg" "$icon"
    mkdir -p "$data/applications"
    # A desktop entry escapes twice: once within quotes, and once as any of its values.
    quoted=$(printf %s "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/skirmish.desktop"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    echo "Skirmish is in your menu. If you move its folder, run this again."
    ;;
  --remove)
    rm -f "$entry" "$file_type" "$icon"
    echo "Skirmish is out of your menu. Your layouts and settings are untouched."
    ;;
  *)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

refresh() {
  if command -v "$1" >/dev/null && [ -d "$2" ]; then "$1" "$2"; fi
}
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
