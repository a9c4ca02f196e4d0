/* Starts the bundled Python on the game. As a program of its own, the game has its own name
   and icon in the taskbar and the task manager. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "watch.h"

typedef int (*PythonMain)(int argc, wchar_t **argv);

static int run_python(int argc, wchar_t **argv)
{
    /* Loaded by hand, so that its absence can be reported and no other Python is taken. */
    const DWORD places = LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32;
    HMODULE python = LoadLibraryExW(L"python311.dll", NULL, places);
    PythonMain start = python ? (PythonMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
    /* -B: nothing is ever written to the program's folder. */
    wchar_t *before[] = {argv[0], L"-I", L"-B", L"-m", L"twentyone_qt"};
    const int count = sizeof before / sizeof *before;

    if (!start) {
        fprintf(stderr, "twentyone: python311.dll cannot be loaded (error %lu).\n", GetLastError());
        return 1;
    }
    wchar_t **arguments = calloc(count + argc, sizeof *arguments);
    if (!arguments)
        return 1;
    memcpy(arguments, before, sizeof before);
    memcpy(arguments + count, argv + 1, (argc - 1) * sizeof *argv);
    return start(count + argc - 1, arguments);
}

int wmain(int argc, wchar_t **argv)
{
    return HAS_CONSOLE || is_watched() ? run_python(argc, argv) : run_watched();
}
