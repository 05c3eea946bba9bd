// Changes made by hand to a running scene, each of which can be undone, and the way to the editor.
#pragma once

#include "app/lab/workspace.h"

// False if there is no room there.
bool edits_add(Workspace *workspace, Vec2 point, Random *random);
void edits_remove(Workspace *workspace, carom_Id id);

// These are experiments rather than work, so no one is asked to save them.
void edits_fling(Workspace *workspace, carom_Id id, Vec2 velocity);
void edits_halve(Workspace *workspace);
size_t edits_double(Workspace *workspace, Random *random);

// Goes back to the instant before the last change, or forwards to where that was undone.
void edits_undo(Workspace *workspace, App *app, bool redo);

// As it is now. The world is still the workspace's.
carom_Scene edits_scene(const Workspace *workspace);

// Returns to the editor if this is its trial. Otherwise edits the scene: as it is now if it has
// been frozen or changed, or else as it began.
void edits_open_editor(Workspace *workspace, App *app);
