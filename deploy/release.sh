#!/usr/bin/env bash
# Cross-builds release archives and their checksums into dist/.
#
#   deploy/release.sh v1.2.0 [os/arch ...]
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1:-}
if [[ ! $version =~ ^v[0-9][0-9A-Za-z.+-]*$ ]]; then
  echo "usage: deploy/release.sh VERSION [os/arch ...], with a version like v1.2.0" >&2
  exit 2
fi
shift
(($#)) || set -- linux/amd64 linux/arm64 linux/arm darwin/amd64 darwin/arm64 windows/amd64

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist
dist=$PWD/dist

for target in "$@"; do
  os=${target%/*} arch=${target#*/}
  name=saloon-$version-$os-$arch
  mkdir "$stage/$name"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -o "$stage/$name/" \
    -ldflags "-s -w -X $(go list -m)/internal/cli.release=$version" .
  # The manual, with the files that it links to at the same paths.
  tar -cf - README.md CHANGELOG.md LICENSE .env.example docs Dockerfile deploy/saloon.service \
    commands/example_test.go internal/match/host/guess_test.go internal/chat/chattest/README.md internal/standin/README.md \
    internal/playground/README.md |
    tar -C "$stage/$name" -xf -
  if [[ $os == windows ]]; then
    rm -f "$dist/$name.zip"
    (cd "$stage" && zip -qr "$dist/$name.zip" "$name")
  else
    tar -C "$stage" -czf "$dist/$name.tar.gz" "$name"
  fi
done

cd "$dist"
shasum -a 256 "saloon-$version"-* | tee "saloon-$version.sha256"
