; The Windows installer. packaging/bundle/make.py defines VERSION, BUNDLE, PICTURES and OUTPUT.
; It installs for one user, so it needs no administrator. The user's data is in
; %LOCALAPPDATA%\skirmish, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\skirmish-gui.exe"
!define COMMAND "$INSTDIR\skirmish.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Skirmish.lnk"
!define FILE_TYPE "Skirmish.Table"
!define SUFFIX_KEY "Software\Classes\.skirmish"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skirmish"

Name "Skirmish"
BrandingText "Skirmish ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skirmish"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
AllowSkipFiles off

!define MUI_ICON "${PICTURES}\skirmish.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\side.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "Skirmish ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks one by its own language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
LangString Welcome ${LANG_ENGLISH} "Plan, print and demonstrate tables for a samurai skirmish game.$\n$\nSkirmish is installed for you alone, in place of any earlier version. Your tables, terrain and settings stay as they are."
LangString Welcome ${LANG_RUSSIAN} "Планируйте, печатайте и показывайте столы для самурайского варгейма.$\n$\nSkirmish будет установлен только для вас и заменит прежнюю версию, если она есть. Ваши столы, ландшафт и настройки сохранятся."
LangString Installed ${LANG_ENGLISH} "Skirmish is installed"
LangString Installed ${LANG_RUSSIAN} "Skirmish установлен"
LangString WhereToFind ${LANG_ENGLISH} "It is in the Start menu, and a double click opens a .skirmish file."
LangString WhereToFind ${LANG_RUSSIAN} "Он есть в меню «Пуск», а файлы .skirmish открываются двойным щелчком."
LangString WhatStays ${LANG_ENGLISH} "The program will be removed. Your tables, terrain and settings stay."
LangString WhatStays ${LANG_RUSSIAN} "Программа будет удалена. Ваши столы, ландшафт и настройки останутся."
LangString StillOpen ${LANG_ENGLISH} "Skirmish is open. Save your work, close it, and press Retry."
LangString StillOpen ${LANG_RUSSIAN} "Skirmish открыт. Сохраните работу, закройте его и повторите попытку."
LangString OldWindows ${LANG_ENGLISH} "Skirmish needs a 64-bit Windows 10 or newer."
LangString OldWindows ${LANG_RUSSIAN} "Для Skirmish нужна 64-разрядная Windows 10 или новее."
LangString FileType ${LANG_ENGLISH} "Skirmish table"
LangString FileType ${LANG_RUSSIAN} "Стол Skirmish"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Skirmish"
VIAddVersionKey /LANG=0 FileDescription "Skirmish installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Skirmish contributors"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; These go by name, since the user may have saved a table in the same folder.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  RMDir /r "$INSTDIR\_internal"
  Delete "${PROGRAM}"
  Delete "${COMMAND}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Install INSTALL
  ; A library that an earlier version left behind could be loaded in place of a new one.
  ${If} ${FileExists} "${PROGRAM}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "${UNINSTALLER}"

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Skirmish"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "The Skirmish contributors"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  SectionGetSize ${INSTALL} $0
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

  WriteRegStr HKCU "${SUFFIX_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(FileType)"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${NotifyShell_AssocChanged}

  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR" ; It stays unless it is empty.
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APPS_KEY}"
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${SUFFIX_KEY}"
  ${EndIf}
  ${NotifyShell_AssocChanged}
SectionEnd
