/* Starts the bundled Python on the game. As a program of its own, the game has its own name
   and icon in the taskbar and the task manager. */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

__declspec(dllimport) int Py_Main(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv)
{
    /* -B: nothing is ever written to the program's folder. */
    wchar_t *before[] = {argv[0], L"-I", L"-B", L"-m", L"twentyone_qt"};
    const int count = sizeof before / sizeof *before;
    wchar_t **arguments = calloc(count + argc, sizeof *arguments);

    if (!arguments)
        return 1;
    memcpy(arguments, before, sizeof before);
    memcpy(arguments + count, argv + 1, (argc - 1) * sizeof *argv);
    return Py_Main(count + argc - 1, arguments);
}
