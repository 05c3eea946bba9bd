#include "app/shell/route.h"

#include "profile/stored.h"
#include "system/scene_text.h"
#include "system/scenes.h"

static bool find_scene(const Route *route, const char *name, SceneLoader load, carom_Scene *scene,
                       Error *error) {
    *scene = route->scene ? *route->scene : (carom_Scene){0};
    if (route->scene) {
        return true;
    }
    if (route->text.start) {
        return scene_text_parse(scene, name, route->text, error);
    }
    if (route->folder) {
        return stored_load(scene, route->folder, name, error);
    }
    return (route->source ? load : scene_load_builtin)(scene, name, error);
}

bool route_load(const Route *route, const char *name, SceneLoader load, carom_Scene *scene,
                Error *error) {
    const bool found = find_scene(route, name, load, scene, error);
    if (found && !scene->caption.title[0]) {
        const char *slash = strrchr(name, '/');
        snprintf(scene->caption.title, sizeof scene->caption.title, "%.60s",
                 text_excerpt(text_of(slash ? slash + 1 : name)).text);
    }
    return found;
}
