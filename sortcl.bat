@rem Runs a job as existing batch files do: sortcl /SPECIFICATION=job.scl
@call "%~dp0sluice.bat" sortcl %*
@exit /b %ERRORLEVEL%
