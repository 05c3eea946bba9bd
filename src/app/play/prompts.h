// The words that teach a newcomer, in terms of whatever they are flying with.
#pragma once

#include "app/lab/workspace.h"

// Empty if there is nothing to teach now.
Phrase prompts_words(const Workspace *workspace, const App *app);

// The list's marks from `arena` on show the game, and those from `words` on lie over it. Hides each
// label of the game that would show through a plate or other text.
void prompts_hide_beneath(DrawList *list, size_t arena, size_t words);
