// What tests ask of the operating system. Paths are in UTF-8.
#pragma once

#include <stdbool.h>
#include <stdio.h>

FILE *open_file(const char *path, const char *mode);
void make_folder(const char *path);
void enter_folder(const char *path);
void pause_for(int milliseconds);

// A second process, which runs one function in the current folder. That may count on nothing else
// of this one's state.
typedef int Copy;
Copy copy_start(void (*run)(void));

// Waits for it to end.
bool copy_succeeds(Copy copy);

// Ends the process as Ctrl+C would.
void interrupt_self(void);

// Leaves the temporary file of a save that never ended, and returns the number of its process.
long crash_while_saving(const char *path);
