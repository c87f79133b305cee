#!/bin/sh
# Usage: arcade.sh PROGRAMS SSHD_LINES [FOLDER]
# Runs an arcade behind an sshd of its own on a loopback port, until it is interrupted. PROGRAMS is
# the folder of the three programs. Everything goes into FOLDER, or into one that is then removed.
set -eu

folder=${3:-$(mktemp -d)}
kept=${3:-}
server=

stop() {
    if [ -n "$server" ] && sessions=$(cat "/proc/$server/task/$server/children" 2>/dev/null); then
        for session in $sessions; do
            # Under each session's monitor is the process that holds its terminal.
            sessions="$sessions $(cat "/proc/$session/task/$session/children" 2>/dev/null || :)"
        done
        # shellcheck disable=SC2086 # One word for each process.
        kill "$server" $sessions 2>/dev/null || :
        wait
    fi
    # The games are still putting their files away.
    [ -n "$kept" ] || rm -rf "$folder" 2>/dev/null || { sleep 1 && rm -rf "$folder"; }
}
trap stop EXIT
trap 'exit 0' INT TERM HUP

# A server that takes any key must not be root's.
user=$(id -u) group=$(id -g) as_user=
if [ "$user" -eq 0 ]; then
    user=65534 group=65534
    as_user="setpriv --reuid=$user --regid=$group --clear-groups"
fi

mkdir -p "$folder/bin" "$folder/home"
cp "$1/carcade" "$1/cmines" "$1/ctetris" "$folder/bin"
cp "$(dirname "$0")/../banner" "$folder"
# Only the places of the programs and the banner differ from the real thing.
sed -e "s|exec .*/carcade |exec \"$folder/bin/carcade\" |" \
    -e "s|Banner .*|Banner \"$folder/banner\"|" "$2" >"$folder/carcade.conf"
cd "$folder"
ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f key
echo "* $(cat host_key.pub)" >known_hosts

# nss_wrapper shows sshd an account "play", and no group "tty", to which an ordinary user could not
# give a terminal.
echo "play:*:$user:$group::$folder/home:/bin/sh" >passwd
echo "play:x:$group:" >group

cat >sshd_config <<END
ListenAddress 127.0.0.1
HostKey "$folder/host_key"
PidFile "$folder/pid"
Subsystem sftp internal-sftp
Include "$folder/carcade.conf"
END
[ -z "$as_user" ] || chown -R "$user:$group" .

# sshd writes its pid once it listens, and ends if the port is taken.
for _ in 1 2 3 4 5; do
    port=$((20000 + $(od -An -N2 -tu2 /dev/urandom) % 10000))
    $as_user env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$folder/passwd" \
        NSS_WRAPPER_GROUP="$folder/group" /usr/sbin/sshd -D -p "$port" -f "$folder/sshd_config" \
        -E "$folder/log" &
    server=$!
    while [ ! -s pid ] && kill -0 "$server" 2>/dev/null; do
        sleep 0.02
    done
    [ ! -s pid ] || break
done
if [ ! -s pid ]; then
    echo "sshd did not start: $(tail -n 1 log)" >&2
    exit 1
fi

cat <<END
The arcade is open on port $port. In another terminal, run:

    ssh -p $port -i $folder/key -o UserKnownHostsFile=$folder/known_hosts play@127.0.0.1

Ctrl-C closes the arcade and throws it away.
END
wait "$server"
