@rem Runs the workbench for as long as it asks to be restarted. The caller sets JDK, ROOT, EQUINOX and ARGUMENTS.
@echo off
set "ARGUMENTS=%ARGUMENTS:*workbench= %"
:restart
"%JDK%\bin\java" "@%~dp0workbench.options" "-Dsluice.home=%ROOT%" ^
  -jar "%EQUINOX%" %ARGUMENTS%
if %ERRORLEVEL%==23 goto restart
exit /b %ERRORLEVEL%
