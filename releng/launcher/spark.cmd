@rem Starts the command line as a driver of the Spark in SPARK_HOME. The caller sets JDK, OPTIONS, JAR and ARGUMENTS.
@echo off
if not exist "%SPARK_HOME%\jars\spark-core_2.13-4.*.jar" (
  >&2 echo --spark needs Apache Spark 4.2 or a later 4.x. Point SPARK_HOME at the folder of your Spark.
  exit /b 2
)
if not defined SPARK_CONF_DIR set "SPARK_CONF_DIR=%SPARK_HOME%\conf"
if exist "%SPARK_CONF_DIR%\spark-env.cmd" call "%SPARK_CONF_DIR%\spark-env.cmd" <nul >&2
set "CLASSES=%SPARK_CONF_DIR%;%SPARK_HOME%\jars\*"
if defined HADOOP_CONF_DIR set "CLASSES=%CLASSES%;%HADOOP_CONF_DIR%"
if defined YARN_CONF_DIR set "CLASSES=%CLASSES%;%YARN_CONF_DIR%"
if defined SPARK_DIST_CLASSPATH set "CLASSES=%CLASSES%;%SPARK_DIST_CLASSPATH%"
call "%~dp0terminal.cmd"
"%JDK%\bin\java" "@%OPTIONS%" "@%~dp0spark.options" -Dsluice.terminal=%TERMINAL% -cp "%CLASSES%;%JAR%" ^
  org.apache.spark.deploy.SparkSubmit --master local --deploy-mode client ^
  --class org.sluice.cli.spark.SparkMain spark-internal %ARGUMENTS%
exit /b %ERRORLEVEL%
