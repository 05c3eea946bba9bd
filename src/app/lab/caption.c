#include "app/lab/caption.h"

#include "app/lab/commands.h"

Text caption_take(Text *rest, size_t *command) {
    Text piece = {rest->start, 1};
    while (piece.length < rest->length && rest->start[piece.length] != '{' &&
           rest->start[piece.length - 1] != '}') {
        piece.length++;
    }
    *rest = text_after(*rest, piece.length);
    const bool braced = piece.start[0] == '{' && piece.start[piece.length - 1] == '}';
    *command = braced ? commands_find((Text){piece.start + 1, piece.length - 2}) : commands_count();
    return piece;
}

bool caption_names_keys(const App *app) {
    return !ui_on_pad(app->ui) && !ui_on_touch(app->ui);
}

static Phrase name_action(const App *app, Command command) {
    return command.key && caption_names_keys(app) ? app->launch.name_button(command.key)
                                                  : text_format("\"%s\"", command.label);
}

static void append(Caption *caption, Text text) {
    const size_t used = strlen(caption->text);
    snprintf(caption->text + used, sizeof caption->text - used, "%.*s", (int)text.length,
             text.start);
}

Caption caption_for(const App *app, const char *text) {
    Caption caption = {""};
    for (Text rest = text_of(text); rest.length;) {
        size_t index = 0;
        const Text piece = caption_take(&rest, &index);
        const Command command = commands_at(index);
        append(&caption, command.name ? text_of(name_action(app, command).text) : piece);
    }
    return caption;
}
