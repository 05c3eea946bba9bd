// The scenes that the user has saved by name, in their own folder. A name is any text: whatever
// would mean something in a path is escaped in the file's name. The folder may be NULL, for none.
#pragma once

#include "base/text.h"
#include "system/file.h"

// In bytes, as for a scene's title.
enum { SAVED_LONGEST_NAME = 63 };

typedef ARRAY(Phrase) Names;

// NAME.scene, escaped.
Phrase saved_file_name(const char *name);

bool saved_exists(const char *folder, const char *name);
bool saved_load(carom_Scene *scene, const char *folder, const char *name, Error *error);

// Replaces a file only with a whole one.
bool saved_write(const carom_Scene *scene, const char *folder, const char *name, Error *error);

// In alphabetical order.
void saved_list(const char *folder, Names *names);
