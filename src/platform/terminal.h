// The standard streams of the desktop program.
#pragma once

// Call it before anything is read or printed.
void terminal_open(void);
// Prints why the program cannot go on, or shows that in a box if there is nowhere to print.
void terminal_report(const char *message);
