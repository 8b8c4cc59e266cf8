@rem Runs the pinned Maven on a JDK 25. Any installed Maven fetches it, so the user's mirrors and proxies apply.
@echo off
setlocal
set "ROOT=%~dp0"
call "%ROOT%releng\launcher\environment.cmd" || exit /b 2
set "JAVA_HOME=%JDK%"
for /f "usebackq" %%V in ("%ROOT%.mvn\maven.version") do set "PINNED=%%V"
set "MAVEN=%ROOT%.mvn\apache-maven-%PINNED%"
if exist "%MAVEN%" goto run

where /q mvn || (
  >&2 echo Sluice is built with Maven, and there is no mvn on the PATH. Any version will do:
  >&2 echo see https://maven.apache.org/download.cgi.
  exit /b 2
)
rem Outside the project, whose .mvn folder holds options that an older Maven refuses.
set "DOWNLOAD=%TEMP%\sluice-maven-%RANDOM%"
mkdir "%DOWNLOAD%" && pushd "%DOWNLOAD%" || exit /b 1
call mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy -DoutputDirectory=. ^
  -Dartifact=org.apache.maven:apache-maven:%PINNED%:tar.gz:bin >&2 || exit /b 1
tar -xzf apache-maven-%PINNED%-bin.tar.gz -C "%ROOT%.mvn" || exit /b 1
popd
rmdir /s /q "%DOWNLOAD%"

:run
call "%MAVEN%\bin\mvn.cmd" %*
exit /b %ERRORLEVEL%
