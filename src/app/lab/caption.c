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

bool caption_names_keys(const Ui *ui) {
    return !ui->on_pad && !ui->on_touch;
}

static Phrase name_action(const Ui *ui, Command command) {
    return command.key && caption_names_keys(ui) ? ui->launch.name_button(command.key)
                                                 : text_format("\"%s\"", command.label);
}

static void append(Caption *caption, Text text) {
    const size_t used = strlen(caption->text);
    snprintf(caption->text + used, sizeof caption->text - used, "%.*s", (int)text.length,
             text.start);
}

Caption caption_for(const Ui *ui, const char *text) {
    Caption caption = {""};
    for (Text rest = text_of(text); rest.length;) {
        size_t index = 0;
        const Text piece = caption_take(&rest, &index);
        const Command command = commands_at(index);
        append(&caption, command.name ? text_of(name_action(ui, command).text) : piece);
    }
    return caption;
}
