@echo off
rem Starts Counterfoil. COUNTERFOIL_JAVA_OPTS adds options for Java, such as -Xmx4g.
setlocal
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxRAMPercentage=50 -XX:InitialRAMPercentage=2 -XX:-PrintWarnings -XX:-FlightRecorder -Xlog:disable -Xshare:auto "-XX:SharedArchiveFile=%~dp0..\lib\counterfoil.jsa" %COUNTERFOIL_JAVA_OPTS% -Djdk.console=java.base -cp "%~dp0..\lib\*" dev.counterfoil.launcher.Main %*
exit /b %ERRORLEVEL%
