@rem Called by the project's batch files. Sets JDK and JDK_VERSION to a JDK 25.
@rem A caller may set JDK first, to a JDK that it has used before.
@echo off
set "JDK_VERSION="
call :use_jdk "%JAVA_HOME%"
call :use_jdk "%JDK%"
if defined JDK_VERSION exit /b 0
for /f "delims=" %%J in ('where javac.exe 2^>nul') do call :use_jdk "%%~dpJ.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do (
  for /d %%J in ("%ProgramFiles%\%%~V\*") do call :use_jdk "%%~J"
)
for /d %%J in ("%USERPROFILE%\.jdks\*") do call :use_jdk "%%~J"
if defined JDK_VERSION exit /b 0
>&2 echo Sluice needs a JDK 25, and found none in JAVA_HOME, on the PATH or in the usual folders.
>&2 echo Install one with "winget install EclipseAdoptium.Temurin.25.JDK" or from https://adoptium.net,
>&2 echo or point JAVA_HOME at the one you have.
exit /b 2

:use_jdk
if defined JDK_VERSION exit /b
if not exist "%~1\bin\javac.exe" exit /b
if not exist "%~1\release" exit /b
for /f "usebackq tokens=1,2 delims==" %%K in ("%~1\release") do if "%%K"=="JAVA_VERSION" (
  for /f "delims=." %%M in ("%%~L") do if "%%M"=="25" (
    set "JDK=%~f1"
    set "JDK_VERSION=%%~L"
  )
)
exit /b
