#include "app/lab/edits.h"

#include "lab/edit.h"

static carom_World *world_of(const Workspace *workspace) {
    return workspace->session.sim.world;
}

carom_Scene edits_scene(const Workspace *workspace) {
    return (carom_Scene){.world = world_of(workspace), .caption = workspace->opened.caption};
}

// With all its work undone, it is the scene that it began as, however far that has run.
static void update_document(Workspace *workspace) {
    const carom_Scene scene = {.world = workspace->undo.current ? world_of(workspace)
                                                                : workspace->opened.world,
                               .caption = workspace->document->scene.caption};
    document_change(workspace->document, &scene);
}

static void record(Workspace *workspace, carom_World *before, bool changed, bool is_work) {
    if (changed) {
        undo_record(&workspace->undo, before, is_work);
        session_edited(&workspace->session);
        if (workspace->undo.current) {
            update_document(workspace);
        }
    } else {
        carom_world_destroy(before);
    }
}

bool edits_add(Workspace *workspace, Vec2 point, Random *random) {
    carom_World *before = undo_snapshot(world_of(workspace));
    const bool added = edit_add(world_of(workspace), point, random);
    record(workspace, before, added, true);
    return added;
}

void edits_remove(Workspace *workspace, carom_Id id) {
    carom_World *before = undo_snapshot(world_of(workspace));
    record(workspace, before, carom_body_remove(world_of(workspace), id, NULL), true);
    workspace_pick(workspace, 0);
}

void edits_fling(Workspace *workspace, carom_Id id, Vec2 velocity) {
    carom_World *before = undo_snapshot(world_of(workspace));
    edit_fling(world_of(workspace), id, velocity);
    record(workspace, before, id, false);
}

void edits_halve(Workspace *workspace) {
    carom_World *before = undo_snapshot(world_of(workspace));
    edit_halve(world_of(workspace));
    record(workspace, before, true, false);
}

size_t edits_double(Workspace *workspace, Random *random) {
    carom_World *before = undo_snapshot(world_of(workspace));
    const size_t added = edit_double(world_of(workspace), random);
    record(workspace, before, added, false);
    return added;
}

void edits_undo(Workspace *workspace, App *app, bool redo) {
    carom_World *world = undo_snapshot(world_of(workspace));
    const bool had_work = workspace->undo.current;
    if (undo_step(&workspace->undo, &world, redo)) {
        session_replace_world(&workspace->session, world);
        if (had_work || workspace->undo.current) {
            update_document(workspace);
        }
    } else {
        ui_notify(app->ui, "There is nothing to %s.", redo ? "redo" : "undo");
    }
    carom_world_destroy(world);
}

void edits_open_editor(Workspace *workspace, App *app) {
    const Session *session = &workspace->session;
    if (!app->on_trial && (session->edited || (session->paused && session_time(session) > 0))) {
        const carom_Scene scene = edits_scene(workspace);
        document_change(workspace->document, &scene);
    }
    choose_editor((Call){.app = app});
}
