# shellcheck shell=bash
# Installs what the checks need, on Debian or Ubuntu.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/slide-ci
mkdir -p "$tools"

# alone COMMAND...: steps run side by side, and only one may install at a time.
alone() {
  (
    flock 9
    "$@" 9>&-
  ) 9> "$tools/lock"
}

# need COMMAND PACKAGE
need() {
  command -v "$1" > /dev/null || alone install_package "$2"
}

install_package() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$1"
}

# install_rust VERSION TARGET: from conda-forge if micromamba is installed, and else from rustup.
install_rust() {
  local version=$1 target=$2 prefix=$tools/rust-$1
  if command -v micromamba > /dev/null; then
    [[ -x $prefix/bin/cargo ]] || micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version"
    if [[ -n $target && ! -d $prefix/lib/rustlib/$target ]]; then
      micromamba install -q -y -p "$prefix" -c conda-forge "rust=$version" "rust-std-$target=$version"
    fi
  else
    rustup toolchain install "$version" --profile minimal --component clippy,rustfmt ${target:+--target "$target"}
  fi
}

# with_rust VERSION TARGET COMMAND...: runs the command with that Rust, which has the standard
# library for TARGET unless that is empty.
with_rust() {
  alone install_rust "$1" "$2"
  PATH=$tools/rust-$1/bin:$PATH RUSTUP_TOOLCHAIN=$1 CARGO_TARGET_DIR=$PWD/target/rust-$1 "${@:3}"
}

# lint_workflows: with actionlint, from conda-forge if micromamba is installed, and else built by Go.
lint_workflows() {
  local prefix=$tools/actionlint
  if [[ -x $prefix/bin/actionlint ]]; then
    :
  elif command -v micromamba > /dev/null; then
    alone micromamba create -q -y -p "$prefix" -c conda-forge actionlint
  else
    GOBIN=$prefix/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
  fi
  "$prefix/bin/actionlint"
}

python_linters=(ruff==0.17.8 mypy==2.5.0)

# new_environment FOLDER REQUIREMENT...
new_environment() {
  python3 -c 'import ensurepip' 2> /dev/null || alone install_package python3-venv
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# python_tool NAME ARGUMENT...
python_tool() {
  local environment=$tools/python
  (
    flock 9
    [[ -x $environment/bin/$1 ]] || new_environment "$environment" "${python_linters[@]}" maturin==1.17.1
  ) 9> "$environment.lock"
  "$environment/bin/$1" "${@:2}"
}
