// A running game or scene, and how it is being looked at. The lab's tools all work on one of these,
// so a game has them too.
#pragma once

#include "app/lab/aiming.h"
#include "app/lab/link.h"
#include "app/lab/panes.h"
#include "app/shell/screen.h"
#include "dust/allowance.h"
#include "editor/undo.h"
#include "lab/curves.h"
#include "view/game/effects.h"

// Full speed, and three of slow motion.
enum { WORKSPACE_SLOW_STEPS = 4 };

#define WORKSPACE_OVERLOADED 0.9 // a pace under this is worth a word

// The latest press on the world.
typedef struct BodyDrag {
    carom_Id body; // that it landed on, or 0
    bool flinging; // that body, until it is let go
    Vec2 point;    // that the fling has been drawn out to, on the page
} BodyDrag;

typedef struct Cursor {
    bool shown, wants_focus;
    Vec2 point; // in the world
} Cursor;

typedef struct Workspace {
    Session session;
    Document *document; // the shell's; NULL for a game
    carom_Scene opened; // its content when the session began
    Origin origin;
    const struct Lesson *lesson; // that it was opened from, or NULL
    Undo undo;                   // of changes by hand
    bool autopilot, fast_shots, endless;
    bool audible;
    int slowness; // steps of slow motion
    int haste;    // doublings of speed, in a playback
    SlowMotion drama;
    double pace;      // the share of real time that it has been able to simulate lately
    bool dust_chosen; // for this game, so it follows neither the setting nor the allowance
    Allowance allowance;
    double crawled; // s for which a chosen broad phase has lately held a game back

    OverlaySet overlays;
    bool race_table; // it shows with the race
    Paint paint;
    Framing framing;
    Curves curves;
    Effects effects;
    Aiming aiming;

    double bar_height;  // of a game's top bar, if that is not just the score bar; otherwise 0
    double foot_height; // of a strip along the foot of the page, which is the screen's own
    bool panel;         // the toolbar, the timeline and the caption are showing
    Pane tab;           // the one that shows, in a small window
    Scroll scrolls[PANES];
    ARRAY(size_t) featured; // the commands that the scene is about
    unsigned unfolded;      // a bit for each section of the toolbar
    carom_Id picked[2];
    BodyDrag drag;
    Cursor cursor;
} Workspace;

void workspace_start_game(Workspace *workspace, GameSetup setup);
// All of a game up to where it stands now, which must be at least one tick.
void workspace_start_playback(Workspace *workspace, const Workspace *played);
void workspace_start_scene(Workspace *workspace, Document *document, double hz);
// From the document as it is now.
void workspace_restart_scene(Workspace *workspace);
void workspace_free(Workspace *workspace);

void workspace_show(Workspace *workspace, OverlaySet overlays);

// Sets the most grains for this game, however slow that makes it.
void workspace_choose_dust(Workspace *workspace, size_t most);

void workspace_toggle_panel(Workspace *workspace);

ViewOptions workspace_view(const Workspace *workspace);

// False while the curves or the split view stand in its place.
static inline bool workspace_shows_one_world(const Workspace *workspace) {
    return !workspace->curves.open && !overlays_has(workspace->overlays, OVERLAY_SPLIT);
}

// In a game, the lab's tools bring the lab's layout with them.
static inline bool workspace_has_tools(const Workspace *workspace) {
    return workspace->panel || workspace->overlays || workspace->picked[0] ||
           workspace->curves.open || workspace->cursor.shown;
}

// The two latest stay picked. Picking 0 lets go of both.
void workspace_pick(Workspace *workspace, carom_Id id);

// Such a game sets no score, and is not saved.
static inline bool workspace_is_practice(const Workspace *workspace) {
    return workspace->session.assisted || workspace->autopilot;
}

// As chosen here, where 1 is usual.
double workspace_speed(const Workspace *workspace);

// Lets real time pass.
void workspace_update(Workspace *workspace, App *app, double seconds);

// Gives the session one frame's work towards its goal, and passes on what happened.
void workspace_advance(Workspace *workspace, App *app);

// A few words if time is not running as usual; otherwise empty.
Phrase workspace_status(const Workspace *workspace, const App *app);
