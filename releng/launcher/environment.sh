# shellcheck shell=sh disable=SC2034 # The caller reads the variables.
# Sourced by the project's scripts. Sets $jdk and $jdk_version to a JDK 25, and a locale in which
# Java can name any file. A caller may set $jdk first, to a JDK that it has used before,
# or $own_runtime, to the Java that came in its package.

# Reads the release file with built-ins alone, since this runs before every job.
use_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r key _ value _; do
    case $key=$value in
      JAVA_VERSION=25 | JAVA_VERSION=25.*)
        jdk=$1 jdk_version=$value
        return 0
        ;;
    esac
  done <"$1/release"
  return 1
}

use_jdk_on_path() {
  folders=$PATH:
  while [ -n "$folders" ]; do
    javac=${folders%%:*}/javac folders=${folders#*:}
    [ -x "$javac" ] && javac=$(readlink -f "$javac") && use_jdk "${javac%/bin/javac}" && return 0
  done
  return 1
}

use_installed_jdk() {
  for folder in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    ~/Library/Java/JavaVirtualMachines/*/Contents/Home ~/.sdkman/candidates/java/* ~/.jdks/* \
    ~/.asdf/installs/java/* ~/.local/share/mise/installs/java/*; do
    use_jdk "$folder" && return 0
  done
  return 1
}

if [ -n "${own_runtime:-}" ]; then
  jdk=$own_runtime
elif ! { use_jdk "${JAVA_HOME:-}" || use_jdk "${jdk:-}" || use_jdk_on_path || use_installed_jdk; }; then
  echo "Sluice needs a JDK 25, and found none in JAVA_HOME, on the PATH or in the usual folders.
Install one (apt install openjdk-25-jdk, brew install openjdk@25, or from https://adoptium.net),
or point JAVA_HOME at the one you have." >&2
  exit 2
fi

# Java decodes file names by the locale, and falls back to ASCII if that is C or is not installed.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
  *.[!Uu]*) ;; # The user has chosen a charset other than UTF-8.
  *) export LC_ALL=C.UTF-8 ;;
esac
