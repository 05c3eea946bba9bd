#include "system/asset.h"

const Asset *asset_find(const char *name) {
    for (const Asset *asset = asset_table; asset->name; asset++) {
        if (text_is(text_of(name), asset->name)) {
            return asset;
        }
    }
    return NULL;
}
