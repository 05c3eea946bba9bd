// What the user is told of an import.

#include "profile/backup.h"

static Phrase counted(int count, const char *noun) {
    return text_format("%d %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase backup_gains(const Imported *imported) {
    const struct {
        int count;
        Phrase words;
    } gains[] = {
        {imported->settings, counted(imported->settings, "setting")},
        {imported->scores, counted(imported->scores, "score")},
        {imported->progress, text_format("progress")},
        {imported->runs.taken, counted(imported->runs.taken, "saved run")},
        {imported->tables, counted(imported->tables, "table result")},
        {imported->lessons, counted(imported->lessons, "solved lesson")},
        {imported->scenes, counted(imported->scenes, "scene")},
        {imported->drafts, counted(imported->drafts, "draft")},
    };
    Phrase list = {""};
    int listed = 0;
    for (size_t i = COUNT_OF(gains); i-- > 0;) {
        if (gains[i].count) {
            const char *joint = listed > 1 ? ", " : " and ";
            list = text_format("%s%s%s", gains[i].words.text, listed++ ? joint : "", list.text);
        }
    }
    return list;
}

Error backup_remarks(const Imported *imported) {
    const struct {
        int count;
        const char *before, *noun, *after;
    } remarks[] = {
        {imported->renamed, "It renames ", "scene", " to keep yours"},
        {imported->runs.ended, "It skips ", "run", " that ended here"},
        {imported->runs.no_room, "No room for ", "saved run", ": end some, and import again"},
    };
    Error all = {0};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        if (remarks[i].count) {
            const Error before = all;
            error_set(&all, "%s %s%s%s.", before.text, remarks[i].before,
                      counted(remarks[i].count, remarks[i].noun).text, remarks[i].after);
        }
    }
    return all;
}

Error backup_report(const Imported *imported) {
    const Phrase gains = backup_gains(imported);
    Error report;
    error_set(&report, "%s%s.%s", gains.text[0] ? "Imported " : "The backup has nothing new",
              gains.text, backup_remarks(imported).text);
    return report;
}
