#!/bin/sh
# Installs whichever of the named tools are missing, or says what to install.
# Usage: install-tools.sh [emcc] [clang] [clang-format] [clang-tidy] [chromium] [firefox] [git] [tiled] [zstd]
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

has_sanitizers() {
  echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    clang -x c -fsanitize=fuzzer,address,undefined - -o /dev/null 2>/dev/null
}

# Prints the Debian packages that a tool still needs.
packages_for() {
  case "$1" in
    emcc)
      has "${EMCC:-emcc}" || echo emscripten
      has xz || echo xz-utils
      ;;
    tiled) has tmxrasterizer || echo tiled ;;
    clang) has_sanitizers || echo clang libclang-rt-dev ;;
    chromium) has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || echo chromium ;;
    firefox) has "${FIREFOX:-firefox-esr}" || has firefox || echo firefox-esr ;;
    *) has "$1" || echo "$1" ;;
  esac
}

missing_packages() {
  # Unquoted, to join the lines.
  echo $(for tool in "$@"; do packages_for "$tool"; done)
}

apt_install() {
  has apt-get || return 1
  as_root=""
  if [ "$(id -u)" != 0 ]; then
    has sudo && sudo -n true 2>/dev/null || return 1
    as_root="sudo"
  fi
  echo "Installing $*"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

if ! has npm || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  echo "Install Node.js 20 or later, with npm (https://nodejs.org/), and run this again." >&2
  exit 1
fi

missing=$(missing_packages "$@")
if [ -n "$missing" ]; then
  # Unquoted: one argument for each package.
  apt_install $missing || true
  missing=$(missing_packages "$@")
fi
if [ -n "$missing" ]; then
  cat >&2 <<EOF
Some tools are missing and could not be installed from here. On Debian, run:

  sudo apt-get update && sudo apt-get install $missing

Elsewhere, install the same programs and put them on PATH. EMCC, CHROMIUM and FIREFOX can name those three instead.
EOF
  exit 1
fi
