#!/bin/sh
# Usage: embed.sh NAME FILE
# Prints C source that defines `const char NAME[]` as the bytes of FILE and a closing NUL.
set -eu

name=$1
# Character constants, since a string literal may be limited to 4095 bytes.
bytes=$(od -An -v -to1 "$2")

echo "/* Generated from $2. */"
echo "extern const char ${name}[];"
echo "const char ${name}[] = {"
echo "$bytes" | sed "s/[0-7]\{3\}/'\\\\&',/g"
echo " 0};"
