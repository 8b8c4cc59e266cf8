@rem Sets TERMINAL. Batch files cannot ask about standard error, but timeout fails unless its input is a console.
@set "TERMINAL=false"
@timeout /t 0 >nul 2>&1 && set "TERMINAL=true"
@exit /b 0
