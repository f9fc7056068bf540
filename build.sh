#!/bin/sh
# Builds, runs, tests and bundles the cart, setting up what it needs on the way.
set -eu
cd "$(dirname "$(readlink -f "$0")")"

usage() {
    cat <<END
usage: ./build.sh [COMMAND] [ARGUMENT...]

  build    build the cart and print its size (the default)
  run      build it and play it in the browser, even if it is too big; arguments go to w4 run
  watch    the same without the slow passes, and rebuild whenever a source or an asset changes
  test     run the tests; arguments go to cargo test
  bundle   write the page, the executables and the store entries to dist/
  install  install the npm packages that playing does not need, such as the linters
END
}

fail() {
    echo "error: $1" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null || fail "$1 is missing: install $2"
}

set_up() {
    need cargo "Rust 1.95 or later (https://rustup.rs)"
    need node "Node.js 20.10 or later (https://nodejs.org)"
    need npm "npm, which comes with Node.js"
    need cc "a C compiler, which Rust links the host tools with"
    target=wasm32-unknown-unknown
    if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
        need rustup "it (https://rustup.rs), or Rust's $target target by other means"
        rustup target add $target
    fi
}

# Explains the wait, if the program $1 has yet to be compiled.
announce() {
    [ -x "${CARGO_TARGET_DIR:-target}/$1" ] || echo "$2" >&2
}

command=${1:-build}
[ $# -eq 0 ] || shift
case $command/${1:-} in
test/*) ;;
*/-h | */--help) command=help ;;
esac
case $command in
build | install | run | watch)
    set_up
    announce builder/builder "Compiling the builder, once..."
    exec cargo run --quiet --profile builder --package builder -- "$command" "$@"
    ;;
bundle)
    set_up
    announce debug/xtask "Compiling the host tools, once; this takes a few minutes..."
    exec cargo xtask bundle "$@"
    ;;
test) set_up && exec cargo test --workspace "$@" ;;
help | -h | --help) usage ;;
*) usage >&2 && fail "unknown command: $command" ;;
esac
