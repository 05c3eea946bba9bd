#include "app/play/challenge.h"

#include "app/play/new_game.h"
#include "base/number.h"
#include "view/game/hud.h"

#include <inttypes.h>

#define FLASH_SECONDS 2.5

enum { OUTCOME_HEIGHT = 24, STRIP_HEIGHT = 22, STRIP_PAD = 10 };

// ---- Links

// What would be left of the name if it were typed in.
static Phrase as_typed(const char *name) {
    TextField field = {.most = SCORE_NAME_LETTERS};
    field_offer(&field, name + strspn(name, " "));
    return field_trimmed(&field);
}

static bool read_name(const Record *keys, Score *target, Error *error) {
    const Text *given = record_find(keys, "by");
    const char *text = given ? given->start + strspn(given->start, " ") : "";
    const Phrase name = as_typed(text);
    const size_t length = strlen(name.text);
    if (strncmp(text, name.text, length) != 0 || text[length + strspn(text + length, " ")]) {
        return error_fail(error, "by: '%s' is not a name; expected at most %d printable characters",
                          text_excerpt(text_of(text)).text, SCORE_NAME_LETTERS);
    }
    scores_set_name(target, length ? name.text : SCORE_NO_NAME);
    return true;
}

static bool read_target(const Record *keys, Score *target, Error *error) {
    static const char *const needed[] = {"seed", "beat", "rules"};
    if (!record_find(keys, "by") && !record_find(keys, "beat") && !record_find(keys, "rules")) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (!record_find(keys, needed[i])) {
            return error_fail(error, "the challenge has no '%s'; it may have been cut short",
                              needed[i]);
        }
    }
    double points = 0;
    double edition = 0;
    if (!record_whole(keys, "beat", (Range){1, 1e15}, &points, error) ||
        !record_whole(keys, "rules", (Range){1, 1e6}, &edition, error) ||
        !read_name(keys, target, error)) {
        return false;
    }
    target->points = (int64_t)points;
    target->age = score_edition(target) - (int)edition;
    return true;
}

bool challenge_open(Challenge *challenge, const App *app, const Route *route,
                    const GameSetup *setup, Error *error) {
    *challenge = (Challenge){.target = score_of_setup(setup)};
    Score *target = &challenge->target;
    if (route->address) {
        const bool sound = read_target(&route->address->record, target, error);
        if (sound && target->age) {
            ui_notify(app->ui, "This score was set under %s rules, so your game will differ.",
                      target->age > 0 ? "earlier" : "newer");
        }
        return sound;
    }
    const Score *running = &app->challenge;
    if (running->points && running->board == target->board && running->seed == target->seed &&
        running->skipped == target->skipped) {
        *target = *running;
    }
    return true;
}

// The edition goes last, so that a link which was cut short in its name or score is refused.
void challenge_write_keys(const Score *score, Bytes *link) {
    if (score->points) {
        address_write_field(link, "by", text_of(as_typed(score->name).text));
        address_write_field(link, "beat", text_of(text_format("%" PRId64, score->points).text));
        address_write_field(link, "rules", text_of(text_format("%d", score_edition(score)).text));
    }
}

void challenge_copy_link(App *app, const Score *score) {
    const GameSetup setup = score_setup(score);
    Bytes link = {0};
    address_write_place(&link, text_of("play"));
    new_game_write_link(&setup, &link);
    challenge_write_keys(score, &link);
    app_copy_link(app, (Text){link.items, link.count});
    array_free(&link);
}

const char *challenge_link_help(const App *app) {
    return app->launch.in_browser
               ? "A friend opens the link, or pastes it at Carom's title screen."
               : "A friend pastes the link at the title screen, on a desktop or in a browser.";
}

// ---- The game

// Negative while the game is behind.
static int64_t lead_of(const Challenge *challenge, const Workspace *workspace) {
    return workspace->session.sim.game->score - challenge->target.points;
}

static bool is_beating(const Challenge *challenge, const Workspace *workspace) {
    return !workspace_is_practice(workspace) && lead_of(challenge, workspace) > 0;
}

static Phrase grouped(int64_t points) {
    return number_grouped((uint64_t)llabs(points));
}

void challenge_watch(Challenge *challenge, const Workspace *workspace, App *app, double seconds) {
    const Score *target = &challenge->target;
    app->challenge = *target;
    const bool ahead = target->points && is_beating(challenge, workspace);
    challenge->flash = ahead ? real_max(challenge->flash - seconds, 0) : 0;
    if (ahead && !challenge->ahead) {
        challenge->flash = FLASH_SECONDS;
        sounds_fanfare(&app->sounds);
        ui_announce(app->ui, text_format("You have passed %s.", target->name).text);
    }
    challenge->ahead = ahead;
}

void challenge_make_room(const Challenge *challenge, Workspace *workspace, const Ui *ui) {
    if (challenge->target.points) {
        workspace->bar_height = hud_height(ui_page(ui).max.x) + STRIP_HEIGHT;
    }
}

void challenge_draw_strip(const Challenge *challenge, const Workspace *workspace, Ui *ui) {
    const Score *target = &challenge->target;
    if (!target->points) {
        return;
    }
    DrawList *list = &ui->picture;
    Rect strip = rect_at(0, workspace->bar_height - STRIP_HEIGHT, ui_page(ui).max.x, STRIP_HEIGHT);
    const int64_t lead = lead_of(challenge, workspace);
    const Color color = lead > 0 ? COLOR_LIVE : COLOR_SHIP;
    const double share = real_min(1 + (double)lead / (double)target->points, 1);
    const Rect filled =
        rect_at(strip.min.x, strip.min.y, share * rect_size(strip).x, rect_size(strip).y);
    const bool lit = challenge->flash > 0;
    draw_clip(list, strip);
    draw_rect(list, strip, COLOR_PANEL);
    draw_rect(list, filled, color_fade(color, lit ? 1 : 0.16));
    draw_rect(list, (Rect){{filled.min.x, filled.max.y - 2}, filled.max}, color);
    rect_cut_left(&strip, STRIP_PAD);
    rect_cut_right(&strip, STRIP_PAD);
    if (lit) {
        draw_label(list, strip, style_title(16, COLOR_SPACE, ALIGN_CENTRE),
                   text_format("You have passed %s!", target->name).text);
        return;
    }
    const Phrase gap = lead > 0 ? text_format("%.30s ahead", grouped(lead).text)
                                : text_format("%.30s to go", grouped(1 - lead).text);
    const Phrase goal = text_format("Beat %s: %.30s%s", target->name, grouped(target->points).text,
                                    target->age ? " (other rules)" : "");
    const TextStyle style = style_title(14, COLOR_TEXT, ALIGN_LEFT);
    if (label_width(style, goal.text) + label_width(style, gap.text) + STRIP_PAD <
        rect_size(strip).x) {
        draw_label(list, rect_cut_right(&strip, label_width(style, gap.text) + 1),
                   style_title(style.size, color, ALIGN_RIGHT), gap.text);
    }
    draw_label(list, strip, style, goal.text);
}

double challenge_outcome_height(const Challenge *challenge) {
    return challenge->target.points ? OUTCOME_HEIGHT * (challenge->target.age ? 1.75 : 1) : 0;
}

static Phrase outcome_of(const Challenge *challenge, const Workspace *workspace) {
    const char *name = challenge->target.name;
    const int64_t lead = lead_of(challenge, workspace);
    if (workspace_is_practice(workspace)) {
        return text_format("Practice cannot beat %s", name);
    }
    if (!lead) {
        return text_format("A tie with %s", name);
    }
    return text_format(lead > 0 ? "You beat %s by %.30s" : "%s wins by %.30s", name,
                       grouped(lead).text);
}

void challenge_draw_outcome(const Challenge *challenge, const Workspace *workspace, Ui *ui,
                            Rect room) {
    if (!challenge->target.points) {
        return;
    }
    const bool won = is_beating(challenge, workspace);
    draw_label(&ui->picture, rect_cut_top(&room, OUTCOME_HEIGHT),
               style_title(19, won ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE),
               outcome_of(challenge, workspace).text);
    if (challenge->target.age) {
        draw_label(&ui->picture, room, style_title(LABEL_SIZE, COLOR_QUIET, ALIGN_CENTRE),
                   "That score was set under other rules.");
    }
}
