// Runs the scenes in tests/cases, which carry their right answers in comments:
//
//     # run: --hz 1 --steps 1
//     # within: 0.05                the tolerance; 1e-6 when absent
//     # expect: impacts=1 jams>0    `first` is the time of the first impact, `px` and `py`
//                                   the momentum, and `fastest` the highest speed
//     # expect 2: x=298 vx=-200     a body's fields, or `gone`

#include "support/laws.h"

#include <glob.h>

static double number_after(const char *text, const char *label, double otherwise) {
    const char *found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : otherwise;
}

static double measure(const Rig *rig, uint32_t id, Text key) {
    const Motion motion = id ? rig_motion(rig, id) : (Motion){0};
    const Totals totals = totals_of(rig->world);
    const struct {
        const char *key;
        double value;
    } values[] = {
        {"impacts", (double)rig->impacts}, {"jams", (double)rig->jams},
        {"first", rig->first_impact},      {"x", motion.position.x},
        {"y", motion.position.y},          {"vx", motion.velocity.x},
        {"vy", motion.velocity.y},         {"spin", motion.spin},
        {"px", totals.momentum.x},         {"py", totals.momentum.y},
        {"fastest", totals.fastest},       {"energy_end", carom_world_energy(rig->world)}};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (text_is(key, values[i].key)) {
            return values[i].value;
        }
    }
    return NAN;
}

static void check_line(const char *path, const Rig *rig, Text line, double within) {
    const uint32_t id = (uint32_t)strtoul(text_split(&line, ':').start, NULL, 10);
    for (line = text_after(line, 1); line.length;) {
        const Text claim = text_split(&line, ' ');
        if (text_is(claim, "gone")) {
            assert_false(carom_body_get(rig->world, id, &(carom_Body){0}, NULL));
            continue;
        }
        const Text key = {claim.start, strcspn(claim.start, "=<>")};
        const char relation = claim.start[key.length];
        const double wanted = strtod(claim.start + key.length + 1, NULL);
        const double got = measure(rig, id, key);
        const bool ordered = relation == '<' ? got < wanted : got > wanted;
        if (!(relation == '=' ? fabs(got - wanted) <= within : ordered)) {
            fail_msg("%s [%s]: body %u: expected %s, got %.9g", path,
                     carom_world_options(rig->world).broad->name, id, text_excerpt(claim).text,
                     got);
        }
    }
}

static void check_case(const char *path, const carom_BroadMethod *broad) {
    char *text = read_file(path);
    Rig rig = rig_open("%s", text);
    test_set_options(rig.world, (carom_Options){.broad = broad});
    rig_run(&rig, number_after(text, "--hz", 60), (int)number_after(text, "--steps", 0));
    int checked = 0;
    for (Text rest = text_of(text); rest.length;) {
        const Text line = text_split(&rest, '\n');
        if (text_starts_with(line, "# expect")) {
            check_line(path, &rig, text_after(line, strlen("# expect")),
                       number_after(text, "# within:", 1e-6));
            checked++;
        }
    }
    assert_true(checked > 0);
    rig_close(&rig);
    free(text);
}

TEST(every_case_passes_under_every_broad_phase) {
    glob_t found;
    assert_int_equal(glob("tests/cases/*/*.scene", 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= 46);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        for (size_t broad = 0; carom_broad_method(broad); broad++) {
            check_case(found.gl_pathv[i], carom_broad_method(broad));
        }
    }
    globfree(&found);
}

RUN_TESTS(CASE(every_case_passes_under_every_broad_phase))
