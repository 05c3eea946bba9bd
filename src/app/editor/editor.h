// The editor's state: a sketch, the tool in hand, and what the pointer is doing with it.
#pragma once

#include "app/shell/screen.h"
#include "base/outline.h"
#include "editor/property.h"
#include "view/kit/camera.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_CIRCLE,
    TOOL_BOX,
    TOOL_POLYGON,
    TOOL_TILES,
    TOOL_PAN,
    TOOLS
} Tool;

typedef enum DragKind {
    DRAG_NONE,
    DRAG_RESIZE, // these three are the handles
    DRAG_TURN,
    DRAG_VELOCITY,
    DRAG_MOVE,
    DRAG_DRAW,
    DRAG_CORNER,
    DRAG_PAINT,
    DRAG_ERASE,
    DRAG_MARQUEE,
    DRAG_PAN
} DragKind;

// One use of the tool, from a press until its release. Points are in the world.
typedef struct ToolUse {
    DragKind kind;
    Vec2 start, last;
    bool moved;          // so it is no longer a click
    carom_World *others; // the bodies that are not selected, to snap to
    Error refusal;       // of the latest move, if it has a code
} ToolUse;

typedef struct Editor {
    Sketch sketch;
    Document *document; // which is given each change to the sketch

    Tool tool;
    bool to_grid, to_touching;
    ToolUse drag;
    Outline corners; // of the polygon that is being drawn
    double radius;   // of the circle that a click makes,
    Vec2 box;        // and the size of the box
    Vec2 cursor;     // in the world; the pointer or the arrow keys move it
    bool by_keys;    // the keys moved it last

    Framing framing;
    Rect view; // of the arena, on the page, as it was last drawn
    Scroll sheet;

    unsigned warned; // one more than the revision whose overlaps the user has been told of
} Editor;

Camera editor_camera(const Editor *editor);

// The grid's, which is finer the closer the view; 0 if it is off.
double editor_grid_step(const Editor *editor, const Camera *camera);

// Tells the user why something was refused.
void editor_refuse(Ui *ui, const Error *error);

void editor_zoom(Editor *editor, double doublings);
void editor_pan(Editor *editor, Vec2 by);
