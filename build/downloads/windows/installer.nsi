; The installer for one user. build/downloads/make_setup.py defines VERSION, NUMBERS, FOLDER, ICONS and OUT.
; Saved games are in $LOCALAPPDATA\Doublets, which nothing here touches.

; Wine without its 32-bit half needs a 64-bit installer, which not every NSIS can make.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Doublets"
!define SHORTCUT "$SMPROGRAMS\Doublets.lnk"

Name "Doublets"
OutFile "${OUT}"
BrandingText "Doublets ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Doublets"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

!define MUI_ICON "${ICONS}\doublets.ico"
!define MUI_UNICON "${ICONS}\doublets.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "This installs Doublets ${VERSION}, the solitaire of doubling, for \
  you alone, and adds it to the Start menu.$\n$\nIt replaces any other version. Your saved games \
  and statistics are kept."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireClosed
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\Doublets.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Doublets"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Doublets will be removed. Your saved games and statistics \
  are kept, in $LOCALAPPDATA\Doublets."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE un.RequireClosed
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Doublets"
VIAddVersionKey FileDescription "Doublets Setup"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

; Aborting keeps a page open, and ends a silent run with status 2.
!macro Refuse WHY
  MessageBox MB_OK|MB_ICONEXCLAMATION "${WHY}" /SD IDOK
  Abort
!macroend

; A program that is running cannot be opened for writing. One that is closing gets 3 seconds.
!macro RefuseIfRunning PROGRAM
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    ${For} $1 1 12
      FileOpen $0 "$INSTDIR\${PROGRAM}" a
      ${IfThen} $0 != "" ${|} ${ExitFor} ${|}
      Sleep 250
    ${Next}
    ${If} $0 == ""
      !insertmacro Refuse "Doublets is running. Close it, and try again. Your game is saved."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

!macro SharedFunctions UN
  Function ${UN}RequireClosed
    !insertmacro RefuseIfRunning Doublets.exe
    !insertmacro RefuseIfRunning doublets-cli.exe
  FunctionEnd

  ; By name, since the folder may hold the player's own files too.
  Function ${UN}RemoveGame
    Call ${UN}RequireClosed
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Doublets.exe"
    Delete "$INSTDIR\doublets-cli.exe"
    Delete "$INSTDIR\NOTICES.txt"
  FunctionEnd
!macroend
!insertmacro SharedFunctions ""
!insertmacro SharedFunctions "un."

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    !insertmacro Refuse "Doublets needs 64-bit Windows 10 or later."
  ${EndIf}
  ; /D can name any folder, and other programs have an _internal too.
  ${If} ${FileExists} "$INSTDIR\_internal"
  ${AndIfNot} ${FileExists} "$INSTDIR\Doublets.exe"
  ${AndIfNot} ${FileExists} "$INSTDIR\Uninstall Doublets.exe"
    !insertmacro Refuse "$INSTDIR holds another program. Move it, or choose a folder with /D=."
  ${EndIf}
FunctionEnd

Section
  Call RemoveGame
  SetOutPath "$INSTDIR"

  ; First, so that an installation that is cut short can be removed or repeated.
  WriteUninstaller "$INSTDIR\Uninstall Doublets.exe"
  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Doublets"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\Doublets.exe"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "The Doublets developers"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall Doublets.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\Uninstall Doublets.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

  File /r "${FOLDER}\*"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\Doublets.exe" "" "" "" "" "" "The solitaire of doubling"
SectionEnd

Section Uninstall
  Call un.RemoveGame
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APPS_KEY}"
  Delete "$INSTDIR\Uninstall Doublets.exe"
  RMDir "$INSTDIR"
SectionEnd
