// Deletes temporary files if the program is interrupted, or exits for want of memory.
#pragma once

// Copies the path. An empty one is ignored.
void temp_files_watch(const char *path);
