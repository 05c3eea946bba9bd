// Where the parts of a workspace go. Panels take their room from the world, so nothing is covered.
#pragma once

#include "app/lab/workspace.h"

typedef struct Layout {
    Rect bar, toolbar, dock, compare, caption, timeline, legend, world;
    Rect track;  // the part of the timeline that stands for the history
    Rect notice; // the part of the world that a notice may cover
    Camera camera;
} Layout;

Layout layout_of(const Workspace *workspace, const Ui *ui);

// For the words of the caption and the legend.
Rect layout_text_room(Rect strip);
TextStyle layout_caption_style(const Ui *ui);
