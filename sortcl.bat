@rem Runs a job as existing batch files do: sortcl /SPECIFICATION=job.scl
@rem With "call", each %% and ^ in the arguments would be read a second time.
@"%~dp0sluice.bat" sortcl %*
