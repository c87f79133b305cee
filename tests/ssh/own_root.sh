#!/bin/sh
# Usage: own_root.sh SCRIPT
# Runs SCRIPT as the root of private namespaces, in which /etc, /run, /var/lib and /var/log are
# folders in the current one. The first call makes them: a server with the arcade installed and
# closed. sshd and the account tools are real, behind the stand-ins of stand_ins.sh.
set -eu

if [ $$ -ne 1 ]; then
    exec unshare --map-root-user --mount --net --pid --fork --kill-child --mount-proc sh "$0" "$@"
fi

PROJECT=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PWD/stand_ins:$PWD/usr/sbin:$PATH:/usr/sbin
TMPDIR=$PWD/tmp
export PROJECT PATH TMPDIR

make_server() {
    mkdir -p etc/ssh/sshd_config.d etc/pam.d run/systemd/system var/lib var/log tmp stand_ins
    printf '%s\n' root:x:0:0::/root:/bin/sh sshd:x:100:0::/run/sshd:/bin/false >etc/passwd
    echo 'root:*:::::::' >etc/shadow
    echo root:x:0: >etc/group
    echo 'USERGROUPS_ENAB yes' >etc/login.defs
    ssh-keygen -q -t ed25519 -N '' -f etc/ssh/key
    printf '%s\n' 'Include /etc/ssh/sshd_config.d/*.conf' 'HostKey /etc/ssh/key' 'UsePAM yes' \
        >etc/ssh/sshd_config
    echo 100 >version
    echo ssh.service >active
    : >reloads
    for program in sshd systemctl chown project_make; do
        ln -s "$PROJECT/tests/ssh/stand_ins.sh" "stand_ins/$program"
    done
}

is_new=
[ -d etc ] || is_new=yes
[ -z "$is_new" ] || make_server
for folder in etc var/lib var/log run; do
    mount --no-mtab --bind "$folder" "/$folder"
done
[ -z "$is_new" ] || project_make install
sh -ec "$1"
