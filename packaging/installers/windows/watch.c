/* With no console, nobody would see why the game stopped. Python and Qt end the process
   themselves when they cannot start, so only a second process can say it. */
#include <wchar.h>
#include <windows.h>

#include "watch.h"

#define MARK L"TWENTYONE_WATCHED"
#define LONGEST_PATH 32768
#define SHOWN 800 /* Bytes from the end of the error output, where the reason is. */

int is_watched(void)
{
    const int marked = GetEnvironmentVariableW(MARK, NULL, 0) != 0;

    SetEnvironmentVariableW(MARK, NULL); /* Programs that the game opens must not inherit it. */
    return marked;
}

/* A file, since a pipe would stay open for as long as any program that inherited it. */
static HANDLE open_log(void)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH];

    if (!GetTempPathW(MAX_PATH + 1, folder) || !GetTempFileNameW(folder, L"t21", 0, name))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                       CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

static void read_end(HANDLE log, wchar_t text[SHOWN])
{
    char bytes[SHOWN];
    DWORD count;

    if (SetFilePointer(log, -SHOWN, NULL, FILE_END) == INVALID_SET_FILE_POINTER)
        SetFilePointer(log, 0, NULL, FILE_BEGIN);
    if (ReadFile(log, bytes, SHOWN, &count, NULL)
        && !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, count, text, SHOWN))
        MultiByteToWideChar(CP_ACP, 0, bytes, count, text, SHOWN);
}

static void report(HANDLE log, DWORD status)
{
    wchar_t reason[SHOWN + 1] = {0}, message[SHOWN + 200];

    read_end(log, reason);
    swprintf(message, sizeof message / sizeof *message,
             L"Twenty-One could not start, or had to stop (status 0x%lX). Installing it again "
             L"may help, and keeps your matches.\n\n%ls", status, reason);
    MessageBoxW(NULL, message, L"Twenty-One cannot run", MB_ICONERROR | MB_SETFOREGROUND);
}

int run_watched(void)
{
    static wchar_t program[LONGEST_PATH];
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = open_log(),
    };
    PROCESS_INFORMATION game;
    DWORD status = 1;

    GetModuleFileNameW(NULL, program, LONGEST_PATH);
    SetEnvironmentVariableW(MARK, L"1");
    if (CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        AllowSetForegroundWindow(game.dwProcessId);
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    } else {
        status = GetLastError();
    }
    if (status)
        report(start.hStdError, status);
    return status;
}
