// The editor's state: a draft, the tool in hand, and what the pointer is doing with it.
#pragma once

#include "app/lab/link.h"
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

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_RESIZE, // these three are the handles
    GESTURE_TURN,
    GESTURE_VELOCITY,
    GESTURE_MOVE,
    GESTURE_DRAW,
    GESTURE_CORNER,
    GESTURE_PAINT,
    GESTURE_ERASE,
    GESTURE_MARQUEE,
    GESTURE_PAN,
    GESTURES
} GestureKind;

// From a press until its release. Points are in the world.
typedef struct Gesture {
    GestureKind kind;
    Vec2 start, last;
    bool moved;          // so it is no longer a click
    carom_World *others; // the bodies that are not selected, to snap to
    Error refusal;       // of the latest move, if it has a code
} Gesture;

// The fingers that are down: one works the tool, and two move the view.
typedef struct Fingers {
    int count, ids[2];
    Vec2 points[2];
} Fingers;

typedef struct Editor {
    Draft draft;
    Phrase name;   // that it was saved or opened under
    Origin origin; // for its link, until it has a name

    Tool tool;
    bool to_grid, to_touching;
    Gesture gesture;
    Fingers fingers;
    Outline corners; // of the polygon that is being drawn
    double radius;   // of the circle that a click makes,
    Vec2 box;        // and the size of the box
    Vec2 cursor;     // in the world; the pointer or the arrow keys move it
    bool by_keys;    // they did last

    Framing framing;
    Scroll scroll;
    Property property; // the one that keys change

    unsigned warned; // one more than the revision whose overlaps the user has been told of

    // Lent to the screens that it opens.
    carom_Scene trial;
    Work work;
} Editor;

// Where its parts lie on the page.
typedef struct EditorLayout {
    Rect toolbar, sheet, status;
    Camera camera;
} EditorLayout;

static inline Work editor_work(Editor *editor) {
    Draft *draft = &editor->draft;
    Work work = {draft->scene, &draft->undo, &editor->name, draft->overlaps.count};
    if (draft->undo.current) {
        work.scene.caption.solution[0] = '\0'; // it was for the table as it came
    }
    return work;
}

// The grid's, which is finer the closer the view; 0 if it is off.
double editor_grid_step(const Editor *editor, const Camera *camera);

// Tells the user why something was refused.
void editor_refuse(App *app, const Error *error);

void editor_zoom(Editor *editor, double doublings);
void editor_pan(Editor *editor, Vec2 by);
