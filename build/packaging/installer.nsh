; Lists Waystead under "Open with" for maps, and leaves each ending's default program alone.
!macro offerFor ENDING
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${ENDING}\OpenWithProgids" "Waystead.Map" ""
!macroend

!macro withdrawFrom ENDING
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${ENDING}\OpenWithProgids" "Waystead.Map"
!macroend

!macro forEachEnding ACTION
  !insertmacro ${ACTION} wmf
  !insertmacro ${ACTION} swd
  !insertmacro ${ACTION} wld
  !insertmacro ${ACTION} sav
  !insertmacro ${ACTION} json
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Waystead.Map" "" "Map"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Waystead.Map\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachEnding offerFor
!macroend

!macro customUnInstall
  !insertmacro forEachEnding withdrawFrom
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Waystead.Map"
!macroend
