/* Stands in for the headers that only Visual Studio has, as far as homework uses them. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef char _TCHAR;
typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
#define _tmain main
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE (-11)
#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() ((DWORD)(time(NULL) * 1000 + clock() / (CLOCKS_PER_SEC / 1000) % 1000))
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)

static inline void Sleep(DWORD milliseconds) {}
/* Enter, at once. The keyboard is not the input. */
static inline int _getch(void) { return '\r'; }
static inline int getch(void) { return _getch(); }
static inline int _kbhit(void) { return 1; }
static inline int kbhit(void) { return _kbhit(); }
