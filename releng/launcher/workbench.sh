# shellcheck shell=sh disable=SC2154 # The launcher sets the variables.
# Sourced by the launcher for `sluice workbench`. Returns only to let the command line print help.

RESTART=23

find_equinox() {
  find "$root/releng/org.sluice.product/target/products" -name 'org.eclipse.equinox.launcher_*.jar' 2>/dev/null
}

# Folders count only below src, where a change means that a file has gone.
workbench_is_fresh() {
  stamp=target/launcher/workbench
  [ -f "$root/$stamp" ] && [ -n "$(find_equinox)" ] || return 1
  [ -z "$(cd "$root" && find pom.xml bundles features target-platform releng/org.sluice.product \
    \( -name target ! -path '*/src/*' -o -name '.*' -o -path '*/src/test' \) -prune -o \
    \( -type f -o -path '*/src/*' \) -newer "$stamp" -print)" ]
}

# Runs in the background so that the shell can pass a signal on while it waits.
run_workbench() {
  "$jdk/bin/java" --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -Xms256m \
    ${first_thread:+"$first_thread"} "-Dsluice.home=$root" -jar "$(find_equinox)" "$@" &
  child=$!
  trap 'kill "$child"; wait "$child"; exit' HUP INT TERM
  wait "$child"
}

case ${2:-} in -h | --help) return ;; esac
shift

first_thread=
if [ "$(uname)" = Darwin ]; then
  first_thread=-XstartOnFirstThread
elif [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  echo "The workbench needs a graphical display, and neither DISPLAY nor WAYLAND_DISPLAY is set." >&2
  exit 2
fi

[ -n "${SLUICE_NO_BUILD:-}" ] || workbench_is_fresh || build workbench

status=$RESTART
while [ "$status" = "$RESTART" ]; do
  status=0
  run_workbench "$@" || status=$?
done
exit "$status"
