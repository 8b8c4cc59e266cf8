@rem Runs Sluice from this clone, after building what is missing or stale.
@echo off
setlocal
set "ROOT=%~dp0."
set "STATE=%ROOT%\target\launcher"
set "OPTIONS=%ROOT%\bundles\org.sluice.cli\jvm.options"
set "BUILD="
call :read_current
call "%ROOT%\releng\launcher\environment.cmd" || exit /b 2
if "%~1"=="workbench" if not "%~2"=="--help" if not "%~2"=="-h" goto workbench
set ARGUMENTS=%*
call "%ROOT%\releng\launcher\calls-spark.cmd" && goto spark

call :refresh command-line "%STATE%\%BUILD%\%JDK_VERSION%.aot" || exit /b 1
call "%ROOT%\releng\launcher\terminal.cmd"
"%JDK%\bin\java" "@%OPTIONS%" "-XX:AOTCache=%STATE%\%BUILD%\%JDK_VERSION%.aot" -Dsluice.terminal=%TERMINAL% ^
  "-Dsluice.home=%ROOT%" -cp "%STATE%\%BUILD%\sluice.jar" org.sluice.cli.Main %*
exit /b %ERRORLEVEL%

:spark
call :refresh spark "%STATE%\spark" || exit /b 1
if not defined SPARK_HOME for /d %%H in ("%ROOT%\releng\spark-home\target\spark-*") do set "SPARK_HOME=%%~H"
set /p SPARK_BUILD=<"%STATE%\spark"
set "JAR=%STATE%\%SPARK_BUILD%\sluice-spark.jar"
call "%ROOT%\releng\launcher\spark.cmd"
exit /b %ERRORLEVEL%

:workbench
set "PRODUCT=%ROOT%\releng\org.sluice.product\target\products"
call :refresh workbench "%PRODUCT%" || exit /b 1
for /r "%PRODUCT%" %%J in (org.eclipse.equinox.launcher_*.jar) do set "EQUINOX=%%J"
set "ARGUMENTS=%*"
call "%ROOT%\releng\launcher\workbench.cmd"
exit /b %ERRORLEVEL%

:read_current
if not exist "%STATE%\current" exit /b 0
set "BUILD="
for /f "usebackq delims=" %%L in ("%STATE%\current") do if defined BUILD (set "JDK=%%L") else set "BUILD=%%L"
exit /b 0

rem Builds %1 unless %2 exists and the sources list as they did at its last build.
:refresh
if not exist "%STATE%" mkdir "%STATE%"
set "LISTING=%TEMP%\sluice-%RANDOM%%RANDOM%.txt"
call :list_sources >"%LISTING%" 2>nul
if exist %2 fc /b "%LISTING%" "%STATE%\%1.sources" >nul 2>&1 && del "%LISTING%" && exit /b 0
"%JDK%\bin\java" -XX:TieredStopAtLevel=1 ^
  "%ROOT%\releng\launcher\src\main\java\org\sluice\launcher\Builder.java" "%ROOT%" %1 <nul >&2 || exit /b 1
move /y "%LISTING%" "%STATE%\%1.sources" >nul
goto read_current

:list_sources
for %%F in ("%ROOT%\pom.xml" "%OPTIONS%" "%ROOT%\target-platform\*") do echo %%~tzF
for /d %%B in ("%ROOT%\bundles\*") do (
  for %%F in ("%%B\*.xml" "%%B\*.mwe2" "%%B\model\*" "%%B\META-INF\*") do echo %%~tzF
  dir /s /a-d "%%B\src" | findstr /v /b /c:" "
)
exit /b 0
