# shellcheck shell=bash
# Installs what the checks need, on Debian or Ubuntu.

# need COMMAND PACKAGE
need() {
  command -v "$1" > /dev/null && return
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$2"
}

# with_rust VERSION TARGET COMMAND...: runs the command with that Rust, which has the standard
# library for TARGET unless that is empty. It comes from conda-forge if micromamba is installed,
# and else from rustup.
with_rust() {
  local version=$1 target=$2
  shift 2
  local -x CARGO_TARGET_DIR=$PWD/target/rust-$version
  if command -v micromamba > /dev/null; then
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/slide-ci/rust-$version
    [[ -x $prefix/bin/cargo ]] || micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version"
    if [[ -n $target && ! -d $prefix/lib/rustlib/$target ]]; then
      micromamba install -q -y -p "$prefix" -c conda-forge "rust=$version" "rust-std-$target=$version"
    fi
    PATH=$prefix/bin:$PATH "$@"
  else
    rustup toolchain install "$version" --profile minimal ${target:+--target "$target"}
    RUSTUP_TOOLCHAIN=$version "$@"
  fi
}
