# shellcheck shell=sh disable=SC2154 # The launcher sets the variables.
# Sourced by the launcher for `sluice workbench`. It does not return.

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

shift
require_display
[ -n "${SLUICE_NO_BUILD:-}" ] || workbench_is_fresh || build workbench
start_workbench "$root/releng/launcher/workbench.options" "$(find_equinox)" "$@"
