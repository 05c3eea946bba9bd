#include "platform/web/page.h"

static ARRAY(char) inbox;

char *inbox_reserve(size_t length) {
    array_reserve(&inbox, length + 1);
    inbox.count = length;
    inbox.items[length] = '\0';
    return inbox.items;
}

Text page_inbox(void) {
    return (Text){inbox.items ? inbox.items : "", inbox.count};
}
