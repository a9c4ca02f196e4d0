; Installs for one user, with no administrator rights. /S makes either program silent.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64
RequestExecutionLevel user
ManifestDPIAware true
Name "Twenty-One"
BrandingText "Twenty-One ${VERSION}"
OutFile "${SETUP}"

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TwentyOne"
!define FILE_TYPE "TwentyOne.Match"
!define GAME_IS_RUNNING 3 ; The exit status of a silent run that had to stop.
InstallDir "$LOCALAPPDATA\Programs\Twenty-One"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\twentyone.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "$(running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${GAME_IS_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForTheGame FOLDER
    !insertmacro WaitUntilClosed "${FOLDER}\twentyone.exe"
    !insertmacro WaitUntilClosed "${FOLDER}\twentyone-cli.exe"
!macroend

!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitForTheGame $INSTDIR
    ; Only the earlier version's own uninstaller knows which files were its.
    ReadRegStr $1 HKCU "${APP_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitForTheGame $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "game\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Twenty-One.lnk" "$INSTDIR\twentyone.exe"

    WriteRegStr HKCU "Software\Classes\.t21" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(file_type)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\twentyone.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" \
        '"$INSTDIR\twentyone.exe" --from-desktop "%1"'
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${APP_KEY}" DisplayName "Twenty-One"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\twentyone.exe,0"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitForTheGame $INSTDIR
    !include uninstall-files.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Twenty-One.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.t21" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "Software\Classes\.t21" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\.t21"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${APP_KEY}"
    !insertmacro RefreshFileTypes
SectionEnd
