@echo off
rem The command line of the packaged app.
"%~dp0..\..\Waystead.exe" --cli -- %*
