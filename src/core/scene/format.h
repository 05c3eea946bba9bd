// What the reader and the writer agree on.
#pragma once

#include "base/record.h"
#include "core/geometry/limits.h"

// A dump states the lowest version that can hold it, so that older programs can read it.
enum { FORMAT_FIRST = 1, FORMAT_SECOND, FORMAT_THIRD, FORMAT_NEWEST = FORMAT_THIRD };
enum { FORMAT_FIRST_MAX_POINTS = 64 };

// At the start of a scene that is not a dump.
#define FORMAT_MAX_SPEED 1e6 // px/s
#define FORMAT_MAX_SPIN 1e5  // degrees/s

// More than the heaviest body has at the limit of energy.
#define FORMAT_MAX_IMPULSE 1e140

// Indexed by carom_Edges, carom_Response and carom_Role, and ended by NULL.
extern const char *const format_edges[];
extern const char *const format_responses[];
extern const char *const format_roles[];

// Whether a caption's par and solution are well formed. It takes a game to tell if they are true.
bool format_check_table(const carom_Caption *caption, Error *error);

// The keys `groups` and `ignores`, each a list such as 0/3/31.
bool format_read_filter(const Record *record, carom_Filter *filter, Error *error);
void format_write_filter(FILE *file, carom_Filter filter);

// The key `gravity`, which is `no` for a body that is exempt.
bool format_read_no_gravity(const Record *record, bool *no_gravity, Error *error);

// The key `restitution`, which the library keeps as its loss: 1 minus that.
bool format_read_restitution(const Record *record, double *loss, Error *error);
void format_write_restitution(FILE *file, uint32_t loss);
