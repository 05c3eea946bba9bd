#include "platform/web/page.h"

#include "system/file.h"

// Like the memory that it lies in, there is one for the whole page.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Bytes inbox;

char *inbox_reserve(size_t length) {
    array_reserve(&inbox, length + 1);
    inbox.count = length;
    inbox.items[length] = '\0';
    return inbox.items;
}

Text page_inbox(void) {
    return (Text){inbox.items ? inbox.items : "", inbox.count};
}
