# shellcheck shell=bash
# Starts the command line as a driver of the Spark in SPARK_HOME. It is in Bash because spark-env.sh is.
# Takes the JDK, the JVM's options, Sluice's jar for Spark, whether there is a terminal, and then the user's arguments.
readonly sluice_jdk=$1 sluice_options=$2 sluice_jar=$3 sluice_terminal=$4
shift 4

refuse() {
  echo "--spark needs Apache Spark 4.2 or a later 4.x, and $1." >&2
  exit 2
}

[ -n "${SPARK_HOME:-}" ] || refuse "SPARK_HOME is not set. Point it at the folder of your Spark"
cores=("$SPARK_HOME"/jars/spark-core_*.jar)
case ${cores[0]##*/} in
  spark-core_2.13-4.[2-9].* | spark-core_2.13-4.[1-9][0-9].*) ;;
  'spark-core_*.jar') refuse "SPARK_HOME ($SPARK_HOME) has no jars/spark-core" ;;
  *) refuse "SPARK_HOME ($SPARK_HOME) has ${cores[0]##*/}" ;;
esac

export SPARK_CONF_DIR=${SPARK_CONF_DIR:-$SPARK_HOME/conf}
if [ -f "$SPARK_CONF_DIR/spark-env.sh" ]; then
  set -a
  # shellcheck source=/dev/null
  . "$SPARK_CONF_DIR/spark-env.sh" </dev/null >&2
  set +a
fi

classes="$SPARK_CONF_DIR:$SPARK_HOME/jars/*"
for more in "${HADOOP_CONF_DIR:-}" "${YARN_CONF_DIR:-}" "${SPARK_DIST_CLASSPATH:-}" "$sluice_jar"; do
  classes+=${more:+:$more}
done

# SparkSubmit applies spark-defaults.conf. The master that counts is the one after --spark.
exec "$sluice_jdk/bin/java" "@$sluice_options" "@${0%/*}/spark.options" "-Dsluice.terminal=$sluice_terminal" \
  -cp "$classes" org.apache.spark.deploy.SparkSubmit --master local --deploy-mode client \
  --class org.sluice.cli.spark.SparkMain spark-internal "$@"
