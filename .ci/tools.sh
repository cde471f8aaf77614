# shellcheck shell=bash
# Installs what the checks need, on Debian or Ubuntu.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/slide-ci

# need COMMAND PACKAGE
need() {
  command -v "$1" > /dev/null || install_package "$2"
}

install_package() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$1"
}

# with_rust VERSION TARGET COMMAND...: runs the command with that Rust, which has the standard
# library for TARGET unless that is empty. It comes from conda-forge if micromamba is installed,
# and else from rustup.
with_rust() {
  local version=$1 target=$2
  shift 2
  local -x CARGO_TARGET_DIR=$PWD/target/rust-$version
  if command -v micromamba > /dev/null; then
    local prefix=$tools/rust-$version
    [[ -x $prefix/bin/cargo ]] || micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version"
    if [[ -n $target && ! -d $prefix/lib/rustlib/$target ]]; then
      micromamba install -q -y -p "$prefix" -c conda-forge "rust=$version" "rust-std-$target=$version"
    fi
    PATH=$prefix/bin:$PATH "$@"
  else
    rustup toolchain install "$version" --profile minimal --component clippy,rustfmt ${target:+--target "$target"}
    RUSTUP_TOOLCHAIN=$version "$@"
  fi
}

python_linters=(ruff==0.17.8 mypy==2.5.0)

# new_environment FOLDER REQUIREMENT...
new_environment() {
  python3 -c 'import ensurepip' 2> /dev/null || install_package python3-venv
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# python_tool NAME ARGUMENT...
python_tool() {
  local environment=$tools/python
  [[ -x $environment/bin/$1 ]] || new_environment "$environment" "${python_linters[@]}" maturin==1.17.1
  "$environment/bin/$1" "${@:2}"
}
