// Changes the name on a score. Its route's state is that Score.

#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "base/number.h"

typedef struct Renaming {
    Score score;
    TextField name;
} Renaming;

static void *renaming_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    Renaming *renaming = memory_zeroed(1, sizeof *renaming);
    *renaming = (Renaming){*(const Score *)route->state, {.most = SCORE_NAME_LETTERS}};
    field_offer(&renaming->name, renaming->score.name);
    return renaming;
}

static void accept(Call call) {
    const Renaming *renaming = call.state;
    Profile *profile = &call.app->profile;
    Score score = renaming->score;
    scores_set_name(&score, field_trimmed(&renaming->name).text);
    Error error;
    if (!scores_file(&profile->scores, &(ScoreEntry){.filed = renaming->score}, &score,
                     profile->folder, &error)) {
        app_warn(call.app, &error);
    }
    app_close(call.app);
}

static void renaming_draw(Layer *layer, App *app) {
    Renaming *renaming = layer->state;
    const Phrase remark =
        text_format("Who scored %.30s?", number_grouped((uint64_t)renaming->score.points).text);
    form_draw(app->ui, (Form){.title = "Change name",
                              .field = &renaming->name,
                              .remark = remark.text,
                              .buttons = {{.label = "OK", .act = accept}},
                              .state = renaming});
}

const Screen score_name_screen = {
    .open = renaming_open, .close = form_close, .draw = renaming_draw};
