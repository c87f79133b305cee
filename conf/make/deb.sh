#!/bin/sh
# Usage: deb.sh TARBALL VERSION FOLDER
# Builds the Debian package from the tarball, has lintian check it, and leaves it in FOLDER.
set -eu

tarball=$1
version=$2
folder=$3
work=$folder/deb

case $(dpkg-parsechangelog --file conf/debian/changelog --show-field Version) in
"$version"-*) ;;
*)
    echo "conf/debian/changelog has no entry for version $version" >&2
    exit 1
    ;;
esac

rm -rf "$work"
mkdir -p "$work"
cp "$tarball" "$work/cmines_$version.orig.tar.gz"
tar -xzf "$tarball" -C "$work"
(
    cd "$work/cmines-$version"
    cp -R conf/debian debian
    # The package is built with dpkg's flags, and none of the calling make's.
    unset MAKEFLAGS MAKELEVEL MFLAGS CFLAGS CPPFLAGS LDFLAGS DESTDIR
    dpkg-buildpackage --no-sign
)
lintian --fail-on error "$work"/*.changes
for package in "$work"/cmines_*.deb; do
    cp "$package" "$folder"
    echo "Made $folder/${package##*/}"
done
