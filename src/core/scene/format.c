#include "core/scene/format.h"

#include "base/stroke.h"
#include "core/world/body.h"

enum { GROUPS = 32 };

const char *const format_edges[] = {"walls", "wrap", NULL};
const char *const format_responses[] = {"bounce", "stop", "vanish", "sensor", NULL};
const char *const format_roles[] = {"none",  "cue",       "target", "ball",
                                    "steel", "explosive", "bar",    NULL};

bool format_check_table(const carom_Caption *caption, Error *error) {
    Strokes solution;
    if (!strokes_parse(text_of(caption->solution), &solution, error)) {
        error_prefix(error, "solution: ");
        return false;
    }
    return limit_check("par", caption->par, (Range){0, MOST_STROKES}, error);
}

static bool read_groups(const Record *record, const char *key, uint32_t *bits, Error *error) {
    const Text *list = record_find(record, key);
    for (Text rest = list ? *list : (Text){0}; rest.length;) {
        double group = 0;
        if (!number_parse_whole(text_split(&rest, '/'), (Range){0, GROUPS - 1}, &group, error)) {
            error_prefix(error, "%s, a list of groups such as 0/3/31: ", key);
            return false;
        }
        *bits |= 1U << (unsigned)group;
    }
    return true;
}

bool format_read_filter(const Record *record, carom_Filter *filter, Error *error) {
    return read_groups(record, "groups", &filter->groups, error) &&
           read_groups(record, "ignores", &filter->ignores, error);
}

static void write_groups(FILE *file, const char *key, uint32_t bits) {
    for (unsigned group = 0, written = 0; bits && group < GROUPS; group++) {
        if (bits >> group & 1U) {
            fprintf(file, "%s%u", written++ ? "/" : text_format(" %s=", key).text, group);
        }
    }
}

void format_write_filter(FILE *file, carom_Filter filter) {
    write_groups(file, "groups", filter.groups);
    write_groups(file, "ignores", filter.ignores);
}

bool format_read_no_gravity(const Record *record, bool *no_gravity, Error *error) {
    static const char *const answers[] = {"yes", "no", NULL};
    int answer = 0;
    const bool read = record_choice(record, "gravity", answers, &answer, error);
    *no_gravity = answer;
    return read;
}

bool format_read_restitution(const Record *record, double *loss, Error *error) {
    double restitution = 1;
    const bool read = record_number(record, "restitution", LIMIT_SHARES, &restitution, error);
    *loss = 1 - restitution;
    return read;
}

void format_write_restitution(FILE *file, uint32_t loss) {
    if (loss) {
        record_write_number(file, "restitution", loss_to_restitution(loss));
    }
}
