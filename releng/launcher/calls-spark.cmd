@rem Succeeds if ARGUMENTS holds --spark. Delayed expansion searches it without reading it as commands.
@echo off
setlocal EnableDelayedExpansion
set "WORDS= !ARGUMENTS!"
set WORDS=!WORDS:"=!
set "WORDS=!WORDS: --spark-conf=!"
if "!WORDS: --spark=!"=="!WORDS!" exit /b 1
exit /b 0
