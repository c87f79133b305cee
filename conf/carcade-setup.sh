#!/bin/sh
# Opens and closes the arcade on this machine's sshd. See carcade-setup(8).
set -euf
umask 022
PATH=$PATH:/usr/sbin:/sbin

programs='@BINDIR@'
data='@DATADIR@/carcade'
home=/var/lib/play
drop_ins=/etc/ssh/sshd_config.d
lines=$drop_ins/00-carcade.conf
pam_service=/etc/pam.d/carcade

# Usage: say ENGLISH CHINESE
say() {
    case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
    zh*) printf '%s\n' "$2" ;;
    *) printf '%s\n' "$1" ;;
    esac
}

fail() {
    say "carcade-setup: $1" "carcade-setup：$2" >&2
    exit 1
}

usage() {
    say 'Usage: carcade-setup open|close
  open    Let anyone play with: ssh play@HOST
  close   Let nobody in. Names, games and tables are kept.
Run it as root. See: man carcade-setup' '用法：carcade-setup open|close
  open    让任何人都能来玩：ssh play@主机
  close   不再让任何人进入。名字、对局和排行榜都会保留。
请以 root 身份运行。详见：man carcade-setup'
}

is_root() {
    [ "$(id -u)" -eq 0 ]
}

need_root() {
    is_root || fail 'Run this as root.' '请以 root 身份运行。'
}

# The account

password() {
    { getent shadow play || getent passwd play; } | cut -d : -f 2
}

# A person has a password, or a home elsewhere.
account_is_ours() {
    [ "$(getent passwd play | cut -d : -f 6)" = "$home" ] && password | grep -qx '[!*]*'
}

# Our files

# Version 1.0.0 had the owner link to the installed sshd.conf. The arguments are for find.
old_links() {
    [ ! -d "$drop_ins" ] || find "$drop_ins/" -maxdepth 1 -lname '*/carcade/sshd.conf' "$@"
}

our_files() {
    old_links
    for file in "$lines" "$pam_service"; do
        [ ! -e "$file" ] || echo "$file"
    done
}

remove_our_files() {
    old_links -delete
    rm -f "$lines" "$pam_service"
}

# Another installation, under another prefix, has other programs. The second line is 1.0.0's.
runs_our_programs() {
    our_files | xargs -r -d '\n' cat 2>/dev/null |
        grep -qxF -e "    ForceCommand exec $programs/carcade --dir ~/arcade" \
            -e "    SetEnv PATH=$programs"
}

# sshd

# Has sshd check its files, and keeps the settings that it would use for play.
ask_sshd() {
    # The check needs this folder, which is missing until a socket first starts sshd.
    mkdir -p /run/sshd
    settings=$(sshd -T -C user=play,host=localhost,addr=127.0.0.1)
}

# Usage: setting KEYWORD
# Prints nothing for a keyword that this sshd does not know.
setting() {
    printf '%s\n' "$settings" | grep -i "^$1 " | cut -d ' ' -f 2-
}

takes_guests() {
    [ -n "$(setting PAMServiceName)" ] && [ "$(setting UsePAM)" = yes ]
}

newer_lines() {
    if [ -n "$(setting UnusedConnectionTimeout)" ]; then
        echo '    UnusedConnectionTimeout 30'
    fi
    if takes_guests; then
        echo '    PAMServiceName carcade'
        echo '    KbdInteractiveAuthentication yes'
        echo '    AuthenticationMethods publickey keyboard-interactive:pam'
    fi
}

write_our_files() {
    {
        echo '# Written by "carcade-setup open", and again by each upgrade. Edits are lost.'
        echo '# First come the lines for this version of sshd, since the first value wins.'
        printf 'Match User play\n%s\n\n' "$(newer_lines)"
        cat "$data/sshd.conf"
    } >"$lines"
    if takes_guests; then
        cp "$data/carcade.pam" "$pam_service"
    fi
}

check_syntax() {
    ask_sshd || fail 'sshd finds the mistake above in its settings.' 'sshd 的配置有上述错误。'
}

# Each keyword must have the first value that our lines give it. AcceptEnv only adds to a list.
check_effect() {
    [ "$(setting ForceCommand)" != none ] ||
        fail "sshd does not read $lines. Begin its sshd_config with: Include $drop_ins/*.conf" \
            "sshd 没有读取 $lines。请在 sshd_config 的开头加上：Include $drop_ins/*.conf"
    grep '^ *[A-Z]' "$lines" | sort -sub -k 1,1 | while read -r keyword value; do
        case $keyword in Match | AcceptEnv) continue ;; esac
        [ "$(setting "$keyword")" = "$value" ] ||
            fail "Another of sshd's settings overrides this for play: $keyword $value" \
                "对用户 play，sshd 的其他配置覆盖了这一行：$keyword $value"
    done
}

# Usage: any_matches PATTERNS NAMES
any_matches() {
    for pattern in $1; do
        for name in $2; do
            # shellcheck disable=SC2254 # sshd's patterns have * and ?, as the shell's do.
            case $name in $pattern) return 0 ;; esac
        done
    done
    return 1
}

# Usage: check_access Users|Groups NAMES
# A pattern with @HOST is a choice of who may visit, and no mistake.
check_access() {
    allowed=$(setting "Allow$1" | cut -d @ -f 1)
    any_matches "${allowed:-*}" "$2" ||
        fail "sshd has Allow$1. Add play to it." "sshd 设置了 Allow$1，请在其中加上 play。"
    ! any_matches "$(setting "Deny$1")" "$2" ||
        fail "sshd's Deny$1 keeps play out." "sshd 的 Deny$1 拒绝了 play。"
}

is_active() {
    [ -d /run/systemd/system ] && systemctl --quiet is-active "$1"
}

# Only after ask_sshd has succeeded, because a reload with a mistake in the settings ends sshd.
reload_sshd() {
    pid=$(cat "$(setting PidFile)" 2>/dev/null) || pid=none
    if is_active ssh.socket; then
        # A reload can lose the socket that systemd handed over. A restart keeps every session.
        systemctl try-restart ssh.service
    elif is_active ssh.service; then
        systemctl reload ssh.service
    elif is_active sshd.service; then
        systemctl reload sshd.service
    elif grep -qsx sshd "/proc/$pid/comm"; then
        kill -HUP "$pid"
    else
        say 'Found no running sshd. Start it, or reload it yourself.' \
            '没有找到正在运行的 sshd，请自行启动或重新加载。'
    fi
}

# The commands

undo() {
    remove_our_files
    tar -xPf "$backup"
    rm "$backup"
    [ -z "$account_is_new" ] || userdel play
    say 'This attempt to open the arcade was undone.' '本次开放游戏厅的操作已全部撤销。' >&2
}

open_arcade() {
    need_root
    if ! command -v sshd >/dev/null || [ ! -d "$drop_ins" ]; then
        fail "This needs OpenSSH's server, with the folder $drop_ins." \
            "需要 OpenSSH 服务器及其目录 $drop_ins。"
    fi
    if getent passwd play >/dev/null && ! account_is_ours; then
        fail "The account play is somebody's: it has a password, or a home other than $home.
If it is the arcade's after all, run: usermod -p '*' -d $home play" \
            "账户 play 已有人使用：它设有密码，或者主目录不是 $home。
如果它确实属于游戏厅，请运行：usermod -p '*' -d $home play"
    fi

    account_is_new=
    backup=$(mktemp)
    our_files | tar -cPf "$backup" -T -
    trap undo EXIT
    trap 'exit 1' HUP INT TERM
    if ! getent passwd play >/dev/null; then
        useradd --system --user-group --no-create-home --home-dir "$home" --password '*' play
        account_is_new=yes
    fi
    remove_our_files
    check_syntax
    write_our_files
    check_syntax
    check_effect
    check_access Users play
    check_access Groups "$(id -Gn play)"
    mkdir -p "$home"
    chown play: "$home"
    chmod 700 "$home"
    usermod --password '*' --shell /bin/sh --expiredate '' play
    trap - EXIT
    rm "$backup"

    reload_sshd
    say 'The arcade is open: ssh play@HOST' '游戏厅已开放：ssh play@主机'
    takes_guests ||
        say 'Visitors need a key. Guests without one need OpenSSH 9.8 or later, with UsePAM yes.' \
            '访客需要密钥。要接待没有密钥的游客，需要 OpenSSH 9.8 或更高版本，并设置 UsePAM yes。'
}

close_arcade() {
    need_root
    remove_our_files
    # This holds at once, even if sshd cannot be reloaded or somebody left a key in the home.
    if account_is_ours; then
        usermod --password '*' --shell /usr/sbin/nologin --expiredate 1970-01-02 play
    elif getent passwd play >/dev/null; then
        say "The account play has a password or another home, so it is left able to log in.
If it is the arcade's, run usermod -p '*' play, and close again." \
            "账户 play 设有密码或另有主目录，所以仍然可以登录。如果它属于游戏厅，请运行 usermod -p '*' play，然后再关闭一次。" >&2
    fi
    if command -v sshd >/dev/null && ! { ask_sshd && reload_sshd; }; then
        say 'sshd was not reloaded. Mend the mistake above, and reload it.' \
            '没有重新加载 sshd。请改正上述错误后再重新加载。' >&2
    fi
    say "The arcade is closed, and $home is kept.
Visitors who are connected stay until they leave. To send them away: pkill -u play" \
        "游戏厅已关闭，$home 仍然保留。
已连接的访客可以留到自己离开。要让他们立即退出：pkill -u play"
}

# Version 1.0.0 had the owner empty the password, which lets anyone in at login and su.
lock_empty_password() {
    if { account_is_ours || runs_our_programs; } && password | grep -qx ''; then
        usermod --password '*' play
        say 'Locked the empty password of the account play.' '已锁定账户 play 的空密码。'
    fi
}

after_install() {
    is_root || return 0
    lock_empty_password
    runs_our_programs || return 0
    # A copy does what the link did, so the link can go even if the checks then fail.
    [ -e "$lines" ] || cp "$data/sshd.conf" "$lines"
    old_links -delete
    open_arcade
}

before_removal() {
    if is_root; then
        lock_empty_password
    fi
    if runs_our_programs; then
        close_arcade
    fi
}

case $* in
open) open_arcade ;;
close) close_arcade ;;
after-install) after_install ;;
before-removal) before_removal ;;
--help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
