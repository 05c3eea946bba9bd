#include "app/clipboard.h"

#include "app/places.h"
#include "platform/platform.h"

static bool is_among(uint32_t character, const char *set) {
    return character && character < 0x80 && strchr(set, (int)character);
}

// With the no-break space, and those of no width that let a long word wrap.
static bool is_space(uint32_t character) {
    return character <= ' ' || character == 0xA0 || character == 0xAD || character == 0x200B ||
           character == 0xFEFF;
}

// Not a space, a quote or a bracket. Some browsers show a link's letters decoded, so they pass.
static bool is_of_link(uint32_t character) {
    const bool fancy_quote =
        character == 0xAB || character == 0xBB || (character >= 0x2018 && character <= 0x201F);
    return !is_space(character) && !fancy_quote && !is_among(character, "\"'`<>()[]{}*|#!");
}

static Text take_while(Text *rest, bool (*wanted)(uint32_t character)) {
    const char *start = rest->start;
    for (Text after = *rest; after.length && wanted(text_next_character(&after));) {
        *rest = after;
    }
    return (Text){start, (size_t)(rest->start - start)};
}

static bool is_before_link(uint32_t character) {
    return !is_of_link(character);
}

// A reply in an email starts each line with '>'.
static bool is_between_lines(uint32_t character) {
    return is_space(character) || character == '>';
}

static bool is_in_place(uint32_t character) {
    return is_of_link(character) && !is_among(character, "/?.,");
}

static bool is_digit(uint32_t character) {
    return is_among(character, "0123456789");
}

// From the first place that follows a '#', or else from the first that has a name or keys.
static Text find_start(Text pasted) {
    for (Text rest = pasted; rest.length;) {
        text_split(&rest, '#');
        take_while(&rest, is_between_lines);
        if (places_has(take_while(&(Text){rest.start, rest.length}, is_in_place))) {
            return rest;
        }
    }
    while (pasted.length) {
        take_while(&pasted, is_before_link);
        Text word = pasted;
        if (places_has(take_while(&word, is_in_place)) && word.length > 1 &&
            is_among((unsigned char)word.start[0], "/?") && word.start[1] != ' ') {
            break;
        }
        take_while(&pasted, is_of_link);
    }
    return pasted;
}

static bool ends_with_any(const Bytes *link, const char *set) {
    return link->count && is_among((unsigned char)link->items[link->count - 1], set);
}

// Whether a word that follows a break is more of the link, and not the sender's own. It is if the
// link cannot end there, if it holds a link's signs, or if it is a number with nothing after it.
static bool carries_on(const Bytes *link, Text word, Text rest) {
    Text after_digits = word;
    take_while(&after_digits, is_digit);
    take_while(&rest, is_before_link);
    bool more = ends_with_any(link, "/?&=%") || (!after_digits.length && !rest.length);
    for (size_t i = 0; i < word.length; i++) {
        more |= is_among((unsigned char)word.start[i], "&=%");
    }
    return word.length && more;
}

static void append(Bytes *link, Text word) {
    while (word.length) {
        array_push(link, word.start[0]);
        word = text_after(word, text_starts_with(word, "&amp;") ? strlen("&amp;") : 1);
    }
}

bool clipboard_find_link(Text pasted, Bytes *link) {
    Text rest = find_start(pasted);
    const bool found = rest.length;
    Text word = take_while(&rest, is_of_link);
    for (bool more = found; more; more = carries_on(link, word, rest)) {
        append(link, word);
        take_while(&rest, is_between_lines);
        word = take_while(&rest, is_of_link);
    }
    // The end of the sender's sentence. Carom ends no link with any of these.
    while (ends_with_any(link, ".,:;?_~")) {
        link->count--;
    }
    return found;
}

// The message never repeats what was pasted, which could be anything.
void clipboard_follow(Shell *shell, Text pasted) {
    Bytes link = {0};
    Error error;
    if (!clipboard_find_link(pasted, &link)) {
        ui_notify(&shell->ui, "There is no Carom link to paste. Copy one first: it has a part like "
                              "#play?seed=7");
    } else if (!places_follow(shell, (Text){link.items, link.count}, &error)) {
        app_warn(&shell->app, &error);
    }
    array_free(&link);
}

void clipboard_serve(Shell *shell) {
    char *pasted = shell->app.wants_link ? platform_paste() : NULL;
    shell->app.wants_link = false;
    if (pasted) {
        clipboard_follow(shell, text_of(pasted));
    }
    free(pasted);
}
