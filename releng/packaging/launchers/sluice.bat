@rem Runs the Sluice of this package, on an installed JDK 25. Not tested on Windows.
@echo off
setlocal
set "ROOT=%~dp0."
call "%ROOT%\lib\environment.cmd" || exit /b 2
if "%~1"=="workbench" if not "%~2"=="--help" if not "%~2"=="-h" goto workbench
set ARGUMENTS=%*
call "%ROOT%\lib\calls-spark.cmd" && goto spark

call "%ROOT%\lib\terminal.cmd"
"%JDK%\bin\java" "@%ROOT%\lib\jvm.options" -Dsluice.terminal=%TERMINAL% "-Dsluice.home=%ROOT%" ^
  -cp "%ROOT%\lib\sluice.jar" org.sluice.cli.Main %*
exit /b %ERRORLEVEL%

:spark
set "OPTIONS=%ROOT%\lib\jvm.options"
set "JAR=%ROOT%\lib\sluice-spark.jar"
call "%ROOT%\lib\spark.cmd"
exit /b %ERRORLEVEL%

:workbench
if not exist "%ROOT%\lib\app" (
  >&2 echo This package holds only the command line. The workbench comes in the larger ones.
  exit /b 2
)
for %%J in ("%ROOT%\lib\app\plugins\org.eclipse.equinox.launcher_*.jar") do set "EQUINOX=%%J"
set "ARGUMENTS=%*"
call "%ROOT%\lib\workbench.cmd"
exit /b %ERRORLEVEL%
