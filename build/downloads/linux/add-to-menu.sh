#!/bin/sh
# Puts Doublets in the desktop's menu. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry gives these characters meanings of their own.
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
mkdir -p "$menu"
{
    grep -v -e ^Exec= -e ^Icon= "$here/doublets.desktop"
    printf 'Exec="%s/doublets"\nIcon=%s/doublets.png\n' "$quoted" "$here"
} >"$menu/doublets.desktop"
echo "Added $menu/doublets.desktop. Delete it to take Doublets out of the menu."
