; Installs for one user, with no administrator. make_packages.cmake defines VERSION, ICON, FILES, REMOVALS and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; The dictionary is larger than the program, so its second copy takes almost no room.
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sandtable"

Name "Sandtable"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sandtable"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Sandtable ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Sandtable"
VIAddVersionKey "FileDescription" "Sandtable Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sandtable.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Sandtable will be removed from this folder. Your replays, maps and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a running program. This stops before anything is changed.
!macro RequireClosed file
    ${DoWhile} ${FileExists} "$INSTDIR\${file}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Sandtable is running, perhaps as the bridge of an \
            MCP client. Close it, and try again." /SD IDCANCEL IDCANCEL`
            Abort "Sandtable is running."
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RequireClosed sandtable.exe
    !insertmacro RequireClosed sandtable.com
    ; An earlier version may have files that this one lacks. With _?= its uninstaller is waited for.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Sandtable"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\sandtable.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0

    ; A shortcut starts in the output folder, and what a command saves there is the user's.
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\Sandtable.lnk" "$INSTDIR\sandtable.exe"
    CreateShortcut "$SMPROGRAMS\Sandtable terminal.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'
SectionEnd

Section Uninstall
    !insertmacro RequireClosed sandtable.exe
    !insertmacro RequireClosed sandtable.com
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; The shortcuts and the key belong to the latest installation, which may be in another folder.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Sandtable.lnk"
        Delete "$SMPROGRAMS\Sandtable terminal.lnk"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${EndIf}
SectionEnd
