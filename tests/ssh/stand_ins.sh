#!/bin/sh
# The programs that own_root.sh puts first on the PATH. They keep their state in files in $HOME.
set -eu

# Usage: newer_keyword KEYWORD SINCE DEFAULT
# Does for one keyword what `sshd -T` of the version in the file "version" would: 92 is 9.2.
newer_keyword() {
    value=$(cat /etc/ssh/sshd_config.d/* 2>/dev/null | sed -n "s/^ *$1 //ip")
    if [ "$(cat "$HOME/version")" -ge "$2" ]; then
        echo "$1 ${value:-$3}"
    elif [ -n "$value" ]; then
        echo "Bad configuration option: $1" >&2
        exit 255
    fi
}

# The real sshd, whatever its version, sees a copy of the settings without the newer keywords.
sshd_of_any_version() {
    copy=$HOME/seen_by_sshd
    rm -rf "$copy"
    cp -RL /etc/ssh "$copy"
    find "$copy" -name '*conf*' -type f -exec sed -i -e "s,^Include /etc/ssh,Include $copy," \
        -e '/^ *UnusedConnectionTimeout /d; /^ *PAMServiceName /d' {} +
    settings=$(/usr/sbin/sshd -f "$copy/sshd_config" "$@")
    printf '%s\n' "$settings" | grep -iv -e ^unusedconnectiontimeout -e ^pamservicename
    newer_keyword unusedconnectiontimeout 92 none
    newer_keyword pamservicename 98 sshd
}

case ${0##*/} in
sshd) sshd_of_any_version "$@" ;;
systemctl)
    case $* in
    *is-active*) grep -qx "$3" "$HOME/active" ;;
    *) echo "$*" >>"$HOME/reloads" ;;
    esac
    ;;
# The namespace has no second user to give a file to.
chown) echo "$*" >>"$HOME/owners" ;;
# Only the arcade's set-up is installed, so nothing is compiled.
project_make)
    make -s -C "$PROJECT" PROGRAMS= MANUALS= BUILD="$HOME/build" PREFIX="$HOME/usr" "$@"
    ;;
esac
