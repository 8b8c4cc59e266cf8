# shellcheck shell=sh disable=SC2154 # The launchers set $root and $jdk.
# How a clone's launcher and a package's start Java.

examine_streams() {
  # With standard input closed, a job would read the first file that the JVM opens in its place.
  { true 3<&0; } 2>/dev/null || exec </dev/null
  terminal=false
  [ ! -t 2 ] || [ "${TERM:-dumb}" = dumb ] || terminal=true
}

# A job that is given its memory starts with a heap of about that size, up to a gigabyte. Dead
# arrays would fill a larger one, and a smaller one takes a collection for each step that it grows.
choose_heap() {
  heap='' previous=''
  for argument; do
    [ "$previous" != --memory ] || heap=$argument
    case $argument in --memory=*) heap=${argument#*=} ;; esac
    previous=$argument
  done
  case $heap in
    '') ;;
    [1-9][mM] | [1-9][0-9][mM] | [1-9][0-9][0-9][mM]) heap=-Xms$((${heap%?} + 64))m ;;
    [1-9]*[gG] | [1-9][0-9][0-9][0-9]*[mM]) heap=-Xms1g ;;
    *) heap=-Xms64m ;;
  esac
}

# Takes the JVM's options, the jar, its AOT cache, and then the user's arguments.
start_command_line() {
  jvm_options=$1 jar=$2 cache=$3
  shift 3
  examine_streams
  choose_heap "$@"
  exec "$jdk/bin/java" "@$jvm_options" ${heap:+"$heap"} "-XX:AOTCache=$cache" "-Dsluice.terminal=$terminal" \
    "-Dsluice.home=$root" "-Dorg.sqlite.lib.path=${jar%/*}" -cp "$jar" org.sluice.cli.Main "$@"
}

# Whether the arguments are those of a run, or of sortcl, with --spark.
calls_spark() {
  case ${1:-} in run | sortcl | /* | -*) ;; *) return 1 ;; esac
  for argument; do
    case $argument in
      --) return 1 ;;
      --spark | --spark=*) return 0 ;;
    esac
  done
  return 1
}

# Takes the folder of spark.sh, the JVM's options, the jar for Spark, and then the user's arguments.
start_on_spark() {
  script=$1/spark.sh jvm_options=$2 jar=$3
  shift 3
  examine_streams
  exec bash "$script" "$jdk" "$jvm_options" "$jar" "$terminal" "$@"
}

# Help about the workbench is left to the command line.
calls_workbench() {
  [ "${1:-}" = workbench ] && [ "${2:-}" != -h ] && [ "${2:-}" != --help ]
}

require_display() {
  [ "$(uname)" = Darwin ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || {
    echo "The workbench needs a graphical display, and neither DISPLAY nor WAYLAND_DISPLAY is set." >&2
    exit 2
  }
}

# Takes the JVM's options, Equinox's launcher jar, and then the user's arguments.
start_workbench() {
  jvm_options=$1
  shift
  first_thread=
  [ "$(uname)" != Darwin ] || first_thread=-XstartOnFirstThread
  restarting "$jdk/bin/java" "@$jvm_options" ${first_thread:+"$first_thread"} "-Dsluice.home=$root" -jar "$@"
}

# Runs the workbench for as long as it asks to be restarted, which is status 23.
# It runs in the background so that the shell can pass a signal on while it waits.
restarting() {
  trap 'kill "$child"; wait "$child"; exit' HUP INT TERM
  status=23
  while [ "$status" = 23 ]; do
    "$@" &
    child=$! status=0
    wait "$child" || status=$?
  done
  exit "$status"
}
